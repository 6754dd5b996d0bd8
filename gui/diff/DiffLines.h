#pragma once

#include "gui/diff/DiffPage.h"

#include <set>

namespace bindery::gui {

/// One line on screen. All are equally high, so one scroll position serves both sides.
struct DiffLine {
    /// In DiffPage::rows.
    std::size_t row = 0;
    /// The part of each side's text on this line. Unset for a side that does not take part.
    std::optional<DiffPage::Range> before;
    std::optional<DiffPage::Range> after;
    /// It carries on the line above.
    bool isWrapped = false;
    bool startsChange = false;
    /// If not 0, it stands for this many unchanged rows, from `row` on.
    std::size_t folded = 0;
};

struct DiffLayout {
    bool isUnified = false;
    /// How many characters fit in one side, and in a note.
    int columns = 80;
    int noteColumns = 80;
    /// The first rows of the folds that were opened.
    std::set<std::size_t> unfolded;
};

std::vector<DiffLine> layOut(const DiffPage& page, const DiffLayout& layout);

} // namespace bindery::gui
