#pragma once

#include "model/vectors/Vectors.h"

#include <algorithm>
#include <cmath>

namespace bindery {

/// The nearest of all the vectors that it is offered. It is exact, where an owner's search graph is not.
template <typename Label>
class Nearest
{
public:
    struct Hit {
        double distance = 0;
        Label label;
    };

    Nearest(Vector query, Metric metric, std::size_t most)
        : m_query(std::move(query))
        , m_metric(metric)
        , m_most(most)
    {
    }

    /// `makeLabel` is called only for a vector that is among the nearest so far. One without a distance is passed over.
    template <typename MakeLabel>
    void offer(std::span<const float> vector, const MakeLabel& makeLabel)
    {
        const auto distance = vector.empty() ? NAN : distanceBetween(m_query, vector, m_metric);
        const auto place = std::ranges::upper_bound(m_hits, distance, std::less(), &Hit::distance);
        if (!std::isfinite(distance) || static_cast<std::size_t>(place - m_hits.begin()) >= m_most)
            return;
        m_hits.insert(place, {distance, makeLabel()});
        if (m_hits.size() > m_most)
            m_hits.pop_back();
    }

    /// Nearest first, and equal ones in the order of their offers.
    const std::vector<Hit>& hits() const { return m_hits; }

private:
    Vector m_query;
    Metric m_metric;
    std::size_t m_most;
    std::vector<Hit> m_hits;
};

} // namespace bindery
