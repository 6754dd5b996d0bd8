#pragma once

#include "model/map/Cloud.h"
#include "model/vectors/Neighbourhoods.h"
#include "model/vectors/Projection.h"

namespace bindery {

struct Topic {
    /// The words that set its texts apart from the others, or "".
    QString label;
    Spot centre;
    /// How far below the centre most of its dots end.
    float reach = 0;
    std::size_t dots = 0;
};
/// Its label, or else its number.
QString nameOf(const Topic& topic, std::size_t number);

/// A picture of a cloud at one moment of its layout. Immutable once shared.
struct VectorMap {
    std::shared_ptr<const std::vector<Dot>> dots;
    QStringList notes;
    std::size_t mostKept = 0;
    /// By dot. Copies lie in a small spiral around their common spot, so that each can be seen and picked.
    std::vector<Spot> spots;
    /// By the number of a vector.
    std::vector<Spot> vectorSpots;
    /// Null until they are found.
    std::shared_ptr<const Neighbourhoods> neighbourhoods;
    /// Both are empty until the layout has settled. The largest topic comes first.
    std::vector<Topic> topics;
    std::vector<std::uint32_t> topicOfDot;

    bool isSettled() const { return topicOfDot.size() == spots.size(); }
    /// Its copies, and then the dots of the nearest other vectors.
    std::vector<std::uint32_t> neighboursOf(std::uint32_t dot, std::size_t most) const;
    /// The dots that kept the fewest of their neighbours, leaving out those that kept all.
    std::vector<std::uint32_t> keptFewest(std::size_t most) const;
};

using SharedMap = std::shared_ptr<const VectorMap>;
using ShowMap = std::function<void(const SharedMap&)>;

/// Lays a cloud out, or takes its layout from the store's cache. `show` gets a first picture at once and later ones as
/// the map settles, on this thread. The same vectors always give the same map.
Result<SharedMap> drawMap(Cloud cloud, const Store& store, Progress& progress, const ShowMap& show = {});

} // namespace bindery
