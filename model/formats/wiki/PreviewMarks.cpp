#include "model/formats/wiki/PreviewMarks.h"

#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/HtmlTags.h"
#include "model/formats/wiki/Outline.h"
#include "model/io/Text.h"

#include <algorithm>
#include <array>
#include <map>

namespace bindery::wiki {
namespace {

std::string_view styleOfCallout(const std::string& type)
{
    constexpr auto styles = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"good", " tip hint important success check done "},
        {"warning", " question help faq warning caution attention "},
        {"bad", " failure fail missing danger error bug "},
        {"plain", " example quote cite "},
    });
    const auto* found =
        std::ranges::find_if(styles, [&](const auto& style) { return style.second.contains(' ' + type + ' '); });
    return found != styles.end() ? found->first : "note";
}

class Marker
{
public:
    Marker(std::string text, const PreviewSource& source)
        : m_source(source)
        , m_text(std::move(text))
        , m_prose(proseOf(m_text, 0, false))
    {
    }

    MarkedText run()
    {
        if (m_source.keeper.hasNoteSyntax) {
            for (const auto comment : findComments(m_prose))
                replace(comment, {});
        }
        for (const auto& [span, html] : findHtmlTags(m_prose, m_source.referenceFor))
            replace(span, html.empty() ? "" : markFor(html));
        maskAddresses();
        if (m_source.keeper.hasNoteSyntax)
            markMaths();
        for (const auto& link : findWikilinks(m_prose, m_source.keeper))
            markWikilink(link);
        markLines();
        markFootnotes();
        markHighlights();

        std::ranges::stable_sort(m_edits, std::less(),
                                 [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
        std::size_t done = 0;
        for (const auto& [span, text] : m_edits) {
            if (span.begin < done)
                continue;
            m_marked.markdown.append(m_text, done, span.begin - done).append(text);
            done = span.end;
        }
        m_marked.markdown.append(m_text, done);
        return std::move(m_marked);
    }

private:
    struct Edit {
        Span span;
        std::string text;
    };

    std::string markFor(std::string html)
    {
        m_marked.pieces.push_back(std::move(html));
        return std::string(markStart).append(std::to_string(m_marked.pieces.size() - 1)).append(markEnd);
    }

    void replace(Span span, std::string text)
    {
        mask(m_prose, span);
        m_edits.push_back({span, std::move(text)});
    }

    void insert(std::size_t at, std::string html) { m_edits.push_back({{at, at}, markFor(std::move(html))}); }

    std::string anchorFor(int line) const
    {
        return m_source.firstLine == 0 ? ""
                                       : "<a name=\"line-" + std::to_string(m_source.firstLine + line - 1) + "\"></a>";
    }

    /// A mark in one would lead it astray.
    void maskAddresses()
    {
        for (const std::string_view opening : {"](", "://"}) {
            for (auto at = m_prose.find(opening); at != npos; at = m_prose.find(opening, at + 1)) {
                const auto begin = at + opening.size();
                if (!std::string_view(m_prose).substr(begin).starts_with("[["))
                    mask(m_prose, {begin, std::min(m_prose.find_first_of(" \n)]|#", begin), m_prose.size())});
            }
        }
    }

    void markMaths()
    {
        for (const auto span : findMaths(m_prose)) {
            const std::size_t marks = span.in(m_text).starts_with("$$") ? 2 : 1;
            const auto formula = trimmed(Span{span.begin + marks, span.end - marks}.in(m_text));
            replace(span, markFor("<span class=\"maths\">" + replaced(escapedHtml(formula), "\n", "<br>") + "</span>"));
        }
    }

    void markWikilink(Wikilink link)
    {
        // Logseq writes [label]([[page]]).
        const auto before = std::string_view(m_prose).substr(0, link.whole.begin);
        if (const auto open = before.ends_with("](") ? before.rfind('[') : npos;
            open != npos && m_prose[link.whole.end] == ')' && !before.substr(open).contains('\n'))
            link = {{open, link.whole.end + 1}, link.target, {open + 1, link.whole.begin - 2}};
        const std::string target(link.target.in(m_text));
        const auto reference = m_source.referenceFor(target, LinkSyntax::Wiki, link.isEmbed);
        const auto parts = TargetParts::of(target, LinkSyntax::Wiki, m_source.keeper);
        auto name =
            m_source.keeper.labelComesFirst && !reference.title.empty() ? reference.title : std::string(parts.name);
        for (const auto anchor : parts.anchors)
            name.append(name.empty() ? "" : " › ").append(anchor);

        if (reference.isImage) {
            replace(link.whole, markFor(htmlOfEmbed(reference, escapedHtml(link.label.in(m_text)))));
        } else if (reference.html) {
            replace(link.whole, markFor(R"(<table class="box" width="100%"><tr><td class="embed"><p class="origin">)"
                                        + openingOfLink(reference) + escapedHtml(name) + "</a></p>" + *reference.html
                                        + "</td></tr></table>"));
        } else if (link.label.size() == 0 || link.isEmbed) {
            replace(link.whole, markFor(openingOfLink(reference) + escapedHtml(name) + "</a>"));
        } else {
            replace({link.whole.begin, link.label.begin}, markFor(openingOfLink(reference)));
            replace({link.label.end, link.whole.end}, markFor("</a>"));
        }
    }

    void markLines()
    {
        for (const auto& heading : m_source.firstLine > 0 ? findHeadings(m_text, 0) : std::vector<Heading>())
            insert(heading.text.begin, anchorFor(heading.line));
        int number = 1;
        for (std::size_t start = 0; start < m_prose.size(); start = nextLineStart(m_prose, start), ++number) {
            const std::string line(lineAt(m_prose, start));
            const auto first = textStartOf(line);
            const auto marks = std::string_view(line).substr(0, first);
            const auto text = std::string_view(line).substr(first);
            if (const auto caret = m_source.keeper.hasNoteSyntax ? findBlockId(line) : std::nullopt)
                replace({start + *caret, start + line.size()}, *caret == first ? "" : markFor(anchorFor(number)));
            if (text.starts_with("[!") && trimmedEnd(marks).ends_with('>'))
                markCallout(start + first, text);
            else if (text.contains('|') && text.contains('-') && text.find_first_not_of("|-: \t") == npos)
                // md4c wants three dashes under each heading of a table, and others take one.
                replace({start + first, start + line.size()}, replaced(text, "-", "---"));
            else if (marks.find_first_not_of(" \t>") != npos
                     && (text.starts_with("[ ] ") || lowercased(text.substr(0, 4)) == "[x] "))
                replace({start + first, start + first + 3}, text[1] == ' ' ? "☐" : "☑");
            else if (const auto close = text.find("]:");
                     text.starts_with("[^") && close != npos && !text.substr(0, close).contains(']'))
                m_footnotes.try_emplace(std::string(text.substr(0, close + 1)),
                                        Footnote{{start + first, start + first + close + 2}, number});
        }
    }

    void markCallout(std::size_t at, std::string_view text)
    {
        const auto close = text.find(']');
        if (close == npos)
            return;
        auto type = lowercased(text.substr(2, std::min(close, text.find('|')) - 2));
        const auto titleStart =
            std::min(text.find_first_not_of(" \t", close + (text.substr(close + 1).find_first_of("+-") == 0 ? 2 : 1)),
                     text.size());
        auto opening = std::string(calloutStart).append(styleOfCallout(type)).append(markEnd);
        if (titleStart == text.size() && !type.empty()) {
            type.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(type.front())));
            opening += markFor(escapedHtml(type));
        }
        replace({at, at + titleStart}, opening);
        insert(at + std::max(trimmedEnd(text).size(), titleStart), "</p><p>");
    }

