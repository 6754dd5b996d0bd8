#include "model/codecs/TextSketch.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <unordered_map>

namespace bindery {
namespace {

/// In a bin that no run fell into.
constexpr std::uint16_t unfilled = 0;

constexpr std::uint64_t mixed(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 31U)) * 0x9E3779B97F4A7C15U;
    return bits ^ (bits >> 29U);
}

constexpr auto noiseOfByte = [] {
    std::array<std::uint64_t, 256> noise{};
    for (std::size_t byte = 0; byte < noise.size(); ++byte)
        noise.at(byte) = mixed(mixed(byte + 1));
    return noise;
}();

} // namespace

TextSketch::TextSketch(std::string_view text)
{
    std::array<std::uint64_t, size> least{};
    least.fill(UINT64_MAX);
    std::uint64_t run = 0;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte <= ' ')
            continue;
        // After 16 shifts, nothing is left of a byte.
        run = (run << 4U) + noiseOfByte[byte];
        const auto hash = mixed(run);
        least[hash % size] = std::min(least[hash % size], hash);
    }
    if (run == 0)
        return;
    m_least.reserve(size);
    for (const auto hash : least)
        m_least.push_back(hash == UINT64_MAX ? unfilled : static_cast<std::uint16_t>((hash >> 8U) | 1U));
}

double TextSketch::overlapWith(const TextSketch& other) const
{
    double filled = 0;
    double same = 0;
    for (std::size_t bin = 0; bin < std::min(m_least.size(), other.m_least.size()); ++bin) {
        if (m_least[bin] == unfilled && other.m_least[bin] == unfilled)
            continue;
        ++filled;
        same += m_least[bin] == other.m_least[bin] ? 1 : 0;
    }
    return filled > 0 ? same / filled : 0;
}

std::vector<std::vector<std::size_t>> groupAlike(std::span<const TextSketch* const> sketches, double leastOverlap)
{
    constexpr std::size_t binsInBand = 4;
    // Each joins the first one that it is like, so a chain of small steps does not make one group of unlike texts.
    std::vector<std::size_t> leaders(sketches.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    std::vector<bool> leads(sketches.size());
    for (std::size_t band = 0; band < TextSketch::size; band += binsInBand) {
        std::unordered_map<std::uint64_t, std::size_t> firstWith;
        for (std::size_t at = 0; at < sketches.size(); ++at) {
            if (sketches[at]->isEmpty())
                continue;
            const auto bins = std::span(sketches[at]->m_least).subspan(band, binsInBand);
            const auto key = std::accumulate(bins.begin(), bins.end(), std::uint64_t{0},
                                             [](std::uint64_t all, std::uint16_t bin) { return (all << 16U) | bin; });
            const auto leader = leaders[firstWith.try_emplace(key, at).first->second];
            if (leader != at && leaders[at] == at && !leads[at]
                && sketches[at]->overlapWith(*sketches[leader]) >= leastOverlap) {
                leaders[at] = leader;
                leads[leader] = true;
            }
        }
    }
    std::map<std::size_t, std::vector<std::size_t>> members;
    for (std::size_t at = 0; at < sketches.size(); ++at) {
        if (leads[leaders[at]])
            members[leaders[at]].push_back(at);
    }
    std::vector<std::vector<std::size_t>> groups;
    groups.reserve(members.size());
    for (auto& [leader, group] : members)
        groups.push_back(std::move(group));
    return groups;
}

} // namespace bindery
