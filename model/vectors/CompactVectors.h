#pragma once

#include "model/vectors/Vectors.h"

namespace bindery {

/// Packs vectors into 16-bit integers. Building a graph waits mostly for memory, and these take half as much. Their
/// distances are those of graphDistance() to about four digits, which is enough to choose links by.
class CompactVectors
{
public:
    /// `sample` holds some of the vectors, and at least one.
    CompactVectors(Metric metric, std::span<const Vector> sample);

    std::size_t bytesOfOne() const;
    /// `packed` has room for bytesOfOne(), and is aligned for a float.
    void pack(std::span<const float> values, void* packed) const;
    float distance(const void* one, const void* other) const;

private:
    Metric m_metric;
    /// Vectors are packed as seen from here, so no digits are spent on what they all share.
    Vector m_centre;
    /// The dimension, with zeros added up to what the kernel takes at once.
    std::size_t m_size;
};

} // namespace bindery
