#include "model/vectors/LinkingIn.h"

#include "model/Tr.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace bindery {
namespace {

class Linker
{
public:
    Linker(SearchGraph& graph, const GraphVectors& vectors, std::size_t mostLinks, std::size_t breadth)
        : m_graph(graph)
        , m_vectors(vectors)
        , m_mostLinks(mostLinks)
        , m_search(graph, vectors, breadth)
        , m_incoming(graph.nodes.size())
        , m_isChanged(graph.nodes.size())
    {
        for (const auto& node : graph.nodes) {
            for (const auto link : node.lowest)
                ++m_incoming[link];
        }
    }

    void linkIn(std::span<const Slot> lost, const Progress& progress)
    {
        // An earlier round's last node may have been cut off since.
        m_latest.reset();
        for (auto slot = lost.begin(); slot != lost.end() && !progress.cancelled(); ++slot)
            linkIn(*slot);
    }

    /// By slot, whether its links have changed since the last call.
    std::vector<bool> takeChanged() { return std::exchange(m_isChanged, std::vector<bool>(m_isChanged.size())); }

private:
    /// The link comes from a node at which the search for the slot ends, so that this search now meets it.
    void linkIn(Slot slot)
    {
        Vector buffer;
        const auto* own = m_vectors.valuesOf(slot, buffer);
        auto hosts = m_search.nearest(own);
        if (std::ranges::count(hosts, slot, &GraphSearch::Hit::slot) > 0)
            return;
        if (m_latest) {
            // Thousands of equal vectors would use up the nodes that other searches end at too. Any of them is as
            // good an answer, so they hang on one another.
            if (hosts.back().distance == graphDistance(own, own, m_vectors.dimension, m_vectors.metric))
                hosts.clear();
            hosts.push_back({0, *m_latest});
        }
        const auto withRoom = std::ranges::find_if(hosts, [&](const GraphSearch::Hit& host) {
            return host.slot != slot && m_graph.nodes[host.slot].lowest.size() < m_mostLinks;
        });
        const auto host = withRoom != hosts.end() ? withRoom : std::ranges::find_if(hosts, [&](const auto& it) {
            return it.slot != slot && makeRoomAt(it.slot);
        });
        if (host == hosts.end() || std::ranges::count(m_graph.nodes[host->slot].lowest, slot) > 0)
            return;
        m_graph.nodes[host->slot].lowest.push_back(slot);
        m_added.emplace(host->slot, slot);
        m_isChanged[host->slot] = true;
        ++m_incoming[slot];
        m_latest = slot;
    }

    /// Drops the link whose end has the most others. One that was added here stays, so the rounds come to an end.
    bool makeRoomAt(Slot host)
    {
        auto& links = m_graph.nodes[host].lowest;
        const auto spare = std::ranges::max_element(
            links, std::less(), [&](Slot link) { return m_added.contains({host, link}) ? 0 : m_incoming[link]; });
        if (m_added.contains({host, *spare}))
            return false;
        --m_incoming[*spare];
        links.erase(spare);
        m_isChanged[host] = true;
        return true;
    }

    SearchGraph& m_graph;
    const GraphVectors& m_vectors;
    std::size_t m_mostLinks;
    GraphSearch m_search;
    std::vector<std::uint32_t> m_incoming;
    std::vector<bool> m_isChanged;
    std::set<std::pair<Slot, Slot>> m_added;
    std::optional<Slot> m_latest;
};

/// Every slot, with neighbours close together. Searches in this order find their vectors in the processor's cache.
std::vector<Slot> inOrderOfWalk(const SearchGraph& graph)
{
    std::vector<Slot> order;
    std::vector<bool> isTaken(graph.nodes.size());
    std::vector<Slot> open(graph.nodes.size());
    std::iota(open.begin(), open.end(), 0);
    while (!open.empty()) {
        const auto slot = open.back();
        open.pop_back();
        if (isTaken[slot])
            continue;
        isTaken[slot] = true;
        order.push_back(slot);
        std::ranges::copy_if(graph.nodes[slot].lowest, std::back_inserter(open),
                             [&](Slot link) { return !isTaken[link]; });
    }
    return order;
}

} // namespace

Result<> linkInMissed(SearchGraph& graph, const GraphVectors& vectors, std::size_t mostLinks, std::size_t breadth,
                      Progress& progress)
{
    constexpr int mostRounds = 100;
    const auto all = inOrderOfWalk(graph);
    std::vector<SearchGraph::Links> trails(all.size());
    std::vector<bool> isFound(all.size());
    Linker linker(graph, vectors, mostLinks, breadth);
    // A new link can turn other searches aside, so only a round that finds nothing ends the work.
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<Slot> lost;
        std::ranges::copy_if(all, std::back_inserter(lost),
                             [isReached = graph.reachable()](Slot slot) { return !isReached[slot]; });
        if (lost.empty()) {
            std::vector<Slot> inDoubt;
            std::ranges::copy_if(all, std::back_inserter(inDoubt), [&, isChanged = linker.takeChanged()](Slot slot) {
                return !isFound[slot] || std::ranges::any_of(trails[slot], [&](Slot node) { return isChanged[node]; });
            });
            lost = findMissed(graph, vectors, breadth, inDoubt, progress, trails);
            isFound.assign(all.size(), true);
            for (const auto slot : lost)
                isFound[slot] = false;
        }
        linker.linkIn(lost, progress);
        if (progress.cancelled())
            return cancelledReading();
        if (lost.empty())
            return {};
    }
    return failure({}, Tr::tr("No graph with these settings was found in which a search finds every record"));
}

} // namespace bindery
