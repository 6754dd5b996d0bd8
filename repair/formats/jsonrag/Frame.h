#pragma once

#include "repair/formats/jsonrag/Lists.h"

#include <functional>

namespace bindery::jsonrag {

/// All of a store's text but its records: what lies around its two lists, and the white space between their records.
struct Frame {
    /// One of the two lists.
    struct Gap {
        bool holdsChunks = false;
        /// The text since the previous list's last record, up to this list's first.
        std::string before;
        /// By place, the comma and white space before each record. A place beyond these takes `usualSeparator`.
        std::vector<std::string_view> separators;
        std::string usualSeparator = ",";
    };

    /// Every byte of a file whose lists are whole. It points into the contents' bytes.
    static Frame ofWhole(const Contents& contents);
    /// The same, or for a broken file every whole member that it has.
    static Frame of(const Contents& contents);

    /// Gives `take` the text of the store with these records, in pieces that each start outside a string.
    void fill(const Lists& lists, const std::function<void(std::string_view)>& take) const;

    /// In the file's order.
    std::vector<Gap> gaps;
    /// The text after the last record.
    std::string end;
};

/// The store with these lists. Every other byte of a whole file stays, and every other whole member of a broken one.
std::string rebuilt(const Contents& contents, const Lists& lists);

} // namespace bindery::jsonrag
