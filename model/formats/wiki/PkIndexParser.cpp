#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/FolderSet.h"
#include "model/formats/wiki/PkIndex.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace bindery::wiki {
namespace {

using Role = IndexEntry::Role;
bool startsEntry(std::string_view line)
{
    return trimmedStart(line).starts_with("* [");
}

/// Each entry has a copy of its heading, so a very long one counts as text that a person wrote.
bool isSectionHeading(std::string_view line)
{
    return line.size() <= limits::headingCharacters && (line.starts_with("## ") || trimmedEnd(line) == "##");
}

/// What pk writes around its entries. A merge can repeat any of it.
bool isFraming(std::string_view line)
{
    return line.empty() || line == "---" || line == "okf_version: \"0.2\"" || line == pkHeading || line == pkNoEntries;
}

/// A "](/target.md)" that ends an entry or is followed by its description.
struct LinkEnd {
    std::size_t titleEnd = 0;
    std::string_view target;
    bool hasDescription = false;
};

std::vector<LinkEnd> linkEndsOf(std::string_view line)
{
    constexpr std::size_t most = 16;
    std::vector<LinkEnd> ends;
    line = trimmedEnd(line);
    for (auto close = line.find(".md)"); close != npos && ends.size() < most; close = line.find(".md)", close + 1)) {
        const auto rest = line.substr(close + 4);
        if (!rest.empty() && !rest.starts_with(" - "))
            continue;
        const auto open = line.substr(0, close).rfind("](/");
        if (open == npos)
            break;
        if (open + 3 < close)
            ends.push_back({open, line.substr(open + 3, close - open - 3), !rest.empty()});
    }
    return ends;
}

/// Entries can span lines that look like anything, so each is first matched against what its page would render as,
/// and only then taken apart.
class Parser
{
public:
    Parser(std::string_view text, const PageView& pages, const std::vector<std::string>& unlistedFolders)
        : m_text(text)
        , m_lines(linesOf(text))
        , m_unlistedFolders(unlistedFolders)
    {
        for (const auto* page : pages)
            m_sections.insert(page->type ? trimmed(*page->type) : "Uncategorized");
        // Every entry starts with one, also an entry that is cut.
        if (text.contains('*'))
            learnEntries(pages);
    }

    ParsedIndex run(const Progress& progress)
    {
        while (m_at < m_lines.size() && !progress.cancelled()) {
            const auto line = m_lines[m_at];
            if (startsEntry(line) && (takeRendered() || takeWritten()))
                continue;
            if (isSectionHeading(line))
                openSection(line);
            else if (isConflictMarker(line) || isCutEnd(line))
                m_result.debrisLine = m_result.debrisLine == 0 ? lineNumber() : m_result.debrisLine;
            else if (!isFraming(trimmedEnd(line)))
                takeStray(line);
            ++m_at;
        }
        closeSection();
        return std::move(m_result);
    }

private:
    using Rendering = std::pair<IndexLine, const Page*>;
    using Renderings = std::span<const Rendering* const>;

    void learnEntries(const PageView& pages)
    {
        m_renderings.reserve(pages.size());
        for (const auto* page : pages) {
            const auto& rendering = m_renderings.emplace_back(indexLineOf(*page), page);
            const std::string_view entry = rendering.first.text;
            auto& alike = m_byFirstLine[entry.substr(0, entry.find('\n'))];
            // What a failing page seems to say is only a guess, worth using where it explains several lines.
            if (page->isOk() || entry.contains('\n'))
                alike.push_back(&rendering);
            if (page->isOk()) {
                m_parsedById.emplace(page->id, page);
                continue;
            }
            m_failedByTarget[page->stem] = page;
            m_failedByTarget.emplace(page->pathId(), page);
            m_failedByGuess.emplace(lowercased(page->stem), page);
            m_failedByGuess.emplace(lowercased(page->id), page);
        }
        for (auto& [line, alike] : m_byFirstLine) {
            if (alike.size() > 1)
                std::ranges::stable_sort(alike, isBefore);
        }
    }

    /// Line by line, which is the order in which findRendered() narrows its choice.
    static bool isBefore(const Rendering* a, const Rendering* b)
    {
        return split(a->first.text, '\n') < split(b->first.text, '\n');
    }

