#include "model/vectors/Neighbourhoods.h"

#include "model/io/Parallel.h"
#include "model/vectors/GraphBuilder.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

namespace bindery {
namespace {

using Hits = std::vector<GraphSearch::Hit>;

Hits nearestOfAll(const VectorSet& vectors, Slot slot, std::size_t most)
{
    Hits hits(vectors.size());
    for (Slot other = 0; other < vectors.size(); ++other)
        hits[other] = {graphDistance(vectors[slot].data(), vectors[other].data(), vectors.dimension(), Metric::L2),
                       other};
    std::ranges::partial_sort(hits, hits.begin() + static_cast<std::ptrdiff_t>(most));
    hits.resize(most);
    return hits;
}

/// Depth first along the links, so that one search after another meets the same vectors, which are then in the cache.
std::vector<Slot> orderAlongLinks(const SearchGraph& graph, std::size_t count)
{
    std::vector<Slot> order;
    std::vector<bool> isSeen(count);
    for (Slot start = 0; start < count; ++start) {
        for (std::vector pending{start}; !pending.empty();) {
            const auto slot = pending.back();
            pending.pop_back();
            if (isSeen[slot])
                continue;
            isSeen[slot] = true;
            order.push_back(slot);
            if (slot < graph.nodes.size())
                std::ranges::copy(graph.nodes[slot].lowest, std::back_inserter(pending));
        }
    }
    return order;
}

} // namespace

Result<Neighbourhoods> findNeighbourhoods(const VectorSet& vectors, std::size_t most, Progress& progress)
{
    constexpr std::size_t mostCompared = 3000;
    constexpr std::size_t breadth = 48;
    const auto count = vectors.size();
    if (count < 2)
        return Neighbourhoods();
    const auto load = [&](Slot slot, std::span<float> values) {
        std::ranges::copy(vectors[slot], values.begin());
        return Result<>();
    };
    const GraphSettings settings{.dimension = vectors.dimension(), .buildBreadth = 64};
    const auto graph = count > mostCompared ? buildRoughGraph(settings, count, load, progress) : SearchGraph();
    BINDERY_TRY(graph);

    Neighbourhoods found{std::min(most, count - 1)};
    found.slots.resize(count * found.width);
    found.distances.resize(found.slots.size());
    const GraphVectors held{.dimension = vectors.dimension(), .held = vectors.values()};
    const auto order = orderAlongLinks(*graph, count);
    progress.begin(Progress::Phase::Probing, count);
    inParallel(count, 512, [&](std::size_t begin, std::size_t end) {
        GraphSearch search(*graph, held, breadth);
        for (auto at = begin; at < end && !progress.cancelled(); ++at) {
            const auto slot = order[at];
            auto hits = graph->nodes.empty() ? Hits() : search.nearest(vectors[slot].data());
            if (hits.size() <= found.width)
                hits = nearestOfAll(vectors, slot, found.width + 1);
            std::erase_if(hits, [slot](const GraphSearch::Hit& hit) { return hit.slot == slot; });
            for (std::size_t rank = 0; rank < found.width; ++rank) {
                found.slots[(slot * found.width) + rank] = hits[rank].slot;
                found.distances[(slot * found.width) + rank] = std::sqrt(std::min(hits[rank].distance, FLT_MAX));
            }
        }
        progress.advance(end - begin);
    });
    if (progress.cancelled())
        return cancelledReading();
    return found;
}

} // namespace bindery
