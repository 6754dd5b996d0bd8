#include "model/formats/wiki/HiddenBlock.h"

#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/TemplateCode.h"

#include <algorithm>
#include <array>

namespace bindery::wiki {
namespace {

constexpr std::string_view dashes = "---";

/// The run of three or more backticks or tildes that starts the line, or "".
std::string_view codeFenceOf(std::string_view line)
{
    if (!line.starts_with("```") && !line.starts_with("~~~"))
        return {};
    return line.substr(0, line.find_first_not_of(line.front()));
}

bool mayHoldAPage(std::string_view language)
{
    constexpr auto languages =
        std::to_array<std::string_view>({"", "yaml", "yml", "markdown", "md", "mdx", "frontmatter", "text"});
    return std::ranges::count(languages, lowercased(trimmed(language))) > 0;
}

std::size_t skipEmptyLines(std::string_view text, std::size_t at)
{
    while (at < text.size() && trimmed(lineAt(text, at)).empty())
        at = nextLineStart(text, at);
    return at;
}

struct Fields {
    /// Where the line starts that ends them.
    std::size_t end = 0;
    std::size_t usualKeys = 0;
};

/// The "key: value" lines from `start`, if dashes or a code fence end them.
std::optional<Fields> readFields(std::string_view text, std::size_t start)
{
    Fields fields;
    bool hasKey = false;
    for (auto at = start; at < text.size(); at = nextLineStart(text, at)) {
        const auto line = lineAt(text, at);
        if (trimmedEnd(line) == dashes || !codeFenceOf(line).empty())
            return hasKey ? std::optional(Fields{at, fields.usualKeys}) : std::nullopt;
        const auto key = keyOf(line);
        const bool continues = hasKey && line.find_first_of(" \t-]}") == 0;
        if (key.empty() && !continues && !line.empty() && !line.starts_with('#'))
            return std::nullopt;
        hasKey = hasKey || !key.empty();
        fields.usualKeys += isUsualKey(key) ? 1U : 0U;
    }
    return std::nullopt;
}

/// The line that closes the wrapper: the first after the block, or else the last, if the page's own code pairs up.
std::string_view findCloser(std::string_view rest, std::string_view fence)
{
    if (const auto first = lineAt(rest, skipEmptyLines(rest, 0)); trimmedEnd(first) == fence)
        return first;
    std::string_view last;
    std::size_t count = 0;
    for (const auto line : linesOf(rest)) {
        if (line.starts_with(fence)) {
            last = line;
            ++count;
        }
    }
    return count % 2 == 1 && trimmedEnd(last) == fence ? last : std::string_view();
}

std::optional<HiddenBlock> readFenced(std::string_view text, std::size_t at)
{
    const auto opener = lineAt(text, at);
    const auto fence = codeFenceOf(opener);
    auto start = skipEmptyLines(text, nextLineStart(text, at));
    const bool hasDashes = trimmedEnd(lineAt(text, start)) == dashes;
    start = hasDashes ? nextLineStart(text, start) : start;
    const auto fields = mayHoldAPage(opener.substr(fence.size())) ? readFields(text, start) : std::nullopt;
    // Without dashes it is more likely a piece of some configuration, so it must look the part.
    if (!fields || fields->usualKeys < (hasDashes ? 1U : 2U))
        return std::nullopt;
    const auto lastLine = lineAt(text, fields->end);
    const auto rest = text.substr(nextLineStart(text, fields->end));
    return HiddenBlock{.cause = Cause::FencedFrontmatter,
                       .stray = trimmed(text.substr(0, at)),
                       .opener = opener,
                       .closer = trimmedEnd(lastLine) == dashes ? findCloser(rest, fence) : lastLine,
                       .yaml = text.substr(start, fields->end - start),
                       .rest = rest};
}

/// `at` is where the opening dashes stand.
std::optional<HiddenBlock> readLate(std::string_view text, std::size_t at, Dialect dialect)
{
    const auto start = nextLineStart(text, at);
    const auto fields = readFields(text, start);
    if (!fields || trimmedEnd(lineAt(text, fields->end)) != dashes)
        return std::nullopt;
    const auto stray = trimmed(text.substr(0, at));
    if (fields->usualKeys == 0 && (!stray.empty() || dialect == Dialect::Markdown))
        return std::nullopt;
    // The code at the top of a template leaves nothing behind.
    if (dialect == Dialect::Markdown && !findTemplateCode(stray).empty())
        return std::nullopt;
    return HiddenBlock{.cause = stray.empty() ? Cause::LateFence : Cause::StrayLine,
                       .stray = stray,
                       .yaml = text.substr(start, fields->end - start),
                       .rest = text.substr(nextLineStart(text, fields->end))};
}

std::optional<HiddenBlock> search(std::string_view text, Dialect dialect)
{
    // Where frontmatter is optional, a block further down is more likely an example or a slide.
    const bool isRequired = dialect == Dialect::Pk || dialect == Dialect::Okf;
    const std::size_t mostStrayLines = isRequired ? 10 : 2;
    std::size_t strayLines = 0;
    for (auto at = skipEmptyLines(text, 0); at < text.size() && strayLines <= mostStrayLines;
         at = skipEmptyLines(text, nextLineStart(text, at)), ++strayLines) {
        const auto line = trimmedEnd(lineAt(text, at));
        if (isConflictMarker(line))
            return std::nullopt;
        // After a heading or a longer text, fenced frontmatter is an example.
        const bool followsRemark = isRequired && strayLines == 1 && !trimmedStart(text).starts_with('#');
        if (!codeFenceOf(line).empty())
            return strayLines == 0 || followsRemark ? readFenced(text, at) : std::nullopt;
        if (!line.ends_with(dashes) || line.ends_with("----"))
            continue;
        if (auto block = readLate(text, at + line.size() - dashes.size(), dialect))
            return block;
    }
    return std::nullopt;
}

} // namespace

std::string HiddenBlock::uncovered(bool keepsStray) const
{
    const std::string ending(lineEndingOf(yaml));
    std::string body(rest);
    if (!closer.empty() && closer.data() >= rest.data()) {
        const auto at = static_cast<std::size_t>(closer.data() - rest.data());
        body.erase(at, nextLineStart(rest, at) - at);
    }
    if (keepsStray && !stray.empty())
        body.insert(0, ending + std::string(stray) + ending + (body.empty() || body.starts_with(ending) ? "" : ending));
    return "---" + ending + std::string(yaml) + "---" + ending + body;
}

std::optional<HiddenBlock> findHiddenBlock(std::string_view bytes, Dialect dialect)
{
    const auto text = withoutBom(bytes);
    auto block = search(text, dialect);
    if (block && block->cause != Cause::LateFence)
        block->offset =
            static_cast<std::size_t>((block->opener.empty() ? block->stray : block->opener).data() - bytes.data());
    return block;
}

} // namespace bindery::wiki