    int lineNumber() const { return static_cast<int>(m_at) + 1; }
    std::size_t offsetOf(std::size_t line) const
    {
        return static_cast<std::size_t>(m_lines[line].data() - m_text.data());
    }

    bool isCutEnd(std::string_view line) const
    {
        if (m_at + 1 != m_lines.size() || m_text.ends_with('\n'))
            return false;
        // "* [ ] Buy clay" is a task.
        const bool isCutEntry =
            startsEntry(line) && !line.contains(')') && (line.contains("](") || !line.contains("] "));
        return line.find_first_not_of('\0') == npos || isCutEntry
               || std::ranges::any_of(m_renderings,
                                      [&](const Rendering& known) { return known.first.text.starts_with(line); });
    }

    void openSection(std::string_view line)
    {
        closeSection();
        m_section = line.substr(std::min<std::size_t>(3, line.size()));
        m_sectionLine = m_emptySectionLine = lineNumber();
    }

    /// A heading that holds no entry and is no page's type is somebody's own.
    void closeSection()
    {
        if (m_emptySectionLine != 0 && !m_sections.contains(trimmed(m_section)))
            m_result.strayLines.push_back({m_emptySectionLine, "## " + m_section});
        m_emptySectionLine = 0;
    }

    /// An edited line that pk would still carry for a failing page is kept whole; any other is somebody's text.
    void takeStray(std::string_view line)
    {
        const auto open = line.find("](/");
        const auto close = open == npos ? npos : line.find(".md)", open);
        const auto target = close == npos ? std::string_view() : line.substr(open + 3, close - open - 3);
        if (const auto failed = m_failedByTarget.find(target);
            startsEntry(line) && failed != m_failedByTarget.end() && !m_listed.contains(failed->second))
            return add(writtenLine(line, open), target, failed->second, Role::Carried);
        m_result.strayLines.push_back({lineNumber(), std::string(line)});
    }

    /// The longest rendering that the index has from the current line on.
    const Rendering* findRendered() const
    {
        const auto alike = m_byFirstLine.find(m_lines[m_at]);
        auto candidates = alike == m_byFirstLine.end() ? Renderings() : alike->second;
        const Rendering* found = nullptr;
        std::size_t matched = m_lines[m_at].size();
        for (auto next = m_at + 1; !candidates.empty(); ++next) {
            const auto longer = std::ranges::partition_point(
                candidates, [&](const Rendering* each) { return each->first.text.size() == matched; });
            found = longer != candidates.begin() ? candidates.front() : found;
            if (next == m_lines.size())
                break;
            const auto line = m_lines[next];
            candidates =
                std::ranges::equal_range(longer, candidates.end(), line, std::less(), [&](const Rendering* each) {
                    const auto rest = std::string_view(each->first.text).substr(matched + 1, line.size() + 1);
                    return rest.substr(0, rest.find('\n'));
                });
            matched += line.size() + 1;
        }
        return found;
    }

    bool takeRendered()
    {
        const auto* rendering = findRendered();
        if (rendering == nullptr)
            return false;
        const auto& [line, page] = *rendering;
        auto role = trimmedEnd(line.section) == trimmedEnd(m_section) ? Role::Current : Role::Outdated;
        if (!page->isOk())
            role = m_failedByTarget.contains(page->id) ? Role::Carried : Role::Doubtful;
        add({m_section, line.sortKey, line.text}, page->id, page, role);
        m_at += static_cast<std::size_t>(std::ranges::count(line.text, '\n')) + 1;
        return true;
    }

