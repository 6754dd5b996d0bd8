#pragma once

#include <optional>
#include <string>
#include <string_view>

// md4c has no limits of its own. These keep its time and memory in proportion to the text.
namespace bindery::wiki {

/// A copy in which no list or quote nests deeper than about 128 and no paragraph is huge, or nothing if the text is
/// within those bounds. The copy has the same line feeds, so line numbers stay. It may lack a link that spans a cut.
std::optional<std::string> withinBounds(std::string_view markdown);

/// Whether md4c, with these flags, would make many times more of the text than there is. A long link definition that
/// is used thousands of times does that, and so does a wide table of short rows.
bool expandsTooMuch(std::string_view markdown, unsigned md4cFlags);

} // namespace bindery::wiki
