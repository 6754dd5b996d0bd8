#include "model/formats/wiki/Links.h"

#include "model/formats/wiki/MarkdownBounds.h"
#include "model/io/Text.h"

#include <md4c.h>

#include <algorithm>
#include <cstring>
#include <functional>

namespace bindery::wiki {
namespace {

class Collector
{
public:
    Collector(std::string_view file, std::vector<Link>& links)
        : m_file(file)
        , m_links(links)
    {
    }

    /// False if the links are over the limit.
    bool parse(std::size_t offset, unsigned flags)
    {
        const auto markdown = m_file.substr(offset);
        if (expandsTooMuch(markdown, flags))
            return false;
        m_wantsWikilinks = (flags & MD_FLAG_WIKILINKS) != 0;
        m_seen = offset;
        const auto ignoreBlock = [](MD_BLOCKTYPE, void*, void*) { return 0; };
        MD_PARSER parser{};
        parser.flags = flags;
        parser.enter_block = parser.leave_block = ignoreBlock;
        parser.enter_span = [](MD_SPANTYPE, void*, void*) { return 0; };
        parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
            static_cast<Collector*>(self)->takeSpan(type, detail);
            return 0;
        };
        parser.text = [](MD_TEXTTYPE, const MD_CHAR* text, MD_SIZE, void* self) {
            static_cast<Collector*>(self)->notePosition(text);
            return 0;
        };
        md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this);
        return true;
    }

private:
    /// md4c reports no positions, but the text that it hands over points into the input.
    bool notePosition(const char* text)
    {
        if (std::less()(text, m_file.data()) || !std::less()(text, std::to_address(m_file.end())))
            return false;
        m_seen = static_cast<std::size_t>(text - m_file.data());
        return true;
    }

    void takeSpan(MD_SPANTYPE type, const void* detail)
    {
        if (type == MD_SPAN_WIKILINK)
            add(static_cast<const MD_SPAN_WIKILINK_DETAIL*>(detail)->target, LinkSyntax::Wiki);
        else if (type == MD_SPAN_A && !m_wantsWikilinks)
            add(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href, LinkSyntax::Markdown);
        else if (type == MD_SPAN_IMG && !m_wantsWikilinks)
            add(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src, LinkSyntax::Image);
    }

    void add(const MD_ATTRIBUTE& attribute, LinkSyntax syntax)
    {
        if (attribute.size == 0)
            return;
        if (syntax == LinkSyntax::Wiki) {
            // "[[1]](url)" is an ordinary link whose text has brackets.
            const auto closing = m_file.find("]]", m_seen);
            if (closing != std::string_view::npos && m_file.substr(closing).starts_with("]]("))
                return;
        }
        if (m_seen < m_counted) {
            m_counted = 0;
            m_line = 1;
        }
        // find() is vectorised, and std::count is not.
        const auto before = m_file.substr(0, m_seen);
        for (auto at = before.find('\n', m_counted); at != std::string_view::npos; at = before.find('\n', at + 1))
            ++m_line;
        m_counted = m_seen;
        if (m_links.empty())
            m_links.reserve(4);
        m_links.push_back({replaced({attribute.text, attribute.size}, "&amp;", "&"), m_line, syntax});
    }

    std::string_view m_file;
    std::vector<Link>& m_links;
    bool m_wantsWikilinks = false;
    std::size_t m_seen = 0;
    std::size_t m_counted = 0;
    int m_line = 1;
};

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
    bool embed = false;
    bool footnote = false;

    explicit Brackets(std::string_view text)
        : link(text.contains("](") || text.contains("]:"))
    {
        for (auto at = text.find('['); at != std::string_view::npos && at + 1 < text.size();
             at = text.find('[', at + 1)) {
            wikilink = wikilink || text[at + 1] == '[';
            embed = embed || (text[at + 1] == '[' && at > 0 && text[at - 1] == '!');
            footnote = footnote || text[at + 1] == '^';
        }
        wikilink = wikilink && text.contains("]]");
    }
};

} // namespace

std::optional<std::vector<Link>> findLinks(std::string_view file, std::size_t offset)
{
    std::vector<Link> links;
    const Brackets has(file.substr(offset));
    if (!has.link && !has.wikilink)
        return links;
    file = file.substr(0, endOfLastLink(file));
    auto bounded = withinBounds(file.substr(offset));
    if (bounded)
        file = bounded->insert(0, file.substr(0, offset));
    // Two passes, because md4c's wikilink extension changes what counts as a CommonMark link.
    if (has.link && !Collector(file, links).parse(offset, MD_DIALECT_COMMONMARK))
        return std::nullopt;
    // md4c takes the "![" of an embed for the start of an image, and then sees no wikilink.
    const auto withoutEmbeds = has.embed ? replaced(file, "![[", "x[[") : std::string();
    if (has.wikilink && !Collector(has.embed ? withoutEmbeds : file, links).parse(offset, MD_FLAG_WIKILINKS))
        return std::nullopt;
    if (has.footnote)
        dropFootnotes(links, file.substr(offset));
    return links;
}

std::vector<Link> extractLinks(std::string_view file, std::size_t offset)
{
    return findLinks(file, offset).value_or(std::vector<Link>());
}

} // namespace bindery::wiki
