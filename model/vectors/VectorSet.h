#pragma once

#include "model/vectors/Vectors.h"

#include <unordered_map>

namespace bindery {

/// Distinct finite vectors of one size, in memory. Past its limit it folds all of them to half their dimensions, which
/// keeps their distances to within a few percent.
class VectorSet
{
public:
    static constexpr std::size_t usualMostValues = 128 << 20;

    explicit VectorSet(std::size_t mostValues = usualMostValues)
        : m_mostValues(mostValues)
    {
    }

    /// Returns its number, which a vector that came before has already. It may be one that another set has folded.
    std::uint32_t add(Vector vector);
    std::size_t size() const { return m_size; }
    std::size_t dimension() const { return m_dimension; }
    std::span<const float> values() const { return m_values; }
    std::span<const float> operator[](std::size_t number) const
    {
        return values().subspan(number * m_dimension, m_dimension);
    }

private:
    void fold();

    std::size_t m_mostValues;
    std::size_t m_size = 0;
    std::size_t m_dimension = 0;
    Vector m_values;
    /// By the hash of a vector as it is held.
    std::unordered_map<std::uint64_t, std::uint32_t> m_numbers;
};

} // namespace bindery
