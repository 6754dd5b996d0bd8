#pragma once

#include "model/vectors/Kernels.h"
#include "model/vectors/SearchGraph.h"

#include <memory>

namespace bindery {

/// Holds vectors as 16-bit integers. Building a graph waits mostly for memory, and these take half as much. Their
/// distances are those of graphDistance() to about four digits, which is enough to choose links by.
class CompactVectors
{
public:
    /// Makes room for `count` vectors. `sample` holds some of them, and at least one.
    CompactVectors(Metric metric, std::span<const Vector> sample, std::size_t count);

    /// Several threads may each set another slot.
    void set(Slot slot, std::span<const float> values);
    void swap(Slot one, Slot other);
    /// Equal for equal vectors.
    std::uint64_t hashOf(Slot slot) const;
    float distance(Slot one, Slot other) const;
    /// Fills in each one's distance from `one`.
    void measure(Slot one, std::span<std::pair<float, Slot>> others) const;

private:
    /// A distance is both `own` less the product of both vectors.
    struct Head {
        float scale = 0;
        float own = 0;
    };
    /// A load that stays within one cache line takes half as long.
    struct alignas(64) Line {
        std::array<std::int16_t, kernels::integersAtOnce> integers;
    };

    std::int16_t* integersOf(Slot slot) const;
    float distanceFrom(std::int32_t product, Slot one, Slot other) const;

    Metric m_metric;
    /// Vectors are packed as seen from here, so no digits are spent on what they all share.
    Vector m_centre;
    /// The dimension, with zeros added up to what the kernel takes at once.
    std::size_t m_size;
    std::vector<Head> m_heads;
    std::unique_ptr<Line[]> m_lines;
};

} // namespace bindery
