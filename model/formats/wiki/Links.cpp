#include "model/formats/wiki/Links.h"

#include "model/formats/wiki/MarkdownBounds.h"
#include "model/io/Text.h"

#include <md4c.h>

#include <algorithm>
#include <cstring>
#include <functional>

namespace bindery::wiki {
namespace {

/// Gives the lines of offsets that mostly come in order.
class LineCounter
{
public:
    explicit LineCounter(std::string_view file)
        : m_file(file)
    {
    }

    int lineOf(std::size_t offset)
    {
        if (offset < m_counted) {
            m_counted = 0;
            m_line = 1;
        }
        // find() is vectorised, and std::count is not.
        const auto before = m_file.substr(0, offset);
        for (auto at = before.find('\n', m_counted); at != npos; at = before.find('\n', at + 1))
            ++m_line;
        m_counted = offset;
        return m_line;
    }

private:
    std::string_view m_file;
    std::size_t m_counted = 0;
    int m_line = 1;
};

/// Finds CommonMark's links and images.
class Collector
{
public:
    Collector(std::string_view file, std::vector<Link>& links)
        : m_file(file)
        , m_links(links)
        , m_lines(file)
    {
    }

    void parse(std::size_t offset)
    {
        const auto markdown = m_file.substr(offset);
        m_seen = offset;
        const auto ignoreBlock = [](MD_BLOCKTYPE, void*, void*) { return 0; };
        MD_PARSER parser{};
        parser.enter_block = parser.leave_block = ignoreBlock;
        parser.enter_span = [](MD_SPANTYPE, void*, void*) { return 0; };
        parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
            if (type == MD_SPAN_A)
                static_cast<Collector*>(self)->add(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href,
                                                   LinkSyntax::Markdown);
            else if (type == MD_SPAN_IMG)
                static_cast<Collector*>(self)->add(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src,
                                                   LinkSyntax::Image);
            return 0;
        };
        parser.text = [](MD_TEXTTYPE, const MD_CHAR* text, MD_SIZE, void* self) {
            auto& collector = *static_cast<Collector*>(self);
            collector.m_seen = collector.offsetOf(text).value_or(collector.m_seen);
            return 0;
        };
        md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this);
    }

private:
    /// md4c reports no positions, but the text that it hands over points into the input.
    std::optional<std::size_t> offsetOf(const char* text) const
    {
        if (std::less()(text, m_file.data()) || !std::less()(text, std::to_address(m_file.end())))
            return std::nullopt;
        return static_cast<std::size_t>(text - m_file.data());
    }

    /// md4c hands over a copy of a target that has an escape or an ampersand.
    std::size_t nextTargetOffset() const
    {
        constexpr std::size_t reach = 1000;
        const auto opening = m_file.substr(m_seen, reach).find("](");
        return opening == npos ? m_seen : std::min(m_file.find_first_not_of(" <", m_seen + opening + 2), m_file.size());
    }

    void add(const MD_ATTRIBUTE& attribute, LinkSyntax syntax)
    {
        const std::string_view target(attribute.text, attribute.size);
        // Logseq puts a wikilink or a block's id there.
        if (target.empty() || target.starts_with("[[") || target.starts_with("(("))
            return;
        if (m_links.empty())
            m_links.reserve(4);
        const auto offset = offsetOf(&target.front());
        m_links.push_back({replaced(target, "&amp;", "&"), m_lines.lineOf(m_seen),
                           static_cast<std::uint32_t>(offset ? *offset : nextTargetOffset()), syntax});
    }

    std::string_view m_file;
    std::vector<Link>& m_links;
    LineCounter m_lines;
    std::size_t m_seen = 0;
};

Link linkOf(const Wikilink& link, std::string_view file, LineCounter& lines)
{
    return {std::string(link.target.in(file)), lines.lineOf(link.target.begin),
            static_cast<std::uint32_t>(link.target.begin), LinkSyntax::Wiki};
}

/// Masks the comments and the maths, and drops the links that were found in them.
void hideNoteSyntax(std::string& prose, std::vector<Link>& links)
{
    for (const auto find : {findComments, findMaths}) {
        const auto spans = find(prose);
        for (const auto span : spans)
            mask(prose, span);
        std::erase_if(links, [&](const Link& link) {
            const auto around = std::ranges::upper_bound(spans, link.offset, std::less(), &Span::end);
            // A "$" in each of two targets makes no formula of what lies between.
            return around != spans.end() && around->begin < link.offset
                   && link.offset + link.target.size() < around->end;
        });
    }
}

/// CommonMark reads the footnote "[^1]: word" as the definition of a link to "word".
void dropFootnotes(std::vector<Link>& links, std::string_view markdown)
{
    std::vector<std::string_view> footnotes;
    for (const auto line : linesOf(markdown)) {
        if (line.starts_with("[^") && line.contains("]:"))
            footnotes.push_back(trimmed(line.substr(line.find("]:") + 2)));
    }
    std::ranges::sort(footnotes);
    std::erase_if(links, [&](const Link& link) {
        return !link.isRootLink() && std::ranges::binary_search(footnotes, std::string_view(link.target));
    });
}

/// Every link and every definition of one has a "]", and none goes on past an empty line. What follows that line
/// changes nothing before it.
std::size_t endOfLastLink(std::string_view text)
{
    const auto* last = static_cast<const char*>(::memrchr(text.data(), ']', text.size()));
    return last == nullptr ? 0 : text.find("\n\n", static_cast<std::size_t>(last - text.data()));
}

