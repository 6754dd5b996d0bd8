#pragma once

#include "model/formats/wiki/Preview.h"

// md4c knows nothing of what note takers add to Markdown. Each such piece is replaced by a mark that passes through
// md4c as text, and then by its HTML. The marks are made of code points that are no characters.
namespace bindery::wiki {

inline constexpr std::string_view markStart = "\uFDD0";
inline constexpr std::string_view markEnd = "\uFDD1";
/// It opens the title of a callout. The style class of its cell and markEnd follow.
inline constexpr std::string_view calloutStart = "\uFDD2";

struct MarkedText {
    std::string markdown;
    /// The HTML of each mark, by the number between markStart and markEnd.
    std::vector<std::string> pieces;
};

/// `text` is the source's Markdown within bounds.
MarkedText markNoteSyntax(std::string text, const PreviewSource& source);

std::string escapedHtml(std::string_view text);
std::string openingOfLink(const PreviewReference& reference);
/// `description` is HTML, and may end in a width, as in "A cat|200".
std::string htmlOfEmbed(const PreviewReference& reference, std::string_view description);

} // namespace bindery::wiki
