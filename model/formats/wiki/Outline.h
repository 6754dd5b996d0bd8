#pragma once

#include "model/formats/wiki/Markup.h"

// The parts of a page that a link can name.
namespace bindery::wiki {

struct Heading {
    /// Without its marks.
    Span text;
    int level = 1;
    int line = 0;
};

/// Those of the Markdown that starts at `offset`. Fenced code holds none.
std::vector<Heading> findHeadings(std::string_view file, std::size_t offset);
/// Where the "^id" that ends this line starts, if one does.
std::optional<std::size_t> findBlockId(std::string_view line);

struct Anchor {
    /// As anchorKeyOf().
    std::string key;
    int line = 0;
};

/// Headings, blocks and the ids of HTML elements, sorted by key.
std::vector<Anchor> findAnchors(std::string_view file, std::size_t offset, const Keeper& keeper);
/// Programs spell one heading in many ways, such as "Set up, part 2" and "set-up-part-2". This is the same for all.
std::string anchorKeyOf(std::string_view name);
/// The line that a link to this heading or block leads to.
std::optional<int> lineOfAnchor(const std::vector<Anchor>& anchors, std::string_view name);
/// The heading on this line with all below it, or else the block that ends on it, as whole lines.
Span partAt(std::string_view file, std::size_t offset, int line);

} // namespace bindery::wiki
