#include "model/formats/wiki/HtmlTags.h"

#include "model/formats/wiki/PreviewMarks.h"
#include "model/io/Text.h"

namespace bindery::wiki {
namespace {

bool isAmong(std::string_view list, const std::string& name)
{
    return !name.empty() && list.contains(' ' + name + ' ');
}

std::string attributeIn(std::string_view tag, const std::string& name)
{
    const auto start = tag.find(name + '=');
    if (start == npos || start + name.size() + 1 == tag.size())
        return {};
    const auto value = tag.substr(start + name.size() + 1);
    const bool isQuoted = value.front() == '"' || value.front() == '\'';
    return std::string(isQuoted ? value.substr(1, value.find(value.front(), 1) - 1)
                                : value.substr(0, value.find_first_of(" >")));
}

std::optional<std::string> htmlOfTag(std::string_view tag, int& depth, const ReferenceFor& referenceFor)
{
    constexpr int deepest = 32;
    const bool closes = tag.starts_with("</");
    const auto rest = tag.substr(closes ? 2 : 1);
    auto name = lowercased(rest.substr(0, rest.find_first_of(" \t\r\n/>")));
    if (name == "br")
        return "<br>";
    if (isAmong(" img iframe video audio source ", name)) {
        const auto address = attributeIn(tag, "src");
        if (address.empty())
            return "";
        const auto description = name == "img" ? attributeIn(tag, "alt") + '|' + attributeIn(tag, "width") : address;
        return htmlOfEmbed(
            referenceFor(address, LinkSyntax::Image, name == "img"),
            escapedHtml(description.ends_with('|') ? description.substr(0, description.size() - 1) : description));
    }
    if (isAmong(" span div p details figure figcaption center font picture section small abbr ", name))
        return "";
    if (isAmong(" h1 h2 h3 h4 h5 h6 summary ", name))
        name = "b";
    else if (name == "kbd")
        name = "code";
    if (!isAmong(" a b i u s em strong del ins sub sup code mark table tr td th ul ol li ", name))
        return isAmong(" thead tbody ", name) ? std::optional("") : std::nullopt;
    if (closes ? depth == 0 : depth == deepest)
        return "";
    depth += closes ? -1 : 1;
    if (name == "mark")
        return closes ? "</span>" : "<span class=\"mark\">";
    if (const auto address = attributeIn(tag, "href"); name == "a" && !address.empty())
        return openingOfLink(referenceFor(address, LinkSyntax::Markdown, false));
    return (closes ? "</" : "<") + name + (name == "table" && !closes ? " class=\"grid\">" : ">");
}

} // namespace

std::vector<std::pair<Span, std::string>> findHtmlTags(std::string_view prose, const ReferenceFor& referenceFor)
{
    constexpr std::size_t longestTag = 2000;
    std::vector<std::pair<Span, std::string>> tags;
    int depth = 0;
    bool closesComments = true;
    for (auto open = prose.find('<'); open != npos; open = prose.find('<', open + 1)) {
        if (open > 0 && (prose[open - 1] == '\\' || prose[open - 1] == '('))
            continue;
        if (closesComments && prose.substr(open).starts_with("<!--")) {
            const auto close = prose.find("-->", open);
            closesComments = close != npos;
            if (closesComments)
                open = tags.emplace_back(Span{open, close + 3}, "").first.end - 1;
            continue;
        }
        const auto size = prose.substr(open + 1, longestTag).find_first_of("<>");
        if (size == npos || prose[open + 1 + size] != '>')
            continue;
        const Span span{open, open + size + 2};
        if (auto html = htmlOfTag(span.in(prose), depth, referenceFor))
            tags.emplace_back(span, std::move(*html));
    }
    return tags;
}

} // namespace bindery::wiki
