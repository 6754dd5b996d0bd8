#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The sums behind every distance, with the widest vector instructions that this processor has. They add floats in 32
// bits, as the owners' libraries do.
namespace bindery::kernels {

float product(const float* one, const float* other, std::size_t size);
float squaredDistance(const float* one, const float* other, std::size_t size);

/// Starts to load values that will be needed soon, so that the waits for several vectors overlap.
inline void prefetch(const void* values, std::size_t bytes)
{
    constexpr std::size_t cacheLine = 64;
    for (std::size_t at = 0; at < bytes; at += cacheLine)
        __builtin_prefetch(static_cast<const char*>(values) + at);
}

constexpr std::size_t integersAtOnce = 32;
/// `size` is a multiple of integersAtOnce, and the product of the two lengths fits the result.
std::int32_t product(const std::int16_t* one, const std::int16_t* other, std::size_t size);
/// The same with four others, which takes little longer, since their waits for memory overlap.
std::array<std::int32_t, 4> products(const std::int16_t* one, const std::array<const std::int16_t*, 4>& others,
                                     std::size_t size);

} // namespace bindery::kernels
