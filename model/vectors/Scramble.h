#pragma once

#include <cstdint>

namespace bindery {

/// SplitMix64: random bits that depend on nothing but the number, so they are the same on any thread and any library.
constexpr std::uint64_t scrambled(std::uint64_t number)
{
    number = (number + 1) * 0x9E3779B97F4A7C15U;
    number = (number ^ (number >> 30U)) * 0xBF58476D1CE4E5B9U;
    number = (number ^ (number >> 27U)) * 0x94D049BB133111EBU;
    return number ^ (number >> 31U);
}

/// From -1 to 1.
constexpr float scrambledShare(std::uint64_t number)
{
    return (static_cast<float>(scrambled(number) >> 40U) / (1U << 23U)) - 1;
}

} // namespace bindery
