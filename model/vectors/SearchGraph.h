#pragma once

#include "model/io/Progress.h"
#include "model/vectors/Vectors.h"

#include <optional>

namespace bindery {

/// The place of a vector in a graph.
using Slot = std::uint32_t;

/// The links of a hierarchical navigable small world (HNSW), without its vectors. Whoever makes one sees to it that
/// each link leads to a node that has the link's level.
struct SearchGraph {
    using Links = std::vector<Slot>;
    struct Node {
        Links lowest;
        /// From level 1 up.
        std::vector<Links> upper;
        /// A search passes through it, and never returns it.
        bool isDeleted = false;

        const Links& linksAt(std::size_t level) const { return level == 0 ? lowest : upper[level - 1]; }
    };

    std::vector<Node> nodes;
    /// Every search starts here, on this node's highest level.
    Slot entry = 0;

    std::size_t topLevel() const { return nodes.empty() ? 0 : nodes[entry].upper.size(); }
    /// For each slot, whether some search could get to it.
    std::vector<bool> reachable() const;
    std::size_t countLinksToThemselves() const;
};

/// How a search gets at the vectors of a graph.
struct GraphVectors {
    /// Under Cosine, all vectors and queries must have length 1.
    Metric metric = Metric::L2;
    std::size_t dimension = 0;
    /// Returns the values of a slot, for which it may use `buffer`. It is called on several threads at once.
    std::function<const float*(Slot slot, Vector& buffer)> at;
    /// If all vectors are in memory, one after another, these take the place of `at`.
    std::span<const float> held;

    const float* valuesOf(Slot slot, Vector& buffer) const
    {
        return held.empty() ? at(slot, buffer) : &held[slot * dimension];
    }
};

/// The distance by which a graph is built and searched. One that is no number counts as the greatest.
float graphDistance(const float* one, const float* other, std::size_t dimension, Metric metric);

/// Searches as hnswlib does. One is for one thread, and must not outlive the graph or the vectors.
class GraphSearch
{
public:
    struct Hit {
        float distance = 0;
        Slot slot = 0;

        auto operator<=>(const Hit&) const = default;
    };
    /// A record counts as found if it is among so many results.
    static constexpr std::size_t usualResults = 10;

    /// `breadth` is hnswlib's `ef`.
    GraphSearch(const SearchGraph& graph, const GraphVectors& vectors, std::size_t breadth);

    /// Up to `breadth` hits, the nearest first.
    std::vector<Hit> nearest(const float* query);
    /// Whether a search for the slot's own vector passes it by, and returns something farther in its place. Ten equal
    /// vectors, or ten longer ones under InnerProduct, can outrank it through no fault of the graph.
    bool misses(Slot slot);
    /// The nodes whose lowest links the last search read. No other node's lowest links can change its outcome.
    const SearchGraph::Links& trail() const { return m_trail; }

private:
    Hit hitAt(Slot slot, const float* query);
    /// Puts the links that this search has not seen into m_unseen, and has their vectors fetched from memory.
    void findUnseen(const SearchGraph::Links& links);
    Hit descend(const float* query);
    /// Unset as soon as it comes upon `target`.
    std::optional<std::vector<Hit>> search(const float* query, std::optional<Slot> target);

    const SearchGraph& m_graph;
    const GraphVectors& m_vectors;
    std::size_t m_breadth;
    /// For each slot, the number of the last search that saw it.
    std::vector<std::uint32_t> m_seenBy;
    std::uint32_t m_searches = 0;
    SearchGraph::Links m_trail;
    SearchGraph::Links m_unseen;
    Vector m_buffer;
};

/// Those of `wanted` that GraphSearch::misses(), in their order. It uses every core, and stops early if cancelled.
/// `trails` is empty, or has room for the trail of each slot of the graph.
std::vector<Slot> findMissed(const SearchGraph& graph, const GraphVectors& vectors, std::size_t breadth,
                             std::span<const Slot> wanted, Progress& progress,
                             std::span<SearchGraph::Links> trails = {});

} // namespace bindery
