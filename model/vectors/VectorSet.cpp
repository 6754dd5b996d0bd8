#include "model/vectors/VectorSet.h"

#include "model/vectors/Scramble.h"

#include <xxhash.h>

namespace bindery {
namespace {

/// Adds the second half to the first, with signs that make the cross terms of a distance cancel out.
void foldInHalf(Vector& vector)
{
    const auto half = (vector.size() + 1) / 2;
    for (auto at = half; at < vector.size(); ++at)
        vector[at - half] += scrambled(at) % 2 == 0 ? vector[at] : -vector[at];
    vector.resize(half);
}

std::uint64_t hashOf(std::span<const float> vector)
{
    return XXH3_64bits(vector.data(), vector.size_bytes());
}

} // namespace

std::uint32_t VectorSet::add(Vector vector)
{
    constexpr std::size_t leastFolded = 64;
    if (m_size == 0)
        m_dimension = vector.size();
    while (vector.size() < m_dimension || (m_values.size() + m_dimension > m_mostValues && m_dimension > leastFolded))
        fold();
    while (vector.size() > m_dimension)
        foldInHalf(vector);
    const auto [known, isNew] = m_numbers.try_emplace(hashOf(vector), static_cast<std::uint32_t>(m_size));
    if (isNew) {
        // Memory that is never written costs nothing, while growing would hold the values twice.
        if (m_values.size() > m_mostValues / 64)
            m_values.reserve(m_mostValues);
        m_values.insert(m_values.end(), vector.begin(), vector.end());
        ++m_size;
    }
    return known->second;
}

void VectorSet::fold()
{
    const auto half = (m_dimension + 1) / 2;
    m_numbers.clear();
    for (std::uint32_t number = 0; number < m_size; ++number) {
        Vector vector((*this)[number].begin(), (*this)[number].end());
        foldInHalf(vector);
        std::ranges::copy(vector, &m_values[number * half]);
        m_numbers.try_emplace(hashOf(vector), number);
    }
    m_dimension = half;
    m_values.resize(m_size * half);
}

} // namespace bindery
