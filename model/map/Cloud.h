#pragma once

#include "model/records/RecordSource.h"
#include "model/vectors/VectorSet.h"

#include <QStringList>

namespace bindery {

/// What became of a chunk between two versions.
enum class Fate : std::uint8_t { Same, Removed, Added, Edited, Moved };
/// The stable word for it.
QString idOf(Fate fate);
QString labelOf(Fate fate);

/// One chunk on a map.
struct Dot {
    /// Of its record.
    std::string key;
    std::string id;
    /// The start of its text.
    std::string text;
    /// Its place in a split record.
    std::optional<std::uint32_t> chunk;
    /// The number of its vector, which copies share.
    std::uint32_t vector = 0;
    Fate fate = Fate::Same;
    /// The number of the vector that it had before, if that was another one of the same model.
    std::optional<std::uint32_t> earlierVector;
    /// Where the model has changed: how many of its nearest neighbours are still among the nearest.
    std::optional<std::uint8_t> kept;
    /// For a page, the dots that it links to or that link to it.
    std::vector<std::uint32_t> links;
};

/// The chunks of one collection that can be drawn, and their vectors.
struct Cloud {
    std::vector<Dot> dots;
    /// Scaled to length 1, unless the collection's metric is Euclidean.
    VectorSet vectors;
    /// As stored.
    std::size_t dimension = 0;
    /// Sentences on what is left out, and on how to read the map.
    QStringList notes;
    /// The most that Dot::kept can be, or 0 if no dot has that.
    std::size_t mostKept = 0;
};

/// `collection` is as Collection::name, and unset for all. Where vectors have several sizes, the commonest is drawn.
Result<Cloud> readCloud(const RecordSource& source, const std::optional<std::string>& collection, Progress& progress);

} // namespace bindery
