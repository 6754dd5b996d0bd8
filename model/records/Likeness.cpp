#include "model/records/Likeness.h"

#include <xxhash.h>

#include <algorithm>
#include <ranges>

namespace bindery {
namespace {

constexpr std::size_t runBytes = 5;
constexpr std::uint32_t emptyBin = UINT32_MAX;
/// Neighbouring chunks overlap by up to a third, and must not pass for edits of each other.
constexpr double leastLikeness = 0.55;
/// Texts from one template share most bands. Comparing each with only so many keeps the work linear.
constexpr std::size_t mostTriedInBand = 4;
constexpr std::size_t mostKeptForText = 4;

struct LikelyPair {
    double likeness = 0;
    LikePair pair;
};

using Banded = std::vector<std::pair<std::uint64_t, std::size_t>>;

Banded sortedByBand(std::span<const Sketch> sketches, std::size_t band)
{
    Banded banded;
    for (std::size_t index = 0; index < sketches.size(); ++index) {
        if (const auto value = sketches[index].band(band); value != 0)
            banded.emplace_back(value, index);
    }
    std::ranges::sort(banded);
    return banded;
}

void consider(std::vector<LikelyPair>& best, const Sketch& one, const Sketch& other, LikePair pair)
{
    if (std::ranges::any_of(best, [&](const LikelyPair& known) { return known.pair.other == pair.other; }))
        return;
    const auto likeness = one.likenessTo(other);
    if (likeness < leastLikeness)
        return;
    best.insert(std::ranges::upper_bound(best, likeness, std::greater(), &LikelyPair::likeness), {likeness, pair});
    best.resize(std::min(best.size(), mostKeptForText));
}

} // namespace

Sketch::Sketch(std::string_view text)
{
    m_least.fill(emptyBin);
    for (std::size_t at = 0; at + runBytes <= text.size(); ++at) {
        const auto hash = XXH3_64bits(&text[at], runBytes);
        auto& least = m_least.at(hash % bins);
        least = std::min(least, static_cast<std::uint32_t>(hash >> 32U));
    }
}

double Sketch::likenessTo(const Sketch& other) const
{
    int shared = 0;
    int used = 0;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        const bool isUsed = m_least.at(bin) != emptyBin || other.m_least.at(bin) != emptyBin;
        used += isUsed ? 1 : 0;
        shared += isUsed && m_least.at(bin) == other.m_least.at(bin) ? 1 : 0;
    }
    return used == 0 ? 0 : static_cast<double>(shared) / used;
}

std::uint64_t Sketch::band(std::size_t index) const
{
    return ~((std::uint64_t{m_least.at(2 * index)} << 32U) | m_least.at((2 * index) + 1));
}

std::vector<LikePair> pairLikeTexts(std::span<const Sketch> ones, std::span<const Sketch> others)
{
    std::vector<std::vector<LikelyPair>> best(ones.size());
    for (std::size_t band = 0; band < Sketch::bins / 2; ++band) {
        const auto offered = sortedByBand(others, band);
        std::size_t place = 0;
        for (const auto& [value, one] : sortedByBand(ones, band)) {
            // Each text of a crowded band starts at another place in it, so that all get partners to try.
            const auto crowd = std::ranges::equal_range(offered, value, std::less(), &Banded::value_type::first);
            for (std::size_t tried = 0; tried < std::min(crowd.size(), mostTriedInBand); ++tried) {
                const auto other = crowd[static_cast<std::ptrdiff_t>((place + tried) % crowd.size())].second;
                consider(best[one], ones[one], others[other], {one, other});
            }
            ++place;
        }
    }
    std::vector<LikelyPair> all;
    std::ranges::copy(best | std::views::join, std::back_inserter(all));
    std::ranges::stable_sort(all, std::greater(), &LikelyPair::likeness);
    std::vector<bool> isOneTaken(ones.size());
    std::vector<bool> isOtherTaken(others.size());
    std::vector<LikePair> pairs;
    for (const auto& [likeness, pair] : all) {
        if (isOneTaken[pair.one] || isOtherTaken[pair.other])
            continue;
        isOneTaken[pair.one] = isOtherTaken[pair.other] = true;
        pairs.push_back(pair);
    }
    return pairs;
}

} // namespace bindery
