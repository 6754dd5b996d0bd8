#pragma once

#include "model/vectors/VectorSet.h"

namespace bindery {

struct Spot {
    float x = 0;
    float y = 0;

    bool operator==(const Spot&) const = default;
};

/// Each vector along the first two principal components, which come from a sample. The spots fill a square of side 10.
std::vector<Spot> principalSpots(const VectorSet& vectors);

} // namespace bindery
