#include "model/vectors/Kernels.h"

#include <array>
#include <cstdint>
#include <cstring>

namespace bindery::kernels {
namespace {

enum class Term : std::uint8_t { Product, SquaredDifference };
using Four = float __attribute__((vector_size(16)));
using Kernel = float (*)(const float*, const float*, std::size_t);

template <Term term, typename Lanes>
[[gnu::always_inline]] inline void addTo(Lanes& sum, const float* one, const float* other)
{
    Lanes left;
    Lanes right;
    std::memcpy(&left, one, sizeof left);
    std::memcpy(&right, other, sizeof right);
    sum += term == Term::Product ? left * right : (left - right) * (left - right);
}

/// It is inlined so that it is compiled for its caller's instruction set.
template <Term term, typename Lanes>
[[gnu::always_inline]] inline float sumOf(const float* one, const float* other, std::size_t size)
{
    constexpr auto width = sizeof(Lanes) / sizeof(float);
    // With two sums, no addition waits for the one before it.
    Lanes even{};
    Lanes odd{};
    std::size_t at = 0;
    for (; at + (2 * width) <= size; at += 2 * width) {
        addTo<term>(even, one + at, other + at);
        addTo<term>(odd, one + at + width, other + at + width);
    }
    even += odd;
    std::array<Four, width / 4> quarters{};
    std::memcpy(quarters.data(), &even, sizeof even);
    Four four{};
    for (const auto& quarter : quarters)
        four += quarter;
    float sum = (four[0] + four[2]) + (four[1] + four[3]);
    for (; at < size; ++at)
        addTo<term>(sum, one + at, other + at);
    return sum;
}

template <Term term>
float sumAnywhere(const float* one, const float* other, std::size_t size)
{
    return sumOf<term, Four>(one, other, size);
}

#ifdef __x86_64__
template <Term term>
[[gnu::target("avx2,fma")]] float sumWithAvx2(const float* one, const float* other, std::size_t size)
{
    using Eight = float __attribute__((vector_size(32)));
    return sumOf<term, Eight>(one, other, size);
}

template <Term term>
[[gnu::target("avx512f")]] float sumWithAvx512(const float* one, const float* other, std::size_t size)
{
    using Sixteen = float __attribute__((vector_size(64)));
    return sumOf<term, Sixteen>(one, other, size);
}
#endif

template <Term term>
Kernel widest()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        return sumWithAvx512<term>;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return sumWithAvx2<term>;
#endif
    return sumAnywhere<term>;
}

} // namespace

float product(const float* one, const float* other, std::size_t size)
{
    static const auto kernel = widest<Term::Product>();
    return kernel(one, other, size);
}

float squaredDistance(const float* one, const float* other, std::size_t size)
{
    static const auto kernel = widest<Term::SquaredDifference>();
    return kernel(one, other, size);
}

// The compiler turns these loops into the instructions that multiply pairs and add them.
#ifdef __x86_64__
#define BINDERY_FOR_EACH_PROCESSOR [[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#else
#define BINDERY_FOR_EACH_PROCESSOR
#endif

BINDERY_FOR_EACH_PROCESSOR std::int32_t product(const std::int16_t* one, const std::int16_t* other, std::size_t size)
{
    std::int32_t sum = 0;
    for (std::size_t at = 0; at < size / integersAtOnce * integersAtOnce; ++at)
        sum += one[at] * other[at];
    return sum;
}

BINDERY_FOR_EACH_PROCESSOR std::array<std::int32_t, 4>
products(const std::int16_t* one, const std::array<const std::int16_t*, 4>& others, std::size_t size)
{
    std::array<std::int32_t, 4> sums{};
    for (std::size_t at = 0; at < size / integersAtOnce * integersAtOnce; ++at) {
        sums[0] += one[at] * others[0][at];
        sums[1] += one[at] * others[1][at];
        sums[2] += one[at] * others[2][at];
        sums[3] += one[at] * others[3][at];
    }
    return sums;
}

} // namespace bindery::kernels
