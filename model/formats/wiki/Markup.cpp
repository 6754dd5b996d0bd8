#include "model/formats/wiki/Markup.h"

#include "model/io/Text.h"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <ranges>

namespace bindery::wiki {
namespace {

using TakeText = std::function<void(MD_TEXTTYPE, std::string_view)>;

void forEachText(std::string_view markdown, unsigned flags, TakeText take)
{
    MD_PARSER parser{};
    parser.flags = flags;
    parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* function) {
        (*static_cast<TakeText*>(function))(type, {text, size});
        return 0;
    };
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &take);
}

bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

bool isEscaped(std::string_view text, std::size_t at)
{
    return at > 0 && text[at - 1] == '\\' && (at < 2 || text[at - 2] != '\\');
}

Span trimmedSpan(std::string_view text, Span span)
{
    while (span.begin < span.end && isBlank(text[span.begin]))
        ++span.begin;
    while (span.begin < span.end && isBlank(text[span.end - 1]))
        --span.end;
    return span;
}

/// "$5 or $6" is no formula.
std::size_t endOfInlineMaths(std::string_view prose, std::size_t open)
{
    const auto close = prose.find_first_of("$\n", open + 1);
    if (close == npos || prose[close] != '$' || isBlank(prose[open + 1]) || isBlank(prose[close - 1]))
        return npos;
    return close + 1 < prose.size() && isDigits(prose.substr(close + 1, 1)) ? npos : close + 1;
}

std::optional<Wikilink> wikilinkAt(std::string_view prose, std::size_t open, const Keeper& keeper)
{
    constexpr std::size_t longest = 1000;
    const auto inside = prose.substr(open + 2, longest);
    const auto size = inside.find("]]");
    if (size == npos || isEscaped(prose, open) || inside.substr(0, size).contains('\n')
        || inside.substr(0, size).contains("[["))
        return std::nullopt;
    const auto close = open + 2 + size;
    // "[[1]](url)" is an ordinary link whose text has brackets.
    if (prose.substr(close).starts_with("]]("))
        return std::nullopt;
    const auto bar = std::min(inside.find('|'), size);
    Span first{open + 2, open + 2 + bar};
    // In a table, the bar is written "\|".
    first.end -= bar < size && first.in(prose).ends_with('\\') ? 1U : 0U;
    Span second{std::min(open + 3 + bar, close), close};
    if (keeper.labelComesFirst && bar < size)
        std::swap(first, second);
    const bool isEmbed = open > 0 && prose[open - 1] == '!';
    const Wikilink link{
        {isEmbed ? open - 1 : open, close + 2}, trimmedSpan(prose, first), trimmedSpan(prose, second), isEmbed};
    const auto target = link.target.in(prose);
    if (target.empty() || target.substr(0, target.find('#')).find_first_of("[]") != npos)
        return std::nullopt;
    return link;
}

} // namespace

void mask(std::string& prose, Span span)
{
    for (auto at = span.begin; at < span.end; ++at)
        prose[at] = prose[at] == '\n' ? '\n' : maskByte;
}

std::string proseOf(std::string_view text, std::size_t offset, bool masksHtml)
{
    std::string prose(text);
    mask(prose, {0, offset});
    forEachText(text.substr(offset), masksHtml ? 0U : MD_FLAG_NOHTML, [&](MD_TEXTTYPE type, std::string_view piece) {
        // md4c reports no positions, but the text that it hands over points into the input.
        const bool isInText =
            !std::less()(piece.data(), text.data()) && std::less()(piece.data(), std::to_address(text.end()));
        if (const auto at = static_cast<std::size_t>(isInText ? piece.data() - text.data() : 0);
            isInText && (type == MD_TEXT_CODE || type == MD_TEXT_HTML))
            mask(prose, {at, at + piece.size()});
    });
    return prose;
}

std::vector<Span> findComments(std::string_view prose)
{
    std::vector<Span> comments;
    for (auto open = prose.find("%%"); open != npos; open = prose.find("%%", comments.back().end)) {
        const auto close = prose.find("%%", open + 2);
        if (close == npos)
            break;
        comments.push_back({open, close + 2});
    }
    return comments;
}

std::vector<Span> findMaths(std::string_view prose)
{
    std::vector<Span> formulas;
    for (auto open = prose.find('$'); open != npos; open = prose.find('$', open)) {
        const bool isBlock = prose.substr(open).starts_with("$$");
        auto end = isBlock ? prose.find("$$", open + 2) : endOfInlineMaths(prose, open);
        if (end == npos || isEscaped(prose, open)) {
            open += isBlock ? 2 : 1;
            continue;
        }
        end += isBlock ? 2 : 0;
        formulas.push_back({std::exchange(open, end), end});
    }
    return formulas;
}

std::vector<Wikilink> findWikilinks(std::string_view prose, const Keeper& keeper)
{
    std::vector<Wikilink> links;
    for (auto open = prose.find("[["); open != npos; open = prose.find("[[", open + 1)) {
        if (prose.substr(open).starts_with("[[["))
            continue;
        if (const auto link = wikilinkAt(prose, open, keeper))
            open = links.emplace_back(*link).whole.end - 1;
    }
    return links;
}

std::size_t textStartOf(std::string_view line)
{
    std::size_t at = 0;
    while (true) {
        at = std::min(line.find_first_not_of(" \t>", at), line.size());
        const auto sign = std::min(line.find_first_not_of("0123456789", at), line.size());
        if (sign + 1 >= line.size() || !std::string_view(sign > at ? ".)" : "*-+").contains(line[sign])
            || !isBlank(line[sign + 1]))
            return at;
        at = sign + 1;
    }
}

std::string plainTextOf(std::string_view line, const Keeper& keeper)
{
    constexpr std::size_t longest = 2000;
    std::string markdown(line.substr(0, longest));
    const auto links = findWikilinks(markdown, keeper);
    for (const auto& link : std::views::reverse(links)) {
        const auto shown = link.label.size() > 0 ? link.label : link.target;
        markdown.replace(link.whole.begin, link.whole.size(), shown.in(line));
    }
    std::string text;
    // The letter keeps the line from being read as a list or a heading.
    forEachText("x " + markdown, MD_FLAG_STRIKETHROUGH, [&](MD_TEXTTYPE type, std::string_view piece) {
        if (type != MD_TEXT_HTML)
            text += piece;
    });
    return std::string(trimmed(std::string_view(text).substr(1)));
}

} // namespace bindery::wiki
