#pragma once

#include "model/io/Error.h"
#include "model/vectors/SearchGraph.h"

namespace bindery {

/// Adds links on the lowest level, of which a node may have `mostLinks`, until every slot is reachable and no search of
/// this breadth misses one. The graph must have no deleted slot.
Result<> linkInMissed(SearchGraph& graph, const GraphVectors& vectors, std::size_t mostLinks, std::size_t breadth,
                      Progress& progress);

} // namespace bindery
