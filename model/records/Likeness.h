#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace bindery {

/// A MinHash of a text's runs of bytes, which needs no notion of a word and so serves every script.
class Sketch
{
public:
    static constexpr std::size_t bins = 128;

    explicit Sketch(std::string_view text);

    /// An estimate of the share of their runs that two texts have in common, from 0 to 1.
    double likenessTo(const Sketch& other) const;
    /// Two neighbouring bins as one number. Like texts agree in some of these. 0 if both are empty.
    std::uint64_t band(std::size_t index) const;

private:
    std::array<std::uint32_t, bins> m_least;
};

struct LikePair {
    std::size_t one = 0;
    std::size_t other = 0;
};

/// Pairs texts that are edits of each other, the most alike first and each at most once, in near-linear time.
std::vector<LikePair> pairLikeTexts(std::span<const Sketch> ones, std::span<const Sketch> others);

} // namespace bindery
