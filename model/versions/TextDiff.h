#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bindery {

/// A run of elements that differs. Places count from 0.
struct Hunk {
    std::size_t before = 0;
    std::size_t removed = 0;
    std::size_t after = 0;
    std::size_t added = 0;
};
/// Compares two sequences of anything, such as lines or words.
std::vector<Hunk> diffSequences(std::span<const std::string_view> before, std::span<const std::string_view> after);

/// One line of one side.
struct Cell {
    /// From 1.
    std::size_t number = 0;
    /// With its line ending, so that the cells of a side add up to its text.
    std::string text;
    /// The byte ranges in which it differs from the line beside it.
    std::vector<std::pair<std::size_t, std::size_t>> marks;

    std::string_view withoutEnding() const;
};

/// A line of the old text beside the line that it became. A side that has no line here has the number 0.
struct AlignedRow {
    enum class Kind : std::uint8_t { Same, Changed, Removed, Added };
    Kind kind = Kind::Same;
    Cell before;
    Cell after;
};
/// Every line of both texts. In a very long line, one mark spans all that differs.
std::vector<AlignedRow> alignLines(std::string_view before, std::string_view after);
/// The lines of a text, each with its ending.
std::vector<std::string_view> wholeLinesOf(std::string_view text);

} // namespace bindery
