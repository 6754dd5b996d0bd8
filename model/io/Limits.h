#pragma once

#include <cstddef>

/// A store is untrusted, so everything read from one is bounded. What exceeds a limit is "not measured".
namespace bindery::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;
inline constexpr std::size_t pageBytes = 16 * mebibyte;
inline constexpr std::size_t frontmatterBytes = mebibyte;
inline constexpr std::size_t fileBytes = 1024 * mebibyte;
inline constexpr std::size_t nesting = 128;
inline constexpr std::size_t aliasExpansions = 10'000;
inline constexpr std::size_t aliasBytes = 64 * mebibyte;
inline constexpr std::size_t markdownExpansion = 8;
inline constexpr std::size_t headingCharacters = 1000;
inline constexpr std::size_t items = 5'000'000;

} // namespace bindery::limits
