#pragma once

#include "model/io/Error.h"
#include "model/vectors/SearchGraph.h"
#include "model/vectors/VectorSet.h"

namespace bindery {

/// The others that are nearest to each vector of a set, by Euclidean distance, the nearest first.
struct Neighbourhoods {
    /// How many each has.
    std::size_t width = 0;
    std::vector<Slot> slots;
    std::vector<float> distances;

    std::span<const Slot> of(std::size_t slot) const { return std::span(slots).subspan(slot * width, width); }
};

/// Exact for a few thousand vectors. For more it searches a graph, which finds nearly all.
Result<Neighbourhoods> findNeighbourhoods(const VectorSet& vectors, std::size_t most, Progress& progress);

} // namespace bindery
