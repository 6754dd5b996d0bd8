#include "model/formats/wiki/Fences.h"

#include "model/codecs/Yaml.h"
#include "model/io/Text.h"

#include <algorithm>
#include <array>

namespace bindery::wiki {
namespace {

constexpr std::string_view fence = "---";
bool isFence(std::string_view line, Dialect dialect)
{
    if (dialect == Dialect::OkfDraft)
        return line == fence;
    return (dialect == Dialect::Okf ? trimmed(line) : trimmedEnd(line)) == fence;
}

/// A note may well start with a horizontal rule, and slides do. `text` is what follows the rule.
bool looksLikeFrontmatter(std::string_view text)
{
    const auto first = lineAt(text, 0);
    const bool startsInLowerCase = !first.empty() && std::isupper(static_cast<unsigned char>(first.front())) == 0;
    if (!keyOf(first).empty() && (startsInLowerCase || isUsualKey(lowercased(keyOf(first)))))
        return true;
    bool hasText = false;
    for (std::size_t at = 0; at < text.size(); at = nextLineStart(text, at)) {
        const auto line = lineAt(text, at);
        if (isUsualKey(keyOf(line)))
            return true;
        // Further paragraphs may quote anything.
        if (hasText && line.empty())
            break;
        hasText = hasText || (!line.empty() && !line.starts_with('#'));
    }
    return false;
}

/// Whether what stands between two rules at the start of a note is frontmatter, sound or broken.
bool isFrontmatterOfANote(std::string_view block)
{
    if (trimmed(block).empty() || looksLikeFrontmatter(block))
        return true;
    const Yaml yaml(block, 0);
    if (!yaml.fault())
        return yaml.root() != nullptr && yaml.root()->isMapping();
    // Keys of any kind count where they fill the block, as they do not in prose.
    const auto lines = linesOf(trimmedEnd(block));
    return !keyOf(lines.front()).empty()
           && std::ranges::none_of(lines, [](std::string_view line) { return trimmed(line).empty(); });
}

bool looksLikeUtf16(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return true;
    const auto isZero = [&](std::size_t at) { return bytes[at] == '\0'; };
    return bytes.size() >= 4 && isZero(0) == isZero(2) && isZero(1) == isZero(3) && isZero(0) != isZero(1);
}

void setBody(Parts& parts, std::string_view bytes, std::size_t start)
{
    while (bytes.substr(start).starts_with('\n') || bytes.substr(start).starts_with("\r\n"))
        start = nextLineStart(bytes, start);
    parts.bodyOffset = start;
    parts.body = bytes.substr(start);
}

/// pk looks for three dashes and never at what follows them.
Parts splitAsPk(std::string_view bytes, std::size_t start)
{
    Parts parts;
    const auto opening = bytes.size() - trimmedStart(bytes.substr(start)).size();
    if (!bytes.substr(opening).starts_with(fence)) {
        // A crash can leave a file at its full size with none of its data.
        const bool blank = bytes.find_first_not_of('\0', opening) == npos;
        parts.fault = Fault{blank ? Cause::Empty : Cause::NoFrontmatter};
    } else if (const auto closing = bytes.find("\n---", opening + fence.size()); closing == npos) {
        parts.fault = Fault{Cause::UnclosedFence, opening};
    } else {
        parts.yamlOffset = opening + fence.size();
        auto yaml = bytes.substr(parts.yamlOffset, closing - parts.yamlOffset);
        yaml.remove_suffix(yaml.ends_with('\r') ? 1 : 0);
        parts.yaml = yaml;
        start = closing + 1 + fence.size();
    }
    setBody(parts, bytes, start);
    return parts;
}

Parts splitByLines(std::string_view bytes, std::size_t start, Dialect dialect)
{
    Parts parts;
    setBody(parts, bytes, start);
    if (!isFence(lineAt(bytes, start), dialect)) {
        if (dialect != Dialect::Markdown)
            parts.fault =
                Fault{opensWithFrontmatter(trimmedStart(parts.body)) ? Cause::LateFence : Cause::NoFrontmatter};
        return parts;
    }
    const auto first = nextLineStart(bytes, start);
    for (auto line = first; line < bytes.size(); line = nextLineStart(bytes, line)) {
        // Pandoc and Jekyll also close a block with three dots.
        const auto text = lineAt(bytes, line);
        if (!isFence(text, dialect) && (dialect != Dialect::Markdown || trimmedEnd(text) != "..."))
            continue;
        const auto block = bytes.substr(first, line - first);
        if (dialect != Dialect::Markdown || isFrontmatterOfANote(block)) {
            parts.yamlOffset = first;
            parts.yaml = block;
            setBody(parts, bytes, nextLineStart(bytes, line));
        }
        return parts;
    }
    if (dialect != Dialect::Markdown || looksLikeFrontmatter(bytes.substr(first)))
        parts.fault = Fault{Cause::UnclosedFence, start};
    return parts;
}

} // namespace

std::string_view lineAt(std::string_view text, std::size_t start)
{
    auto line = text.substr(start, nextLineStart(text, start) - start);
    for (const char ending : {'\n', '\r'})
        line.remove_suffix(line.ends_with(ending) ? 1 : 0);
    return line;
}

std::string_view keyOf(std::string_view line)
{
    const auto colon = line.find(':');
    if (colon == npos || (colon + 1 < line.size() && line[colon + 1] != ' '))
        return {};
    const auto key = line.substr(0, colon);
    const auto isKeyCharacter = [](char c) {
        const auto byte = static_cast<unsigned char>(c);
        return byte >= 0x80 || std::isalnum(byte) != 0 || c == '_' || c == '-' || c == ' ';
    };
    // Obsidian's keys have spaces, as in "date created".
    const bool isKey = std::ranges::all_of(key, isKeyCharacter) && std::ranges::count(key, ' ') < 2
                       && !key.starts_with(' ') && !key.starts_with("- ");
    return isKey ? key : std::string_view();
}

bool isUsualKey(std::string_view key)
{
    constexpr auto keys =
        std::to_array<std::string_view>({"type", "id", "title", "description", "tags", "aliases", "sources", "author",
                                         "date", "created", "updated", "created_at", "updated_at", "timestamp"});
    return std::ranges::count(keys, key) > 0;
}

std::optional<std::size_t> findZeros(std::string_view bytes)
{
    const auto first = bytes.find('\0');
    if (first == npos || looksLikeUtf16(bytes))
        return std::nullopt;
    if (const auto run = bytes.find(std::string_view("\0\0\0\0", 4), first); run != npos)
        return run;
    return bytes.ends_with('\0') ? std::optional(bytes.find_last_not_of('\0') + 1) : std::nullopt;
}

Parts splitPage(std::string_view bytes, Dialect dialect)
{
    if (looksLikeUtf16(bytes))
        return {.fault = Fault{Cause::Utf16}};
    const auto start = bytes.size() - withoutBom(bytes).size();
    auto parts = dialect == Dialect::Pk ? splitAsPk(bytes, start) : splitByLines(bytes, start, dialect);
    const bool isEmpty = parts.fault && parts.fault->cause == Cause::Empty;
    if (const auto zeros = isEmpty ? std::nullopt : findZeros(bytes))
        parts.fault = Fault{Cause::Zeros, *zeros};
    else if (const auto invalid = firstInvalidUtf8(bytes))
        parts.fault = Fault{Cause::InvalidUtf8, *invalid, {}, std::string(bytes.substr(*invalid, 1))};
    else if (bytes.substr(start).starts_with("---\r") && !bytes.contains('\n') && bytes.contains("\r---"))
        parts.fault = Fault{Cause::LineEndings};
    else if (start > 0 && dialect != Dialect::Markdown && !parts.fault)
        parts.fault = Fault{Cause::ByteOrderMark};
    return parts;
}

bool isConflictMarker(std::string_view line)
{
    line = trimmedEnd(line);
    if (line.size() < 7 || (line.size() > 7 && line[7] != ' ') || !std::string_view("<|=>").contains(line[0]))
        return false;
    return line.substr(0, 7).find_first_not_of(line[0]) == npos;
}

std::optional<std::size_t> findConflictMarkers(std::string_view text)
{
    if (!text.contains("<<<<<<<"))
        return std::nullopt;
    std::optional<std::size_t> opening;
    bool inCode = false;
    for (const auto line : linesOf(text)) {
        if (!opening && (trimmedStart(line).starts_with("```") || trimmedStart(line).starts_with("~~~")))
            inCode = !inCode;
        if (inCode || !isConflictMarker(line))
            continue;
        if (line.starts_with('<') && !opening)
            opening = static_cast<std::size_t>(line.data() - text.data());
        if (line.starts_with('>') && opening)
            return opening;
    }
    return std::nullopt;
}

bool opensWithFrontmatter(std::string_view text)
{
    if (!text.starts_with(fence) || trimmedEnd(lineAt(text, 0)) != fence)
        return false;
    const auto first = nextLineStart(text, 0);
    for (auto start = first; start < text.size(); start = nextLineStart(text, start)) {
        const auto line = lineAt(text, start);
        if (start > first && trimmedEnd(line) == fence)
            return true;
        const bool continues = start > first && (line.empty() || line.starts_with(' ') || line.starts_with("- "));
        if (keyOf(line).empty() && !continues)
            return false;
    }
    return false;
}

std::optional<std::string> rawField(std::string_view bytes, std::string_view key)
{
    constexpr std::size_t searchedBytes = 64 * std::size_t{1024};
    std::string text(withoutBom(bytes).substr(0, searchedBytes));
    // Dropping NUL makes the ASCII of a UTF-16 file legible.
    std::erase(text, '\0');
    for (const auto line : linesOf(text)) {
        if (!line.starts_with(key) || !line.substr(key.size()).starts_with(':'))
            continue;
        auto value = trimmed(line.substr(key.size() + 1));
        if (value.starts_with('"') || value.starts_with('\''))
            value = value.substr(1, value.find(value.front(), 1) - 1);
        return std::string(value);
    }
    return std::nullopt;
}

} // namespace bindery::wiki
