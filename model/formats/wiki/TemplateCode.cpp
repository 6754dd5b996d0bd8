#include "model/formats/wiki/TemplateCode.h"

#include "model/codecs/Yaml.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <algorithm>
#include <array>

namespace bindery::wiki {
namespace {

struct Syntax {
    std::string_view opening;
    std::string_view closing;
};

constexpr auto syntaxes = std::to_array<Syntax>(
    {{"<%", "%>"}, {"{{", "}}"}, {"{%", "%}"}, {"{#", "#}"}, {"<?", "?>"}, {"[%", "%]"}, {"${", "}"}, {"#{", "}"}});

bool isInTemplateFolder(std::string_view path)
{
    constexpr auto words =
        std::to_array<std::string_view>({"templates", "templater", "archetypes", "scaffolds", "vorlagen", "plantillas",
                                         "modèles", "modelos", "шаблоны", "模板", "模版", "テンプレート", "템플릿"});
    const auto folder = lowercased(parentOf(path));
    return std::ranges::any_of(words, [&](std::string_view word) { return folder.contains(word); })
           || nameOf(folder) == "template" || nameOf(folder) == "_template";
}

/// Only a template has these. Other code in frontmatter is as likely a mistake, since site generators do not run it.
bool isOfANoteTaker(std::string_view code)
{
    constexpr auto starts =
        std::to_array<std::string_view>({"<%", "{{date", "{{time", "{{title", "{{value", "{{vdate", "{{name"});
    const auto lower = lowercased(code);
    return std::ranges::any_of(starts, [&](std::string_view start) { return lower.starts_with(start); });
}

/// The text with a plain word for each piece of code. Code on lines of its own is a statement, and leaves nothing.
std::string filledIn(std::string_view text, const std::vector<std::string_view>& pieces)
{
    std::string filled;
    std::size_t at = 0;
    for (const auto piece : pieces) {
        const auto begin = static_cast<std::size_t>(piece.data() - text.data());
        filled += text.substr(at, begin - at);
        at = begin + piece.size();
        const auto before = text.substr(0, begin).find_last_not_of(" \t");
        const auto after = text.find_first_not_of(" \t\r", at);
        const bool standsAlone = (before == npos || text[before] == '\n') && (after == npos || text[after] == '\n');
        filled += standsAlone ? "" : "x";
    }
    return filled.append(text.substr(at));
}

} // namespace

std::vector<std::string_view> findTemplateCode(std::string_view text)
{
    std::vector<std::string_view> pieces;
    // Searching again for a closing that is known to be missing would take quadratic time.
    std::array<bool, syntaxes.size()> isNeverClosed{};
    for (std::size_t at = 0; at < text.size();) {
        const auto* syntax = std::ranges::find_if(
            syntaxes, [&](const Syntax& candidate) { return text.substr(at).starts_with(candidate.opening); });
        if (syntax == syntaxes.end()) {
            ++at;
            continue;
        }
        auto& isOpen = isNeverClosed.at(static_cast<std::size_t>(syntax - syntaxes.begin()));
        const auto closing = isOpen ? npos : text.find(syntax->closing, at + syntax->opening.size());
        isOpen = closing == npos;
        const auto end = isOpen ? nextLineStart(text, at) : closing + syntax->closing.size();
        pieces.push_back(trimmedEnd(text.substr(at, end - at)));
        at = end;
    }
    return pieces;
}

bool isTemplate(std::string_view path, std::string_view frontmatter)
{
    const auto pieces = findTemplateCode(frontmatter);
    // A template that people fill in by hand has blanks like "<title>".
    if (isInTemplateFolder(path))
        return !pieces.empty() || frontmatter.find('>', frontmatter.find('<')) != npos;
    if (std::ranges::none_of(pieces, isOfANoteTaker))
        return false;
    const auto filled = filledIn(frontmatter, pieces);
    return !Yaml(filled, 0).fault();
}

} // namespace bindery::wiki
