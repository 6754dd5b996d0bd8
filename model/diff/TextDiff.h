#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bindery {

struct DiffLine {
    enum class Kind : std::uint8_t { Context, Removed, Added, Gap };

    Kind kind = Kind::Context;
    /// 0 on the side that lacks the line.
    int oldNumber = 0;
    int newNumber = 0;
    std::string text; ///< Without its line ending.
};

/// The changed lines with `context` lines around them, and a Gap wherever unchanged lines are left out between.
std::vector<DiffLine> diffText(std::string_view before, std::string_view after, unsigned context = 2);

} // namespace bindery
