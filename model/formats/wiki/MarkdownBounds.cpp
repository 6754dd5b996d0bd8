#include "model/formats/wiki/MarkdownBounds.h"

#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <md4c.h>

#include <algorithm>

namespace bindery::wiki {
namespace {

/// Nothing in a text of this size can cost more than a few milliseconds.
constexpr std::size_t harmlessBytes = 4096;
/// md4c holds up to 60 bytes for each mark of the paragraph that it is reading.
constexpr std::size_t mostMarks = 16'384;

bool isMark(char c)
{
    switch (c) {
    case '\0':
    case '!':
    case '&':
    case '*':
    case ';':
    case '<':
    case '>':
    case '[':
    case '\\':
    case ']':
    case '_':
    case '`':
    case '|':
        return true;
    default:
        return false;
    }
}

/// The first list or quote marker that stands too far in. md4c visits every open list for each empty line.
std::size_t findDeepMarker(std::string_view line)
{
    constexpr std::size_t deepestColumn = 2 * limits::nesting;
    std::size_t column = 0;
    for (std::size_t at = 0; at < line.size();) {
        if (line[at] == ' ' || line[at] == '\t') {
            column += line[at++] == '\t' ? 4U : 1U;
            continue;
        }
        const auto sign = line.find_first_not_of("0123456789", at);
        const bool isItem = sign != npos && std::string_view(sign > at ? ".)" : "*-+").contains(line[sign])
                            && (sign + 1 == line.size() || line[sign + 1] == ' ' || line[sign + 1] == '\t');
        if (!isItem && line[at] != '>')
            break;
        if (column > deepestColumn)
            return at;
        column += sign + 1 - at;
        at = sign + 1;
    }
    return npos;
}

/// Only the commonest ways are known here. A paragraph that ends otherwise may be cut where it need not be.
bool endsParagraph(std::string_view line)
{
    const auto indent = line.find_first_not_of(" \t");
    return indent == npos
           || ((line.starts_with("* ") || line.starts_with("- ") || line.starts_with("# "))
               && line.find_first_not_of(" \t", 2) != npos);
}

/// Goes through a text line by line, and copies it only once something must be put in.
class Bounder
{
public:
    explicit Bounder(std::string_view text)
        : m_text(text)
    {
    }

    std::optional<std::string> run()
    {
        for (std::size_t at = 0; at < m_text.size();) {
            const auto rest = m_text.substr(at);
            const std::string_view line(rest.begin(),
                                        std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
            takeLine(at, line);
            at += line.size() + (rest.substr(line.size()).starts_with("\r\n") ? 2 : 1);
        }
        if (m_copy.empty())
            return std::nullopt;
        return std::move(m_copy.append(m_text.substr(m_copied)));
    }

private:
    // A carriage return ends a line for md4c, and is not counted as one by anything else here.
    void takeLine(std::size_t start, std::string_view line)
    {
        if (endsParagraph(line))
            m_marks = 0;
        else if (m_marks > mostMarks)
            cut(start, "\r\r");
        const auto deep = findDeepMarker(line);
        for (std::size_t at = 0; at < line.size(); ++at) {
            // An invisible word joiner makes text of the marker.
            if (at == deep)
                insert(start + at, "\u2060");
            if (!isMark(line[at]) || ++m_marks <= 2 * mostMarks)
                continue;
            const bool startsLink = line[at] == '[' && at > 0 && line[at - 1] != '[' && line[at - 1] != '!';
            if (startsLink || m_marks > 3 * mostMarks)
                cut(start + at, "\r\r\u2060");
        }
    }

    void cut(std::size_t at, std::string_view separator)
    {
        insert(at, separator);
        m_marks = 0;
    }

    void insert(std::size_t at, std::string_view text)
    {
        m_copy.append(m_text.substr(m_copied, at - m_copied)).append(text);
        m_copied = at;
    }

    std::string_view m_text;
    std::string m_copy;
    std::size_t m_copied = 0;
    std::size_t m_marks = 0;
};

/// For md4c's callbacks, whose result other than 0 ends the parse.
int spend(void* budget, std::size_t bytes)
{
    auto& left = *static_cast<std::size_t*>(budget);
    left -= std::min(left, bytes);
    return left == 0 ? -1 : 0;
}

} // namespace

std::optional<std::string> withinBounds(std::string_view markdown)
{
    return markdown.size() <= harmlessBytes ? std::nullopt : Bounder(markdown).run();
}

bool expandsTooMuch(std::string_view markdown, unsigned md4cFlags)
{
    const bool mayHaveTable = (md4cFlags & MD_FLAG_TABLES) != 0 && markdown.contains('|');
    if (!mayHaveTable && (markdown.size() <= harmlessBytes || !markdown.contains("]:")))
        return false;
    MD_PARSER parser{};
    parser.flags = md4cFlags;
    parser.enter_block = [](MD_BLOCKTYPE type, void*, void* budget) {
        constexpr std::size_t cellBytes = 100;
        return spend(budget, type == MD_BLOCK_TD || type == MD_BLOCK_TH ? cellBytes : 0);
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* budget) {
        if (const auto* link = static_cast<const MD_SPAN_A_DETAIL*>(detail); type == MD_SPAN_A)
            return spend(budget, std::size_t{link->href.size} + link->title.size);
        if (const auto* image = static_cast<const MD_SPAN_IMG_DETAIL*>(detail); type == MD_SPAN_IMG)
            return spend(budget, std::size_t{image->src.size} + image->title.size);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE, const MD_CHAR*, MD_SIZE, void*) { return 0; };
    auto budget = limits::mebibyte + (limits::markdownExpansion * markdown.size());
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &budget);
    return budget == 0;
}

} // namespace bindery::wiki
