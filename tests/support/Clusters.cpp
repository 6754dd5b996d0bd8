#include "tests/support/Clusters.h"

#include <algorithm>

namespace bindery::test {
namespace {

constexpr std::size_t directionsOfCluster = 16;

} // namespace

Clusters::Clusters(std::size_t clusters, std::size_t dimension, bool areNormalised)
    : m_areNormalised(areNormalised)
    , m_centres(clusters, Vector(dimension))
    , m_directions(clusters + directionsOfCluster, Vector(dimension))
{
    for (auto* vectors : {&m_centres, &m_directions}) {
        for (auto& vector : *vectors)
            std::ranges::generate(vector, [this] { return m_normal(m_chance); });
    }
}

Vector Clusters::next()
{
    const auto cluster = m_chance() % m_centres.size();
    auto vector = m_centres[cluster];
    for (const auto& direction : std::span(m_directions).subspan(cluster, directionsOfCluster))
        std::ranges::transform(
            vector, direction, vector.begin(),
            [weight = 0.15F * m_normal(m_chance)](float value, float step) { return value + (weight * step); });
    for (auto& value : vector)
        value += 0.2F * m_normal(m_chance);
    if (const auto length = static_cast<float>(lengthOf(vector)); m_areNormalised)
        std::ranges::transform(vector, vector.begin(), [=](float value) { return value / length; });
    return vector;
}

} // namespace bindery::test
