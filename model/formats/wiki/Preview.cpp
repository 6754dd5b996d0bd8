#include "model/formats/wiki/Preview.h"

#include "model/formats/wiki/MarkdownBounds.h"
#include "model/io/Text.h"

#include <md4c-html.h>

namespace bindery::wiki {
namespace {

/// Stands for the "!" of "![[embed]]", which md4c would take for the start of an image. U+FDD0 is no character.
constexpr std::string_view embedMark = "\uFDD0";

std::string_view attributeOf(std::string_view tag, const std::string& name)
{
    const auto start = tag.find(' ' + name + "=\"");
    if (start == std::string_view::npos)
        return {};
    const auto value = tag.substr(start + name.size() + 3);
    return value.substr(0, value.find('"'));
}

std::string unescaped(std::string_view html)
{
    return replaced(replaced(replaced(replaced(html, "&quot;", "\""), "&lt;", "<"), "&gt;", ">"), "&amp;", "&");
}

std::string anchor(const PreviewReference& reference)
{
    if (reference.url.empty())
        return "<a>";
    return std::string(reference.isBroken ? "<a class=\"broken\"" : "<a") + " href=\"" + reference.url + "\">";
}

std::string image(const PreviewReference& reference, std::string_view description)
{
    if (reference.isImage)
        return "<img src=\"" + reference.url + "\">";
    return anchor(reference) + '[' + std::string(description.empty() ? "image" : description) + "]</a>";
}

/// Says which tags are nested too deeply to be shown. Qt's time for a document grows much faster than its depth.
class Nesting
{
public:
    bool admits(std::string_view tag)
    {
        constexpr std::size_t deepest = 32;
        if (tag.starts_with("</"))
            return m_depth-- <= deepest;
        const bool isVoid = tag.starts_with("<img") || tag.starts_with("<br") || tag.starts_with("<hr");
        return isVoid || ++m_depth <= deepest;
    }

private:
    std::size_t m_depth = 0;
};

std::string asPlainText(std::string_view text)
{
    return "<pre>" + fromUtf8Lossy(text).toHtmlEscaped().toStdString() + "</pre>";
}

} // namespace

std::string renderPreview(std::string_view markdown, const ReferenceFor& referenceFor)
{
    constexpr unsigned flags =
        MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_WIKILINKS | MD_FLAG_PERMISSIVEURLAUTOLINKS;
    auto marked = replaced(markdown, "![[", std::string(embedMark) + "[[");
    if (auto bounded = withinBounds(marked))
        marked = std::move(*bounded);
    if (expandsTooMuch(marked, flags))
        return asPlainText(markdown);
    std::string rendered;
    md_html(
        marked.data(), static_cast<MD_SIZE>(marked.size()),
        [](const MD_CHAR* text, MD_SIZE size, void* out) { static_cast<std::string*>(out)->append(text, size); },
        &rendered, flags, 0);

    // With raw HTML off, md4c escapes every "<" of the page, so each one that is left opens a tag of its own making.
    std::string html;
    Nesting nesting;
    std::string_view rest = rendered;
    for (auto open = rest.find('<'); open != std::string_view::npos; open = rest.find('<')) {
        html += rest.substr(0, open);
        const auto tag = rest.substr(open, rest.find('>', open) - open + 1);
        rest.remove_prefix(open + tag.size());
        if (!nesting.admits(tag))
            continue;
        if (tag.starts_with("<a ")) {
            html += anchor(referenceFor(unescaped(attributeOf(tag, "href")), LinkSyntax::Markdown, false));
        } else if (tag.starts_with("<img ")) {
            html += image(referenceFor(unescaped(attributeOf(tag, "src")), LinkSyntax::Image, true),
                          attributeOf(tag, "alt"));
        } else if (tag.starts_with("<x-wikilink ")) {
            const bool embedded = html.ends_with(embedMark);
            const auto reference = referenceFor(unescaped(attributeOf(tag, "data-target")), LinkSyntax::Wiki, embedded);
            if (embedded)
                html.resize(html.size() - embedMark.size());
            html += reference.isImage ? image(reference, {}) + "<a>" : anchor(reference);
            if (reference.isImage)
                rest.remove_prefix(std::min(rest.find("</x-wikilink>"), rest.size()));
        } else if (tag == "</x-wikilink>") {
            html += "</a>";
        } else {
            html += tag;
        }
    }
    return replaced(html.append(rest), embedMark, "!");
}

} // namespace bindery::wiki
