#include "model/vectors/Layout.h"

#include "model/io/Parallel.h"
#include "model/vectors/Scramble.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace bindery {
namespace {

// Two spots at a squared distance s are alike by 1 / (1 + a s^b). These values stand for a least distance of 0.1.
constexpr float curveA = 1.577F;
constexpr float curveB = 0.895F;
constexpr float longestStep = 4;

/// s^b to within 2%, without a branch or a call: the bits of a float are nearly its logarithm.
float toTheB(float squared)
{
    constexpr auto one = static_cast<float>(0x3F7A3BEA);
    const auto bits = static_cast<float>(std::bit_cast<std::int32_t>(squared));
    return std::bit_cast<float>(static_cast<std::int32_t>((curveB * bits) + ((1 - curveB) * one)));
}

float clipped(float step)
{
    return std::min(std::max(step, -longestStep), longestStep);
}

/// How surely each neighbour is one: the nearest for certain, and all together as much as log2 of their number.
void weigh(std::span<const float> distances, std::span<float> weights)
{
    constexpr int halvings = 24;
    const auto wanted = std::log2(static_cast<float>(distances.size() + 1));
    float most = std::max(distances.back() - distances.front(), 1e-30F) * 16;
    float least = most / 4096;
    for (int round = 0; round < halvings; ++round) {
        const auto scale = std::midpoint(least, most);
        std::ranges::transform(distances, weights.begin(),
                               [&](float distance) { return std::exp((distances.front() - distance) / scale); });
        (std::accumulate(weights.begin(), weights.end(), 0.0F) > wanted ? most : least) = scale;
    }
}

} // namespace

Layout::Layout(const Neighbourhoods& neighbourhoods, std::vector<Spot> start)
    : m_firstEdges(start.size() + 1)
    , m_spots(std::move(start))
{
    const auto count = m_spots.size();
    const auto width = neighbourhoods.width;
    // Principal components keep all distances of three points.
    if (count <= 3)
        return;
    m_epochs = count <= 10'000 ? 500 : 200;
    std::vector<float> weights(neighbourhoods.slots.size());
    inParallel(count, 1024, [&](std::size_t begin, std::size_t end) {
        for (auto slot = begin; slot < end; ++slot)
            weigh(std::span(neighbourhoods.distances).subspan(slot * width, width),
                  std::span(weights).subspan(slot * width, width));
    });
    std::vector<std::vector<Edge>> edges(count);
    for (std::size_t at = 0; at < weights.size(); ++at) {
        const auto from = static_cast<Slot>(at / width);
        const auto to = neighbourhoods.slots[at];
        const auto theirs = neighbourhoods.of(to);
        const auto back = static_cast<std::size_t>(std::ranges::find(theirs, from) - theirs.begin());
        const auto weightBack = back < width ? weights[(to * width) + back] : 0;
        const auto either = weights[at] + weightBack - (weights[at] * weightBack);
        edges[from].push_back({to, either});
        if (back == width)
            edges[to].push_back({from, either});
    }
    for (std::size_t slot = 0; slot < count; ++slot) {
        std::ranges::copy(edges[slot], std::back_inserter(m_edges));
        m_firstEdges[slot + 1] = m_edges.size();
        // Spots that coincide would have no direction to part in.
        m_spots[slot].x += scrambledShare(2 * slot) / 1000;
        m_spots[slot].y += scrambledShare((2 * slot) + 1) / 1000;
    }
}

/// Each spot moves by where the others were before the epoch, so the order in which they move does not matter.
Spot Layout::moved(std::size_t slot, float rate) const
{
    // UMAP pushes five times for each pull. Four fit one vector instruction, and push a little harder.
    constexpr std::size_t pushes = 4;
    constexpr float pushStrength = 5.0F / pushes;
    const auto epoch = static_cast<float>(m_epoch);
    auto spot = m_spots[slot];
    for (auto at = m_firstEdges[slot]; at < m_firstEdges[slot + 1]; ++at) {
        const auto [to, weight] = m_edges[at];
        if (static_cast<int>((epoch + 1) * weight) == static_cast<int>(epoch * weight))
            continue;
        std::array<float, pushes> across{};
        std::array<float, pushes> down{};
        for (std::size_t push = 0; push < pushes; ++push) {
            const auto bits = scrambled((((at * m_epochs) + m_epoch) * (pushes / 2)) + (push / 2)) >> (push % 2 * 32);
            const auto& other = m_spots[((bits & 0xFFFFFFFFU) * m_spots.size()) >> 32U];
            across[push] = spot.x - other.x;
            down[push] = spot.y - other.y;
        }
        for (std::size_t push = 0; push < pushes; ++push) {
            const auto squared = (across[push] * across[push]) + (down[push] * down[push]);
            const auto force = 2 * curveB / ((0.001F + squared) * ((curveA * toTheB(squared)) + 1));
            across[push] = clipped(force * across[push]);
            down[push] = clipped(force * down[push]);
        }
        // It pulls twice: as this spot's edge, and as the other's.
        for (int pull = 0; pull < 2; ++pull) {
            const Spot apart{spot.x - m_spots[to].x, spot.y - m_spots[to].y};
            const auto squared = std::max((apart.x * apart.x) + (apart.y * apart.y), 1e-12F);
            const auto power = curveA * toTheB(squared);
            const auto force = -2 * curveB * power / (squared * (power + 1));
            spot.x += rate * clipped(force * apart.x);
            spot.y += rate * clipped(force * apart.y);
        }
        spot.x += rate * pushStrength * std::accumulate(across.begin(), across.end(), 0.0F);
        spot.y += rate * pushStrength * std::accumulate(down.begin(), down.end(), 0.0F);
    }
    return spot;
}

void Layout::step()
{
    const auto rate = 1 - (static_cast<float>(m_epoch) / static_cast<float>(m_epochs));
    std::vector<Spot> next(m_spots.size());
    inParallel(next.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (auto slot = begin; slot < end; ++slot)
            next[slot] = moved(slot, rate);
    });
    m_spots = std::move(next);
    ++m_epoch;
}

} // namespace bindery
