#pragma once

#include "model/vectors/SearchGraph.h"

#include <ranges>
#include <utility>

namespace bindery {

/// The nearest nodes that a search has met, and which of them it has yet to go on from. For a hundred of them, one
/// sorted list is faster than the usual two heaps.
class Beam
{
public:
    explicit Beam(std::size_t breadth)
        : m_breadth(breadth)
    {
        m_nodes.reserve(breadth + 1);
    }

    /// Returns whether it is among the nearest.
    bool offer(float distance, Slot slot)
    {
        if (m_nodes.size() == m_breadth && distance >= m_nodes.back().distance)
            return false;
        // Unlike std::upper_bound(), this has no branch that the processor could guess wrong.
        std::size_t place = 0;
        for (auto size = m_nodes.size(); size > 1; size -= size / 2)
            place += m_nodes[place + (size / 2)].distance <= distance ? size / 2 : 0;
        place += !m_nodes.empty() && m_nodes[place].distance <= distance ? 1U : 0U;
        m_nodes.insert(m_nodes.begin() + static_cast<std::ptrdiff_t>(place), {distance, slot});
        if (m_nodes.size() > m_breadth)
            m_nodes.pop_back();
        m_firstOpen = std::min(m_firstOpen, place);
        return true;
    }

    std::optional<Slot> takeNearestOpen()
    {
        while (m_firstOpen < m_nodes.size() && (m_nodes[m_firstOpen].slot & taken) != 0)
            ++m_firstOpen;
        if (m_firstOpen == m_nodes.size())
            return std::nullopt;
        auto& slot = m_nodes[m_firstOpen].slot;
        return std::exchange(slot, slot | taken);
    }

    std::vector<std::pair<float, Slot>> farthestFirst() const
    {
        std::vector<std::pair<float, Slot>> all;
        all.reserve(m_nodes.size());
        for (const auto& [distance, slot] : std::views::reverse(m_nodes))
            all.emplace_back(distance, slot & ~taken);
        return all;
    }

private:
    /// The limit on items leaves this bit of a slot free.
    static constexpr Slot taken = 1U << 31U;

    std::size_t m_breadth;
    /// Nearest first.
    std::vector<GraphSearch::Hit> m_nodes;
    std::size_t m_firstOpen = 0;
};

} // namespace bindery
