#pragma once

#include "model/io/Error.h"
#include "model/vectors/SearchGraph.h"

namespace bindery {

/// hnswlib's parameters, with Chroma's defaults.
struct GraphSettings {
    /// Under Cosine, the vectors must have length 1.
    Metric metric = Metric::L2;
    std::size_t dimension = 0;
    /// `M`: the most links of a node on an upper level. On the lowest it may have twice as many.
    std::size_t links = 16;
    /// `ef_construction` and `ef`.
    std::size_t buildBreadth = 100;
    std::size_t searchBreadth = 100;
};

/// Fills in the vector of a slot, with the same values each time. It is called on several threads at once.
using VectorLoader = std::function<Result<>(Slot slot, std::span<float> values)>;

/// Builds a graph with hnswlib, in which every slot is reachable and none is missed. It holds all vectors in memory. It
/// uses every core, and still gives the same graph each time, so that a preview and its repair agree.
Result<SearchGraph> buildSearchGraph(const GraphSettings& settings, std::size_t count, const VectorLoader& load,
                                     Progress& progress);
/// The same without the promise that none is missed, in half the time and memory. There must be at least one vector.
Result<SearchGraph> buildRoughGraph(const GraphSettings& settings, std::size_t count, const VectorLoader& load,
                                    Progress& progress);

} // namespace bindery
