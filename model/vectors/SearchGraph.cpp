#include "model/vectors/SearchGraph.h"

#include "model/io/Parallel.h"
#include "model/vectors/Kernels.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace bindery {
namespace {

constexpr auto farthest = std::numeric_limits<float>::max();

} // namespace

std::vector<bool> SearchGraph::reachable() const
{
    std::vector<bool> isReached(nodes.size());
    if (nodes.empty())
        return isReached;
    std::vector<Slot> reached{entry};
    isReached[entry] = true;
    // A search may go down a level from any node that it can get to on the level above.
    for (auto level = topLevel() + 1; level-- > 0;) {
        for (std::size_t next = 0; next < reached.size(); ++next) {
            // The walk mostly waits for memory, so it asks ahead for a node, and then for that node's links.
            __builtin_prefetch(&nodes[reached[std::min(next + 16, reached.size() - 1)]]);
            __builtin_prefetch(nodes[reached[std::min(next + 8, reached.size() - 1)]].lowest.data());
            for (const auto link : nodes[reached[next]].linksAt(level)) {
                if (!isReached[link])
                    reached.push_back(link);
                isReached[link] = true;
            }
        }
    }
    return isReached;
}

std::size_t SearchGraph::countLinksToThemselves() const
{
    std::size_t count = 0;
    for (Slot slot = 0; slot < nodes.size(); ++slot)
        count += std::ranges::count(nodes[slot].lowest, slot) > 0 ? 1U : 0U;
    return count;
}

float graphDistance(const float* one, const float* other, std::size_t dimension, Metric metric)
{
    const auto distance = metric == Metric::L2 ? kernels::squaredDistance(one, other, dimension)
                                               : 1 - kernels::product(one, other, dimension);
    return std::abs(distance) < farthest ? distance : farthest;
}

GraphSearch::GraphSearch(const SearchGraph& graph, const GraphVectors& vectors, std::size_t breadth)
    : m_graph(graph)
    , m_vectors(vectors)
    , m_breadth(std::max(breadth, usualResults))
    , m_seenBy(graph.nodes.size())
{
}

GraphSearch::Hit GraphSearch::hitAt(Slot slot, const float* query)
{
    return {graphDistance(query, m_vectors.valuesOf(slot, m_buffer), m_vectors.dimension, m_vectors.metric), slot};
}

void GraphSearch::findUnseen(const SearchGraph::Links& links)
{
    m_unseen.clear();
    for (const auto link : links) {
        if (std::exchange(m_seenBy[link], m_searches) != m_searches)
            m_unseen.push_back(link);
    }
    for (const auto link : m_unseen)
        __builtin_prefetch(&m_graph.nodes[link]);
    for (const auto link : m_vectors.held.empty() ? std::span<const Slot>() : m_unseen)
        kernels::prefetch(&m_vectors.held[link * m_vectors.dimension], m_vectors.dimension * sizeof(float));
}

GraphSearch::Hit GraphSearch::descend(const float* query)
{
    auto best = hitAt(m_graph.entry, query);
    for (auto level = m_graph.topLevel(); level > 0;) {
        const auto from = best.slot;
        for (const auto link : m_graph.nodes[from].linksAt(level)) {
            if (const auto hit = hitAt(link, query); hit.distance < best.distance)
                best = hit;
        }
        level -= best.slot == from ? 1 : 0;
    }
    return best;
}

std::optional<std::vector<GraphSearch::Hit>> GraphSearch::search(const float* query, std::optional<Slot> target)
{
    m_trail.clear();
    const auto start = descend(query);
    if (start.slot == target)
        return std::nullopt;
    // A heap with the farthest on top.
    std::vector<Hit> best;
    std::priority_queue<Hit, std::vector<Hit>, std::greater<>> open;
    const auto take = [&](const Hit& hit) {
        open.push(hit);
        if (m_graph.nodes[hit.slot].isDeleted)
            return;
        best.push_back(hit);
        std::ranges::push_heap(best);
        if (best.size() > m_breadth) {
            std::ranges::pop_heap(best);
            best.pop_back();
        }
    };
    m_seenBy[start.slot] = ++m_searches;
    take(start);
    while (!open.empty() && (best.size() < m_breadth || open.top().distance <= best.front().distance)) {
        const auto& links = m_graph.nodes[open.top().slot].lowest;
        m_trail.push_back(open.top().slot);
        open.pop();
        if (target && std::ranges::find(links, *target) != links.end())
            return std::nullopt;
        findUnseen(links);
        for (const auto link : m_unseen) {
            if (const auto hit = hitAt(link, query); best.size() < m_breadth || hit.distance < best.front().distance)
                take(hit);
        }
    }
    std::ranges::sort_heap(best);
    return best;
}

std::vector<GraphSearch::Hit> GraphSearch::nearest(const float* query)
{
    return m_graph.nodes.empty() ? std::vector<Hit>() : search(query, std::nullopt).value();
}

bool GraphSearch::misses(Slot slot)
{
    Vector buffer;
    const auto* own = m_vectors.valuesOf(slot, buffer);
    const auto hits = search(own, slot);
    return hits && (hits->size() < usualResults || hitAt(slot, own).distance < (*hits)[usualResults - 1].distance);
}

std::vector<Slot> findMissed(const SearchGraph& graph, const GraphVectors& vectors, std::size_t breadth,
                             std::span<const Slot> wanted, Progress& progress, std::span<SearchGraph::Links> trails)
{
    // Each range clears a table as large as the graph, so ranges grow with the graph.
    const auto rangeSize = std::max<std::size_t>(100, graph.nodes.size() / 1000);
    std::vector<char> isMissed(wanted.size());
    progress.begin(Progress::Phase::Probing, wanted.size());
    inParallel(wanted.size(), rangeSize, [&](std::size_t begin, std::size_t end) {
        if (progress.cancelled())
            return;
        GraphSearch search(graph, vectors, breadth);
        for (auto at = begin; at < end && !progress.cancelled(); ++at) {
            isMissed[at] = static_cast<char>(search.misses(wanted[at]));
            if (!trails.empty())
                trails[wanted[at]] = search.trail();
        }
        progress.advance(end - begin);
    });
    std::vector<Slot> missed;
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        if (isMissed[at] != 0)
            missed.push_back(wanted[at]);
    }
    return missed;
}

} // namespace bindery
