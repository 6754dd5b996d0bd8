#pragma once

#include <filesystem>

namespace bench {

inline constexpr std::size_t pageCount = 100'000;

/// Writes a healthy pk store at `root`, the same every time, unless it is there already.
void ensureLargeWiki(const std::filesystem::path& root);

} // namespace bench
