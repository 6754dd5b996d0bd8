#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace bindery {

/// A few numbers that stand for a vector, so that millions can be checked and compared without being kept.
struct VectorTraits {
    enum class Kind : std::uint8_t {
        None, ///< There is no vector, or its values could not be had.
        Ordinary,
        Zero,
        NotFinite,
        Huge, ///< Its values are finite, and its length is not.
    };

    /// Its products with four fixed vectors that follow no pattern. All are 0 unless it is ordinary.
    std::array<float, 4> shadows{};
    float length = 0;
    std::uint32_t size = 0;
    Kind kind = Kind::None;

    /// Of `values` multiplied by `scale`.
    static VectorTraits of(std::span<const float> values, float scale = 1);
    /// Whether the two differ by no more than about this share of their length. One that is not finite equals none.
    bool isLike(const VectorTraits& other, float tolerance) const;
};

} // namespace bindery
