#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace bindery {

/// A few numbers from which the overlap of two texts can be estimated: a MinHash of their runs of 16 bytes. It needs no
/// words, so it works in any script. White space does not count.
class TextSketch
{
public:
    static constexpr std::size_t size = 64;

    TextSketch() = default;
    explicit TextSketch(std::string_view text);

    bool isEmpty() const { return m_least.empty(); }
    /// The share of their runs that both texts have, from 0 to 1.
    double overlapWith(const TextSketch& other) const;

private:
    friend std::vector<std::vector<std::size_t>> groupAlike(std::span<const TextSketch* const>, double);

    std::vector<std::uint16_t> m_least;
};

/// The groups of sketches that overlap by at least so much, as places in `sketches`. It does not compare all pairs, and
/// so may miss one that overlaps by less than about 0.85.
std::vector<std::vector<std::size_t>> groupAlike(std::span<const TextSketch* const> sketches, double leastOverlap);

} // namespace bindery
