#pragma once

#include "model/vectors/Vectors.h"

#include <random>

namespace bindery::test {

/// Seeded vectors that lie in clusters, as those of real texts do.
class Clusters
{
public:
    Clusters(std::size_t clusters, std::size_t dimension, bool areNormalised);
    Vector next();

private:
    std::mt19937 m_chance{7};
    std::normal_distribution<float> m_normal;
    bool m_areNormalised;
    std::vector<Vector> m_centres;
    /// The members of a cluster differ mostly along a few of these.
    std::vector<Vector> m_directions;
};

} // namespace bindery::test
