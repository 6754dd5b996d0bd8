#include "model/formats/wiki/PkIndex.h"
#include "model/formats/wiki/Wording.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

// People write in pk's index in pk's own syntax: a heading, a note after a link, a longer title. Such text is told from
// what pk wrote for an earlier state of the pages by how it differs from them.
namespace bindery::wiki {
namespace {

using Role = IndexEntry::Role;

struct Texts {
    std::string_view title;
    std::string_view description;
};

Texts textsOf(const IndexEntry& entry)
{
    const auto text = trimmedStart(entry.written.text).substr(std::string_view("* [").size());
    const auto link = "](/" + entry.target + ".md)";
    const auto at = std::min(text.find(link), text.size());
    return {text.substr(0, at), text.substr(std::min(at + link.size(), text.size()))};
}

/// Whether the line has all that the page says, and more. That includes any text where the page has none.
bool addsTo(std::string_view inLine, std::string_view inPage)
{
    return saysNoMoreThan(inPage, inLine) && !saysNoMoreThan(inLine, inPage);
}

/// Comparing each of many short lines with one huge text would be quadratic, so such a line counts as a person's.
bool isDwarfedBy(std::string_view line, std::size_t pageBytes)
{
    constexpr std::size_t usualBytes = 4096;
    return pageBytes > usualBytes && pageBytes > 2 * line.size();
}

/// A type is one word as a rule, and a heading that a person chose is not.
bool looksLikeAType(std::string_view heading)
{
    return std::ranges::all_of(
        heading, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '-'; });
}

class Notes
{
public:
    Notes(ParsedIndex& parsed, const PageView& pages)
        : m_parsed(parsed)
        , m_hasDescriptions(std::ranges::any_of(pages, [](const Page* page) { return !page->description.empty(); }))
    {
        for (const auto* page : pages)
            m_keptSections.insert(page->type ? trimmed(*page->type) : "Uncategorized");
        for (const auto& entry : parsed.entries) {
            if (entry.role == Role::Carried || entry.role == Role::Unknown)
                m_keptSections.insert(trimmed(entry.written.section));
            if (entry.role == Role::Carried)
                m_carried.emplace(entry.page, entry.written.text);
            if (entry.role == Role::Repeated)
                m_listedTwice.insert(entry.page);
        }
    }

    void add()
    {
        for (const auto& entry : m_parsed.entries) {
            if (hasOwnWords(entry))
                m_parsed.strayLines.push_back({entry.line, entry.written.text});
        }
        addHeadings();
        std::ranges::stable_sort(m_parsed.strayLines, std::less(), &ParsedIndex::StrayLine::line);
    }

private:
    bool hasOwnWords(const IndexEntry& entry) const
    {
        if (entry.role != Role::Outdated && entry.role != Role::Repeated && entry.role != Role::Dead)
            return false;
        const auto& text = entry.written.text;
        const auto* page = entry.page;
        const auto carried = m_carried.find(page);
        if (entry.role == Role::Repeated
            && isDwarfedBy(text, carried != m_carried.end() ? carried->second.size()
                                                            : page->title.size() + page->description.size()))
            return true;
        if (carried != m_carried.end())
            return !saysNoMoreThan(text, carried->second);
        // pk never indents an entry.
        if (!text.starts_with('*'))
            return true;
        if (page != nullptr) {
            const auto current = indexLineOf(*page).text;
            if (current.starts_with(text) || saysNoMoreThan(text, current))
                return false;
        }
        const auto [title, description] = textsOf(entry);
        if (title.contains("](") || title.contains('\n'))
            return true;
        // pk seldom writes a description, and where no page has one, the text after a link is a note.
        if (page == nullptr)
            return !description.empty() && !m_hasDescriptions;
        return addsTo(title, page->title) || addsTo(description, page->description)
               || (m_listedTwice.contains(page) && !saysNoMoreThan(description, page->description));
    }

    /// A heading that a rebuild drops was a type if it looks like one, stands in pk's order and alone lists its pages.
    void addHeadings()
    {
        const auto& entries = m_parsed.entries;
        for (auto first = entries.begin(); first != entries.end();) {
            const auto last = std::find_if(
                first, entries.end(), [&](const IndexEntry& entry) { return entry.sectionLine != first->sectionLine; });
            const auto& heading = first->written.section;
            const bool isInOrder = (first == entries.begin() || std::prev(first)->written.section < heading)
                                   && (last == entries.end() || heading < last->written.section);
            const bool repeatsAPage =
                std::any_of(first, last, [&](const IndexEntry& entry) { return m_listedTwice.contains(entry.page); });
            if (heading != "Uncategorized" && !m_keptSections.contains(trimmed(heading))
                && (!looksLikeAType(heading) || !isInOrder || repeatsAPage))
                m_parsed.strayLines.push_back({first->sectionLine, "## " + heading});
            first = last;
        }
    }

    ParsedIndex& m_parsed;
    bool m_hasDescriptions;
    std::unordered_set<std::string_view> m_keptSections;
    std::unordered_map<const Page*, std::string_view> m_carried;
    std::unordered_set<const Page*> m_listedTwice;
};

} // namespace

void addHandWrittenEntries(ParsedIndex& parsed, const PageView& pages)
{
    Notes(parsed, pages).add();
}

} // namespace bindery::wiki
