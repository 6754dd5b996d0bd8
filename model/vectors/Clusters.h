#pragma once

#include "model/vectors/Projection.h"

namespace bindery {

/// The least rectangle around some spots.
struct Bounds {
    Spot least;
    Spot most;

    static Bounds of(std::span<const Spot> spots);
    float width() const { return most.x - least.x; }
    float height() const { return most.y - least.y; }
    Spot centre() const { return {(least.x + most.x) / 2, (least.y + most.y) / 2}; }
};

/// For each spot, the number of the hill of density that it lies on. The one with the most spots is 0.
std::vector<std::uint32_t> clustersOf(std::span<const Spot> spots);

} // namespace bindery
