#include "model/formats/wiki/Outline.h"

#include "model/formats/wiki/Fences.h"
#include "model/io/Text.h"
#include "model/versions/SearchWords.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

/// Calls `visit(line, start, number)` for each line that is not in fenced code.
template <typename Visit>
void forEachLineOfText(std::string_view file, std::size_t offset, const Visit& visit)
{
    std::string_view fence;
    int number = positionOf(file, offset).line;
    for (auto at = offset; at < file.size(); at = nextLineStart(file, at), ++number) {
        const auto line = lineAt(file, at);
        const auto text = line.substr(textStartOf(line));
        const bool isFence = text.starts_with("```") || text.starts_with("~~~");
        const auto marks = isFence ? text.substr(0, text.find_first_not_of(text.front())) : std::string_view();
        if (!fence.empty()) {
            if (marks.starts_with(fence) && trimmed(text) == marks)
                fence = {};
        } else if (isFence && !text.substr(marks.size()).contains('`')) {
            fence = marks;
        } else {
            visit(line, at, number);
        }
    }
}

std::optional<Heading> hashHeadingOf(std::string_view line, std::size_t start, int number)
{
    constexpr std::size_t deepest = 6;
    const auto first = textStartOf(line);
    const auto level = std::min(line.find_first_not_of('#', first), line.size()) - first;
    if (level == 0 || level > deepest || line.substr(first + level).find_first_of(" \t") != 0)
        return std::nullopt;
    auto text = trimmed(line.substr(first + level));
    if (const auto closing = text.find_last_not_of('#'); closing != npos && text[closing] == ' ')
        text = trimmedEnd(text.substr(0, closing));
    if (text.empty())
        return std::nullopt;
    const auto begin = start + static_cast<std::size_t>(text.data() - line.data());
    return Heading{{begin, begin + text.size()}, static_cast<int>(level), number};
}

void addHtmlIds(std::vector<Anchor>& anchors, std::string_view line, int number)
{
    for (const std::string_view attribute : {" id=", " name="}) {
        for (auto at = line.find(attribute); at != npos; at = line.find(attribute, at + 1)) {
            constexpr std::size_t longest = 200;
            auto value = line.substr(at + attribute.size(), longest);
            value.remove_prefix(value.find_first_of("\"'") == 0 ? 1 : 0);
            anchors.push_back({anchorKeyOf(value.substr(0, value.find_first_of("\"'>"))), number});
        }
    }
}

std::size_t startOfLine(std::string_view file, int line)
{
    std::size_t at = 0;
    for (; line > 1 && at < file.size(); --line)
        at = nextLineStart(file, at);
    return at;
}

} // namespace

std::vector<Heading> findHeadings(std::string_view file, std::size_t offset)
{
    std::vector<Heading> headings;
    // The line before, if an underline would make a heading of it.
    Heading above;
    forEachLineOfText(file, offset, [&](std::string_view line, std::size_t start, int number) {
        const auto text = trimmedEnd(line);
        const bool isUnderline = text.size() > 1 && (text.front() == '=' || text.front() == '-')
                                 && text.find_first_not_of(text.front()) == npos;
        if (const auto heading = hashHeadingOf(line, start, number))
            headings.push_back(*heading);
        else if (isUnderline && above.line > 0 && above.line == number - 1)
            headings.push_back({above.text, text.front() == '=' ? 1 : 2, above.line});
        else if (!text.empty() && !isUnderline && textStartOf(line) == 0 && !text.starts_with('|'))
            above = {{start, start + text.size()}, 1, number};
    });
    return headings;
}

std::optional<std::size_t> findBlockId(std::string_view line)
{
    line = trimmedEnd(line);
    const auto caret = line.find_last_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
    const bool isId = caret != npos && caret + 1 < line.size() && line[caret] == '^'
                      && (caret == 0 || std::string_view(" \t]>").contains(line[caret - 1]));
    return isId ? std::optional(caret) : std::nullopt;
}

std::vector<Anchor> findAnchors(std::string_view file, std::size_t offset, const Keeper& keeper)
{
    std::vector<Anchor> anchors;
    for (const auto& heading : findHeadings(file, offset)) {
        const auto whole = heading.text.in(file);
        const auto custom = whole.ends_with('}') ? whole.rfind("{#") : npos;
        const auto text = whole.substr(0, std::min(custom, findBlockId(whole).value_or(npos)));
        anchors.push_back({anchorKeyOf(text), heading.line});
        if (custom != npos)
            anchors.push_back({anchorKeyOf(whole.substr(custom)), heading.line});
        if (text.find_first_of("[<") != npos)
            anchors.push_back({anchorKeyOf(plainTextOf(text, keeper)), heading.line});
    }
    if (file.contains('^') || file.contains('<')) {
        forEachLineOfText(file, offset, [&](std::string_view line, std::size_t /*start*/, int number) {
            if (const auto caret = findBlockId(line))
                anchors.push_back({anchorKeyOf(line.substr(*caret)), number});
            if (line.contains('<'))
                addHtmlIds(anchors, line, number);
        });
    }
    std::ranges::stable_sort(anchors, std::less(), &Anchor::key);
    return anchors;
}

std::string anchorKeyOf(std::string_view name)
{
    std::string key = name.starts_with('^') ? "^" : "";
    for (const auto& word : searchWordsOf(name))
        key += word.folded;
    return key;
}

std::optional<int> lineOfAnchor(const std::vector<Anchor>& anchors, std::string_view name)
{
    const auto named = [&](std::string_view spelling) {
        return std::ranges::equal_range(anchors, anchorKeyOf(spelling), std::less(), &Anchor::key);
    };
    if (const auto found = named(name); !found.empty())
        return found.front().line;
    // The second heading of one name is "name-1".
    const auto dash = name.rfind('-');
    if (dash == npos || name.size() - dash > 4 || !isDigits(name.substr(dash + 1)))
        return std::nullopt;
    const auto all = named(name.substr(0, dash));
    const auto number = fromUtf8Lossy(name.substr(dash + 1)).toInt();
    return number < std::ssize(all) ? std::optional(all[number].line) : std::nullopt;
}

Span partAt(std::string_view file, std::size_t offset, int line)
{
    const auto start = startOfLine(file, line);
    const auto headings = findHeadings(file, offset);
    if (const auto own = std::ranges::find(headings, line, &Heading::line); own != headings.end()) {
        const auto next =
            std::find_if(own + 1, headings.end(), [&](const Heading& it) { return it.level <= own->level; });
        return {start, next == headings.end() ? file.size() : lineStart(file, next->text.begin)};
    }
    const auto text = lineAt(file, start);
    const bool isListItem = text.substr(0, textStartOf(text)).find_first_not_of(" \t>") != npos;
    // An id on a line of its own names the block above it, even across an empty line.
    bool mayCrossGap = findBlockId(text) == 0;
    auto begin = start;
    while (begin > offset && !isListItem) {
        const auto above = lineStart(file, begin - 1);
        const auto aboveText = lineAt(file, above);
        if ((trimmed(aboveText).empty() && !mayCrossGap) || aboveText.starts_with('#'))
            break;
        mayCrossGap = false;
        begin = above;
    }
    return {begin, nextLineStart(file, start)};
}

} // namespace bindery::wiki
