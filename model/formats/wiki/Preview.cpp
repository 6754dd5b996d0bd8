#include "model/formats/wiki/Preview.h"

#include "model/formats/wiki/MarkdownBounds.h"
#include "model/formats/wiki/PreviewMarks.h"
#include "model/io/Text.h"

#include <md4c-html.h>

namespace bindery::wiki {
namespace {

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

/// Makes the HTML of a preview from that of md4c.
class Rewriter
{
public:
    Rewriter(const PreviewSource& source, const std::vector<std::string>& pieces)
        : m_source(source)
        , m_pieces(pieces)
    {
    }

    /// With raw HTML off, md4c escapes every "<" of the page, so each one that is left opens a tag of its own making.
    std::string run(std::string_view rest)
    {
        Nesting nesting;
        for (auto open = rest.find('<'); open != std::string_view::npos; open = rest.find('<')) {
            addText(rest.substr(0, open));
            const auto tag = rest.substr(open, rest.find('>', open) - open + 1);
            rest.remove_prefix(open + tag.size());
            if (nesting.admits(tag))
                addTag(tag, rest);
        }
        addText(rest);
        for (const auto* empty : {"<p></p>", "<p>\n</p>"})
            m_html = replaced(m_html, empty, "");
        return std::move(m_html);
    }

private:
    void addText(std::string_view text)
    {
        while (true) {
            const auto mark = text.find(markStart);
            const auto start = std::min(mark, text.substr(0, mark).find(calloutStart));
            const auto end = text.find(markEnd, start);
            addPlainText(text.substr(0, start));
            if (end == std::string_view::npos)
                return;
            bool isPiece = false;
            const auto number = fromUtf8Lossy(Span{start + markStart.size(), end}.in(text)).toULong(&isPiece);
            m_html += isPiece && number < m_pieces.size() ? m_pieces[number] : "";
            text.remove_prefix(end + markEnd.size());
        }
    }

    void addPlainText(std::string_view text)
    {
        // md4c also puts a line feed between blocks.
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool followsBlock =
                m_html.ends_with("<p>") || m_html.ends_with("</table>") || m_html.ends_with("<br />");
            const bool breaks = text[at] == '\n' && m_source.keeper.breaksLines && m_isInText && !followsBlock
                                && (at + 1 < text.size() || m_isInParagraph);
            m_html += breaks ? std::string_view("<br>") : text.substr(at, 1);
        }
    }

    /// `rest` is what follows the tag.
    void addTag(std::string_view tag, std::string_view rest)
    {
        noteBlock(tag);
        if (tag.starts_with("<a ")) {
            m_html +=
                openingOfLink(m_source.referenceFor(unescaped(attributeOf(tag, "href")), LinkSyntax::Markdown, false));
        } else if (tag.starts_with("<img ")) {
            const auto reference = m_source.referenceFor(unescaped(attributeOf(tag, "src")), LinkSyntax::Image, true);
            const auto description = attributeOf(tag, "alt");
            m_html += htmlOfEmbed(reference, description.contains(markStart) ? "" : description);
        } else if (tag == "<blockquote>") {
            const auto style = rest.starts_with("\n<p>") ? calloutAt(rest.substr(4)) : std::string_view();
            m_html += openBox(style.empty() ? "quote" : style);
        } else if (tag == "<p>" && !calloutAt(rest).empty()) {
            m_html += "<p class=\"" + std::string(calloutAt(rest)) + "\">";
        } else if (tag == "</blockquote>") {
            m_html += closeBox;
        } else if (tag == "<pre>") {
            m_html += openBox("code") + "<pre>";
        } else if (tag == "</code>" && rest.starts_with("</pre>")) {
            // The line feed that ends the last line would show as an empty one.
            if (m_html.ends_with('\n'))
                m_html.pop_back();
            m_html += tag;
        } else if (tag == "</pre>") {
            m_html.append(tag).append(closeBox);
        } else {
            m_html += tag == "<table>" ? "<table class=\"grid\">" : tag;
        }
    }

    void noteBlock(std::string_view tag)
    {
        if (tag == "<p>" || tag == "<li>") {
            m_isInText = true;
            m_isInParagraph = tag == "<p>";
        } else if (tag == "</p>" || tag == "</li>" || tag == "<pre>" || tag == "<blockquote>" || tag.starts_with("<ul")
                   || tag.starts_with("<ol")) {
            m_isInText = false;
        }
    }

    /// The style of the callout whose title this text starts with, or "".
    static std::string_view calloutAt(std::string_view text)
    {
        return text.starts_with(calloutStart) ? Span{calloutStart.size(), text.find(markEnd)}.in(text)
                                              : std::string_view();
    }

    /// Qt gives a padding and a border only to the cell of a table.
    static std::string openBox(std::string_view style)
    {
        return R"(<table class="box" width="100%"><tr><td class=")" + std::string(style) + "\">";
    }

    static constexpr std::string_view closeBox = "</td></tr></table>";

    const PreviewSource& m_source;
    const std::vector<std::string>& m_pieces;
    std::string m_html;
    bool m_isInText = false;
    bool m_isInParagraph = false;
};

} // namespace

std::string renderPreview(const PreviewSource& source)
{
    constexpr unsigned flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_PERMISSIVEURLAUTOLINKS;
    auto bounded = withinBounds(source.markdown).value_or(std::string(source.markdown));
    if (expandsTooMuch(bounded, flags))
        return "<pre>" + escapedHtml(source.markdown) + "</pre>";
    const auto marked = markNoteSyntax(std::move(bounded), source);
    std::string rendered;
    md_html(
        marked.markdown.data(), static_cast<MD_SIZE>(marked.markdown.size()),
        [](const MD_CHAR* text, MD_SIZE size, void* out) { static_cast<std::string*>(out)->append(text, size); },
        &rendered, flags, 0);
    return Rewriter(source, marked.pieces).run(rendered);
}

} // namespace bindery::wiki