/// What the brackets of a text could start.
struct Brackets {
    bool link = false;
    bool wikilink = false;
    bool footnote = false;

    explicit Brackets(std::string_view text)
        : link(text.contains("](") || text.contains("]:"))
    {
        for (auto at = text.find('['); at != std::string_view::npos && at + 1 < text.size();
             at = text.find('[', at + 1)) {
            wikilink = wikilink || text[at + 1] == '[';
            footnote = footnote || text[at + 1] == '^';
        }
        wikilink = wikilink && text.contains("]]");
    }
};

/// What a site's shortcode or Liquid's highlight encloses is often code, such as TOML with its [[tables]].
void hideShortcodes(std::string& prose)
{
    for (const auto& [opening, closing] : {std::pair("{{< ", "{{< /"), std::pair("{% highlight", "{% endhighlight")}) {
        std::size_t done = 0;
        for (auto end = prose.find(closing); end != std::string::npos; end = prose.find(closing, done)) {
            if (const auto start = Span{done, end}.in(prose).rfind(opening); start != std::string_view::npos)
                mask(prose, {done + start, end});
            done = end + 1;
        }
    }
}

} // namespace

TargetParts TargetParts::of(std::string_view target, LinkSyntax syntax, const Keeper& keeper)
{
    constexpr std::string_view vaultScheme = "dendron://";
    const bool isWiki = syntax == LinkSyntax::Wiki;
    TargetParts parts;
    if (const auto slash = target.find('/', vaultScheme.size());
        isWiki && target.starts_with(vaultScheme) && slash != npos) {
        parts.vault = target.substr(vaultScheme.size(), slash - vaultScheme.size());
        target.remove_prefix(slash + 1);
    }
    const auto hash = isWiki && keeper.isOutliner ? npos : target.find('#');
    parts.name = isWiki ? trimmed(target.substr(0, hash)) : target.substr(0, std::min(hash, target.find('?')));
    if (hash == npos)
        return parts;
    for (auto anchor : split(target.substr(hash + 1), '#')) {
        // Dendron embeds a range as "#first,1:#last", and has names for the ends of a page and for its fields.
        if (keeper.labelComesFirst)
            anchor = anchor.substr(0, anchor.find_first_of(",:"));
        anchor = trimmed(anchor);
        const bool isBuiltIn = keeper.labelComesFirst
                                   ? anchor == "*" || anchor == "^begin" || anchor == "^end" || anchor.starts_with('>')
                                   : !isWiki
                                         && (anchor == "top" || anchor == "readme" || anchor.starts_with(":~:")
                                             || (anchor.starts_with('L') && isDigits(anchor.substr(1, 1))));
        if (!anchor.empty() && !isBuiltIn)
            parts.anchors.push_back(anchor);
    }
    return parts;
}

std::optional<std::vector<Link>> findLinks(std::string_view file, std::size_t offset, const Keeper& keeper)
{
    std::vector<Link> links;
    const Brackets has(file.substr(offset));
    if (!has.link && !has.wikilink)
        return links;
    const bool mayHide = keeper.hasNoteSyntax && (file.contains('$') || file.contains("%%"));
    if (!mayHide)
        file = file.substr(0, endOfLastLink(file));
    auto bounded = withinBounds(file.substr(offset));
    if (bounded)
        file = bounded->insert(0, file.substr(0, offset));
    if (expandsTooMuch(file.substr(offset), MD_DIALECT_COMMONMARK))
        return std::nullopt;
    if (has.link)
        Collector(file, links).parse(offset);
    if (has.footnote)
        dropFootnotes(links, file.substr(offset));
    if (!has.wikilink && !mayHide)
        return links;
    auto prose = proseOf(file, offset, true);
    if (mayHide)
        hideNoteSyntax(prose, links);
    if (keeper.hasAddresses)
        hideShortcodes(prose);
    LineCounter lines(file);
    for (const auto& link : findWikilinks(prose, keeper))
        links.push_back(linkOf(link, file, lines));
    return links;
}

std::vector<Link> extractLinks(std::string_view file, std::size_t offset, const Keeper& keeper)
{
    return findLinks(file, offset, keeper).value_or(std::vector<Link>());
}

std::vector<Link> findPropertyLinks(std::string_view file, Span frontmatter, const Keeper& keeper)
{
    std::vector<Link> links;
    LineCounter lines(file);
    for (const auto& link : findWikilinks(file.substr(0, frontmatter.end), keeper)) {
        const auto [begin, end] = link.whole;
        if (begin <= frontmatter.begin || end >= frontmatter.end || file[begin - 1] != file[end]
            || (file[end] != '"' && file[end] != '\''))
            continue;
        links.push_back(linkOf(link, file, lines));
        // YAML doubles a quote within single quotes.
        if (file[end] == '\'')
            links.back().target = replaced(links.back().target, "''", "'");
    }
    return links;
}

std::optional<Span> spellingOf(const Link& link, std::string_view file)
{
    std::size_t at = link.offset;
    for (const char wanted : link.target) {
        const auto rest = file.substr(std::min(at, file.size()));
        if (wanted == '&' && rest.starts_with("&amp;") && link.syntax != LinkSyntax::Wiki)
            at += std::string_view("&amp;").size();
        else if (rest.starts_with(wanted))
            at += wanted == '\'' && rest.starts_with("''") && !link.target.contains("''") ? 2U : 1U;
        else if (rest.starts_with(std::string{'\\', wanted}))
            at += 2;
        else
            return std::nullopt;
    }
    return Span{link.offset, at};
}

} // namespace bindery::wiki