    /// They are numbered in the order of their first use, and each stays where its author put it.
    void markFootnotes()
    {
        int count = 0;
        for (const auto& [name, footnote] : m_footnotes)
            mask(m_prose, footnote.span);
        for (auto open = m_prose.find("[^"); open != npos && !m_footnotes.empty();
             open = m_prose.find("[^", open + 1)) {
            constexpr std::size_t longest = 100;
            const auto size = std::string_view(m_prose).substr(open, longest).find(']') + 1;
            const auto found = m_footnotes.find(m_prose.substr(open, size));
            if (found == m_footnotes.end())
                continue;
            auto& footnote = found->second;
            footnote.number = footnote.number > 0 ? footnote.number : ++count;
            const auto url =
                m_source.firstLine > 0 ? "line:" + std::to_string(m_source.firstLine + footnote.line - 1) : "";
            replace({open, open + size},
                    markFor("<sup>" + openingOfLink({url}) + '[' + std::to_string(footnote.number) + "]</a></sup>"));
        }
        for (const auto& [name, footnote] : m_footnotes) {
            const auto label = footnote.number > 0 ? '[' + std::to_string(footnote.number) + ']' : escapedHtml(name);
            const bool isIndented = footnote.span.begin != lineStart(m_text, footnote.span.begin);
            replace(footnote.span,
                    (isIndented ? "" : "\n") + markFor(anchorFor(footnote.line) + "<sup>" + label + "</sup>"));
        }
    }

    void markHighlights()
    {
        const auto isEdge = [&](std::size_t at) {
            return at >= m_prose.size() || std::string_view(" =\r\n").contains(m_prose[at]);
        };
        for (auto open = m_prose.find("=="); open != npos && m_source.keeper.hasNoteSyntax;
             open = m_prose.find("==", open + 2)) {
            const auto close = isEdge(open + 2) ? npos : m_prose.find_first_of("=\n", open + 2);
            if (close == npos || m_prose.compare(close, 2, "==") != 0 || isEdge(close - 1))
                continue;
            replace({open, open + 2}, markFor("<span class=\"mark\">"));
            replace({close, close + 2}, markFor("</span>"));
        }
    }

    struct Footnote {
        Span span;
        int line = 0;
        int number = 0;
    };

    const PreviewSource& m_source;
    std::string m_text;
    std::string m_prose;
    std::vector<Edit> m_edits;
    /// By their references, such as "[^1]".
    std::map<std::string, Footnote> m_footnotes;
    MarkedText m_marked;
};

} // namespace

MarkedText markNoteSyntax(std::string text, const PreviewSource& source)
{
    for (const auto mark : {markStart, markEnd, calloutStart})
        text = replaced(text, mark, "\uFFFD");
    return Marker(std::move(text), source).run();
}

std::string escapedHtml(std::string_view text)
{
    return replaced(replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string openingOfLink(const PreviewReference& reference)
{
    if (reference.url.empty())
        return "<a>";
    return std::string(reference.isBroken ? "<a class=\"broken\"" : "<a") + " href=\"" + reference.url + "\">";
}

std::string htmlOfEmbed(const PreviewReference& reference, std::string_view description)
{
    constexpr std::size_t mostDigits = 4;
    const auto bar = description.rfind('|');
    const auto size = trimmed(description.substr(bar + 1));
    const auto width = size.substr(0, size.find('x'));
    const bool hasWidth = !width.empty() && width.size() <= mostDigits && isDigits(width);
    if (reference.isImage)
        return "<img src=\"" + reference.url + (hasWidth ? '?' + std::string(width) : "") + "\">";
    if (hasWidth)
        description = description.substr(0, bar == npos ? 0 : bar);
    return openingOfLink(reference) + '[' + std::string(description.empty() ? "image" : description) + "]</a>";
}

} // namespace bindery::wiki
