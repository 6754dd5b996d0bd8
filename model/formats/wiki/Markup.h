#pragma once

#include "model/formats/wiki/Keeper.h"

// What note takers add to Markdown. Each finder takes prose: a copy of a text, of the same length and with the same
// lines, in which whatever cannot hold markup is masked. So its offsets are those of the text.
namespace bindery::wiki {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
};

inline constexpr char maskByte = '\x01';
void mask(std::string& prose, Span span);

/// Masks all before `offset`, and the code after it. With `masksHtml`, raw HTML too. The text must be within bounds.
std::string proseOf(std::string_view text, std::size_t offset, bool masksHtml);

/// %%These%%, with their marks.
std::vector<Span> findComments(std::string_view prose);
/// $These$ and $$these$$, with their marks.
std::vector<Span> findMaths(std::string_view prose);

struct Wikilink {
    /// With its brackets, and the "!" of an embed.
    Span whole;
    Span target;
    /// Empty if it has none.
    Span label;
    bool isEmbed = false;
};
std::vector<Wikilink> findWikilinks(std::string_view prose, const Keeper& keeper);

/// Where the text of a line starts, after its indent and the marks of quotes and lists.
std::size_t textStartOf(std::string_view line);
/// What a reader sees of one line of Markdown.
std::string plainTextOf(std::string_view line, const Keeper& keeper);

} // namespace bindery::wiki