    bool takeWritten()
    {
        // A title with a line break puts the link on a later line.
        auto last = m_at;
        auto ends = linkEndsOf(m_lines[last]);
        while (ends.empty() && !m_lines[last].contains("](") && last + 1 < m_lines.size()
               && !startsEntry(m_lines[last + 1]) && !isSectionHeading(m_lines[last + 1]))
            ends = linkEndsOf(m_lines[++last]);
        if (ends.empty())
            return false;
        const auto known = std::ranges::find_if(ends, [&](const LinkEnd& end) {
            return m_failedByTarget.contains(end.target) || m_parsedById.contains(end.target);
        });
        const auto end = known == ends.end() ? ends.front() : *known;
        const auto titleEnd = offsetOf(last) - offsetOf(m_at) + end.titleEnd;

        const auto [page, role] = identify(end.target);
        // Whatever follows a failing page's description may be the rest of it, and cannot be written again.
        if (role == Role::Carried && end.hasDescription)
            last = endOfContinuation(last);
        const auto text = m_text.substr(offsetOf(m_at), offsetOf(last) + m_lines[last].size() - offsetOf(m_at));
        add(writtenLine(text, titleEnd), end.target, page, role);
        m_at = last + 1;
        return true;
    }

    std::size_t endOfContinuation(std::size_t last) const
    {
        for (auto next = last + 1; next < m_lines.size(); ++next) {
            const auto line = m_lines[next];
            if ((startsEntry(line) && line.contains("](/")) || isSectionHeading(line) || isConflictMarker(line)
                || m_byFirstLine.contains(line))
                break;
            if (!isFraming(trimmedEnd(line)))
                last = next;
        }
        return last;
    }

    std::pair<const Page*, Role> identify(std::string_view target) const
    {
        if (const auto failed = m_failedByTarget.find(target); failed != m_failedByTarget.end()) {
            // "guide.md.md" claims "guide" only if no page that parses does.
            if (failed->second->stem == target || !m_parsedById.contains(target))
                return {failed->second, Role::Carried};
        }
        if (const auto parsed = m_parsedById.find(target); parsed != m_parsedById.end())
            return {parsed->second, Role::Outdated};
        if (const auto guess = m_failedByGuess.find(lowercased(target)); guess != m_failedByGuess.end())
            return {guess->second, Role::Doubtful};
        return {nullptr, m_unlistedFolders.holds(target) ? Role::Unknown : Role::Dead};
    }

    IndexLine writtenLine(std::string_view text, std::size_t titleEnd) const
    {
        const auto titleStart = text.find("* [") + 3;
        const auto valid = [](std::string_view bytes) { return fromUtf8Lossy(trimmedEnd(bytes)).toStdString(); };
        return {valid(m_section), lowercased(text.substr(titleStart, titleEnd - titleStart)), valid(text)};
    }

    void add(IndexLine line, std::string_view target, const Page* page, Role role)
    {
        if (page != nullptr && role != Role::Doubtful && !m_listed.insert(page).second)
            role = Role::Repeated;
        m_result.entries.push_back({std::move(line), std::string(target), lineNumber(), role, page, m_sectionLine});
        m_emptySectionLine = 0;
    }

    std::string_view m_text;
    std::vector<std::string_view> m_lines;
    FolderSet m_unlistedFolders;
    std::vector<Rendering> m_renderings;
    std::unordered_map<std::string_view, std::vector<const Rendering*>> m_byFirstLine;
    std::unordered_map<std::string_view, const Page*> m_parsedById;
    std::unordered_map<std::string_view, const Page*> m_failedByTarget;
    std::unordered_map<std::string, const Page*> m_failedByGuess;
    std::unordered_set<std::string_view> m_sections;

    std::size_t m_at = 0;
    std::string m_section = "Uncategorized";
    int m_sectionLine = 0;
    int m_emptySectionLine = 0;
    std::unordered_set<const Page*> m_listed;
    ParsedIndex m_result;
};

} // namespace

ParsedIndex parsePkIndex(std::string_view text, const PageView& pages, const std::vector<std::string>& unlistedFolders,
                         const Progress& progress)
{
    // Setting up the parser renders every page.
    if (text.empty())
        return {};
    auto parsed = Parser(text, pages, unlistedFolders).run(progress);
    if (progress.cancelled())
        return {};
    // A line is in no doubt once its failing page keeps another.
    std::unordered_set<const Page*> carried;
    for (const auto& entry : parsed.entries) {
        if (entry.role == Role::Carried)
            carried.insert(entry.page);
    }
    for (auto& entry : parsed.entries) {
        if (entry.role == Role::Doubtful && carried.contains(entry.page))
            entry.role = Role::Repeated;
    }
    addHandWrittenEntries(parsed, pages);
    return parsed;
}

} // namespace bindery::wiki
