#include "model/map/VectorMap.h"

#include "model/Tr.h"
#include "model/map/MapCache.h"
#include "model/map/Topics.h"
#include "model/vectors/Clusters.h"
#include "model/vectors/Layout.h"

#include <cmath>
#include <numbers>

namespace bindery {
namespace {

void place(VectorMap& map, std::vector<Spot> vectorSpots)
{
    constexpr auto goldenAngle = 2 * std::numbers::pi_v<float> * (2 - std::numbers::phi_v<float>);
    const auto bounds = Bounds::of(vectorSpots);
    const auto spacing = std::max({bounds.width(), bounds.height(), 1.0F}) / 8
                         / std::sqrt(static_cast<float>(std::max<std::size_t>(map.dots->size(), 80)));
    map.vectorSpots = std::move(vectorSpots);
    map.spots.clear();
    std::vector<float> copies(map.vectorSpots.size());
    for (const auto& dot : *map.dots) {
        auto& spot = map.spots.emplace_back(map.vectorSpots[dot.vector]);
        if (const auto copy = copies[dot.vector]++; copy > 0) {
            spot.x += spacing * std::sqrt(copy) * std::cos(copy * goldenAngle);
            spot.y += spacing * std::sqrt(copy) * std::sin(copy * goldenAngle);
        }
    }
}

Result<> layOut(VectorMap& map, VectorSet vectors, Progress& progress, const ShowMap& show)
{
    constexpr std::size_t pictures = 50;
    const auto showSpots = [&](const std::vector<Spot>& spots) {
        if (show) {
            place(map, spots);
            show(std::make_shared<VectorMap>(map));
        }
    };
    auto start = principalSpots(vectors);
    showSpots(start);
    auto found = findNeighbourhoods(std::exchange(vectors, VectorSet()), Layout::neighbours, progress);
    BINDERY_TRY(found);
    Layout layout(*found, std::move(start));
    found->distances = std::vector<float>();
    map.neighbourhoods = std::make_shared<Neighbourhoods>(std::move(*found));
    progress.begin(Progress::Phase::Linking, layout.epochs());
    for (; !layout.isSettled(); progress.advance()) {
        if (progress.cancelled())
            return cancelledReading();
        layout.step();
        if (progress.done() % (layout.epochs() / pictures) == 0)
            showSpots(layout.spots());
    }
    place(map, layout.spots());
    return {};
}

} // namespace

QString nameOf(const Topic& topic, std::size_t number)
{
    return topic.label.isEmpty() ? Tr::tr("Cluster %1").arg(number + 1) : topic.label;
}

std::vector<std::uint32_t> VectorMap::neighboursOf(std::uint32_t dot, std::size_t most) const
{
    std::vector wanted{(*dots)[dot].vector};
    if (neighbourhoods)
        std::ranges::copy(neighbourhoods->of(wanted.front()), std::back_inserter(wanted));
    std::vector<std::pair<std::ptrdiff_t, std::uint32_t>> ranked;
    for (std::uint32_t other = 0; other < dots->size(); ++other) {
        if (const auto found = std::ranges::find(wanted, (*dots)[other].vector); found != wanted.end() && other != dot)
            ranked.emplace_back(found - wanted.begin(), other);
    }
    std::ranges::sort(ranked);
    std::vector<std::uint32_t> nearest;
    for (std::size_t rank = 0; rank < std::min(most, ranked.size()); ++rank)
        nearest.push_back(ranked[rank].second);
    return nearest;
}

std::vector<std::uint32_t> VectorMap::keptFewest(std::size_t most) const
{
    std::vector<std::uint32_t> fewest;
    for (std::size_t kept = 0; kept < mostKept; ++kept) {
        for (std::uint32_t dot = 0; dot < dots->size() && fewest.size() < most; ++dot) {
            if ((*dots)[dot].kept == kept)
                fewest.push_back(dot);
        }
    }
    return fewest;
}

Result<SharedMap> drawMap(Cloud cloud, const Store& store, Progress& progress, const ShowMap& show)
{
    auto map = std::make_shared<VectorMap>(std::make_shared<std::vector<Dot>>(std::move(cloud.dots)), cloud.notes,
                                           cloud.mostKept);
    if (map->dots->empty())
        return map;
    const MapCache cache(store, cloud.vectors);
    if (auto cached = cache.load()) {
        map->neighbourhoods = std::make_shared<Neighbourhoods>(std::move(cached->neighbourhoods));
        place(*map, std::move(cached->spots));
    } else {
        BINDERY_TRY(layOut(*map, std::move(cloud.vectors), progress, show));
        cache.save(map->vectorSpots, *map->neighbourhoods);
    }
    map->topicOfDot = clustersOf(map->spots);
    map->topics = topicsOf(*map);
    return map;
}

} // namespace bindery
