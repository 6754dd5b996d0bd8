#include "model/formats/wiki/ListIndex.h"

#include "model/formats/wiki/ConflictCopies.h"
#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/PageSample.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace bindery::wiki {
namespace {

using Kind = Destination::Kind;
/// The length of "  * " or "1. " at the start of a list item, or 0.
std::size_t bulletLength(std::string_view line)
{
    auto at = line.find_first_not_of(" \t");
    if (at == npos)
        return 0;
    const auto afterDigits = line.find_first_not_of("0123456789", at);
    if (afterDigits == npos || !std::string_view(afterDigits > at ? ".)" : "*-+").contains(line[afterDigits]))
        return 0;
    at = line.find_first_not_of(' ', afterDigits + 1);
    return at == npos || at == afterDigits + 1 ? 0 : at;
}

/// The bracket that closes the one at `open`.
std::size_t closingBracket(std::string_view line, std::size_t open, char closer)
{
    int depth = 0;
    for (auto at = open; at < line.size(); ++at) {
        if (line[at] == '\\')
            ++at;
        else if (line[at] == line[open])
            ++depth;
        else if (line[at] == closer && --depth == 0)
            return at;
    }
    return npos;
}

std::optional<ListLine> parseLine(std::string_view line)
{
    const auto start = bulletLength(line);
    if (start == 0 || line[start] != '[')
        return std::nullopt;
    auto titleEnd = closingBracket(line, start, ']');
    // Google's generator does not escape a stray bracket in a title.
    if (titleEnd == npos || !line.substr(titleEnd).starts_with("]("))
        titleEnd = line.find("](", start);
    const auto targetEnd = titleEnd == npos ? npos : closingBracket(line, titleEnd + 1, ')');
    if (targetEnd == npos)
        return std::nullopt;
    auto target = trimmed(line.substr(titleEnd + 2, targetEnd - titleEnd - 2));
    target = target.starts_with('<') ? target.substr(1, target.find('>') - 1)
                                     : trimmedEnd(target.substr(0, std::min(target.find(" \""), target.find(" '"))));
    const auto targetBegin = target.empty() ? targetEnd : static_cast<std::size_t>(target.data() - line.data());
    return ListLine{.bullet = std::string(line.substr(0, start)),
                    .title = std::string(line.substr(start + 1, titleEnd - start - 1)),
                    .target = std::string(target),
                    .targetBegin = targetBegin,
                    .targetEnd = targetBegin + target.size(),
                    .rest = std::string(trimmedEnd(line.substr(targetEnd + 1)))};
}

/// md4c has the last word on a target, unless it is a file's name as it stands: Google's generator escapes nothing.
void resolveTarget(ListLine& item, const std::string& fromPath, const LinkResolver& resolver)
{
    item.destination = resolver.resolve(fromPath, item.target, LinkSyntax::Markdown);
    const bool isFound = item.destination.kind == Kind::Page || item.destination.kind == Kind::File;
    const auto links = isFound ? std::vector<Link>() : extractLinks("[x](<" + item.target + ">)", 0);
    if (!links.empty()) {
        item.target = links.front().target;
        item.destination = resolver.resolve(fromPath, item.target, LinkSyntax::Markdown);
    }
    if (item.destination.kind != Kind::Broken)
        return;
    if (const auto candidates = resolver.resolveLoosely(fromPath, item.target); candidates.size() == 1)
        item.meant = candidates.front();
}

std::size_t indentOf(std::string_view line)
{
    return line.find_first_not_of(" \t");
}

/// Whether the item on line `at` goes on below it, with or without an empty line between.
bool goesOn(const std::vector<std::string_view>& lines, std::size_t at)
{
    auto next = at + 1;
    while (next < lines.size() && trimmed(lines[next]).empty())
        ++next;
    if (next == lines.size() || lines[next].starts_with('#'))
        return false;
    return indentOf(lines[next]) > indentOf(lines[at]) || (next == at + 1 && bulletLength(lines[next]) == 0);
}

/// Follows the nesting of lists, line by line.
class Outline
{
public:
    /// Returns ListLine::parentLine for this line.
    int take(std::string_view line, int number)
    {
        const bool isEmpty = trimmed(line).empty();
        const bool followsEmpty = std::exchange(m_wasEmpty, isEmpty);
        if (bulletLength(line) == 0) {
            const bool endsList = m_items.empty() || followsEmpty || line.find_first_of("#*_<-") == 0;
            if (!isEmpty && endsList) {
                m_items.clear();
                m_lead = number;
            }
            return m_lead;
        }
        while (!m_items.empty() && m_items.back().indent >= indentOf(line))
            m_items.pop_back();
        const auto parent = m_items.empty() ? m_lead : m_items.back().line;
        m_items.push_back({indentOf(line), number});
        return parent;
    }

private:
    struct Item {
        std::size_t indent;
        int line;
    };

    std::vector<Item> m_items;
    int m_lead = 0;
    bool m_wasEmpty = false;
};

/// Each entry has a copy of its heading, so a very long one is cut.
std::string_view headingOf(std::string_view line)
{
    return trimmedEnd(line.substr(0, offsetOfCharacter(line, limits::headingCharacters)));
}

std::vector<ListHeading> headingsOf(std::string_view bytes)
{
    std::vector<ListHeading> headings;
    bool isInCode = false;
    for (auto at = splitPage(bytes, Dialect::Markdown).bodyOffset; at < bytes.size(); at = nextLineStart(bytes, at)) {
        const auto line = lineAt(bytes, at);
        isInCode = isInCode != (line.starts_with("```") || line.starts_with("~~~"));
        if (!isInCode && line.starts_with('#'))
            headings.push_back({std::string(headingOf(line)), nextLineStart(bytes, at)});
    }
    return headings;
}

void findFaultyLines(ListIndex& index, const LinkResolver& resolver)
{
    std::set<std::tuple<int, std::string, std::string>> seen;
    for (std::size_t at = 0; at < index.lines.size(); ++at) {
        const auto& line = index.lines[at];
        const auto file = std::string_view(line.target).substr(0, line.target.find('#'));
        // A missing attachment is a broken link, and those are legal.
        const bool isDead = line.destination.kind == Kind::Broken && (file.ends_with(".md") || file.ends_with('/'));
        // Two lines are the same if they differ at most in how they spell the path of one file.
        const auto destination = line.meant.value_or(line.destination);
        const bool isFound = destination.kind == Kind::Page || destination.kind == Kind::File;
        const std::string_view bytes = index.file->bytes;
        auto text = std::string(bytes.substr(line.begin, line.targetBegin - line.begin))
                        .append(trimmedEnd(bytes.substr(line.targetEnd, line.end - line.targetEnd)));
        auto target = isFound ? resolver.pathOf(destination)
                                    + line.target.substr(std::min(line.target.find_first_of("#?"), line.target.size()))
                              : line.target;
        if (isDead && !line.meant)
            index.dead.push_back(at);
        else if (!seen.emplace(line.parentLine, std::move(text), std::move(target)).second)
            index.repeated.push_back(at);
        else if (isDead)
            index.misspelt.push_back(at);
    }
}

/// The lines that would hold a link if CommonMark took the unescaped spaces that Google's generator writes.
std::set<int> linesWithSpacedLinks(std::string_view bytes)
{
    std::string joined(bytes);
    for (const auto line : linesOf(withoutBom(bytes))) {
        if (const auto item = parseLine(line); item && item->target.contains(' ')) {
            const auto at = static_cast<std::size_t>(line.data() - bytes.data()) + item->bullet.size();
            const auto length = line.size() - item->bullet.size();
            constexpr std::string_view standIn = "[x](x)";
            joined.replace(at, length, std::string(standIn).append(length - standIn.size(), ' '));
        }
    }
    std::set<int> lines;
    if (joined == bytes)
        return lines;
    for (const auto& link : extractLinks(joined, splitPage(joined, Dialect::Markdown).bodyOffset))
        lines.insert(link.line);
    return lines;
}

/// Whether a broken root link would work if the bundle started in a folder above this index, or above the store.
bool worksFromAnotherRoot(const ListIndex& index, std::string_view target, const LinkResolver& resolver)
{
    const auto works = [&](std::string_view path) {
        return resolver.resolve({}, path, LinkSyntax::Markdown).kind == Kind::Page;
    };
    // Each try costs the length of the path, so only the nearest folders are tried.
    auto folder = parentOf(index.file->path);
    for (std::size_t tries = 0; !folder.empty() && tries < limits::nesting; folder = parentOf(folder), ++tries) {
        if (works('/' + std::string(folder).append(target)))
            return true;
    }
    const auto root = '/' + resolver.rootName() + '/';
    auto at = target.find(root);
    for (std::size_t tries = 0; at != npos && tries < limits::nesting; at = target.find(root, at + 1), ++tries) {
        if (works(target.substr(at + root.size() - 1)))
            return true;
    }
    return false;
}

bool hasOtherRoot(const ListIndex& index, const LinkResolver& resolver)
{
    if (!parentOf(index.file->path).empty() && declaredOkfVersion(index.file->bytes))
        return true;
    bool anyWorksElsewhere = false;
    for (const auto& line : index.lines) {
        if (!line.target.starts_with('/'))
            continue;
        if (line.destination.kind == Kind::Page)
            return false;
        anyWorksElsewhere = anyWorksElsewhere || worksFromAnotherRoot(index, line.target, resolver);
    }
    return anyWorksElsewhere;
}

/// What the indexes of a bundle link to between them.
struct Coverage {
    std::unordered_set<std::string_view> linked;
    std::map<std::string_view, ListIndex*> byFolder;
    std::set<const ListIndex*> listsDeepPages;
    std::set<const ListIndex*> listsFolders;
    /// What nearestIndex() has answered, which holds once every index was added.
    std::unordered_map<std::string_view, ListIndex*> nearest;

    void add(ListIndex& index, Destination destination, const LinkResolver& resolver)
    {
        if (destination.kind != Kind::Page && destination.kind != Kind::File)
            return;
        const auto& path = resolver.pathOf(destination);
        const auto folder = parentOf(index.file->path);
        linked.insert(path);
        const auto subfolder = nameOf(path) == indexName ? parentOf(path) : std::string_view(path);
        if (destination.kind == Kind::Page) {
            index.listsAnything = true;
            if (parentOf(path) != folder && pathBelow(folder, path))
                listsDeepPages.insert(&index);
        } else if (subfolder != folder && parentOf(subfolder) == folder && byFolder.contains(subfolder)) {
            index.listsAnything = true;
            listsFolders.insert(&index);
        }
    }

    /// A folder needs no index, so one further up answers for a page only if it lists such pages.
    ListIndex* responsibleFor(std::string_view path)
    {
        const auto own = byFolder.find(parentOf(path));
        auto* index = nearestIndex(parentOf(path));
        return own != byFolder.end() || listsDeepPages.contains(index) ? index : nullptr;
    }

    /// The index in or above a folder, unless a link to a folder on the way stands for all that is in it.
    ListIndex* nearestIndex(std::string_view folder)
    {
        std::vector<std::string_view> passed;
        ListIndex* index = nullptr;
        for (;; folder = parentOf(folder)) {
            if (const auto known = nearest.find(folder); known != nearest.end()) {
                index = known->second;
                break;
            }
            passed.push_back(folder);
            const auto own = byFolder.find(folder);
            index = own == byFolder.end() ? nullptr : own->second;
            if (index != nullptr || folder.empty() || linked.contains(folder))
                break;
        }
        for (const auto each : passed)
            nearest.emplace(each, index);
        return index;
    }
};

} // namespace

std::vector<Link> indexLinks(const IndexFile& file, const LinkResolver& resolver)
{
    auto links = extractLinks(file.bytes, splitPage(file.bytes, Dialect::Markdown).bodyOffset);
    for (auto& link : links)
        link.destination = resolver.resolve(file.path, link.target, link.syntax);
    return links;
}

std::vector<ListLine> parseListLines(const IndexFile& file, const std::vector<Link>& links,
                                     const LinkResolver& resolver, const Progress& progress)
{
    std::map<int, int> linksOnLine;
    for (const auto& link : links)
        ++linksOnLine[link.line];
    std::vector<ListLine> found;
    const auto lines = linesOf(withoutBom(file.bytes));
    const auto spaced = progress.cancelled() ? std::set<int>() : linesWithSpacedLinks(file.bytes);
    std::string_view heading;
    Outline outline;
    for (std::size_t at = 0; at < lines.size() && !progress.cancelled(); ++at) {
        if (lines[at].starts_with('#'))
            heading = headingOf(lines[at]);
        const auto parentLine = outline.take(lines[at], static_cast<int>(at) + 1);
        auto item = parseLine(lines[at]);
        if (!item)
            continue;
        item->line = static_cast<int>(at) + 1;
        // A line in code or in a comment is no entry.
        if (linksOnLine[item->line] == 0 && !spaced.contains(item->line))
            continue;
        item->begin = static_cast<std::size_t>(lines[at].data() - file.bytes.data());
        item->end = nextLineStart(file.bytes, item->begin);
        item->heading = heading;
        item->parentLine = parentLine;
        item->targetBegin += item->begin;
        item->targetEnd += item->begin;
        resolveTarget(*item, file.path, resolver);
        item->standsAlone = linksOnLine[item->line] <= 1 && !goesOn(lines, at);
        found.push_back(std::move(*item));
    }
    return found;
}

std::vector<ListIndex> checkListIndexes(const std::vector<IndexFile>& files, const PageView& pages,
                                        const LinkResolver& resolver, bool allWereRead, const Progress& progress)
{
    std::vector<ListIndex> indexes(files.size());
    Coverage coverage;
    for (std::size_t at = 0; at < files.size(); ++at) {
        indexes[at].file = &files[at];
        coverage.byFolder.emplace(parentOf(files[at].path), &indexes[at]);
    }
    for (auto& index : indexes) {
        index.links = indexLinks(*index.file, resolver);
        index.lines = parseListLines(*index.file, index.links, resolver, progress);
        if (progress.cancelled())
            return {};
        index.hasOtherRoot = hasOtherRoot(index, resolver);
        if (index.hasOtherRoot)
            continue;
        index.headings = headingsOf(index.file->bytes);
        findFaultyLines(index, resolver);
        index.listsAnything = !index.dead.empty();
        for (const auto& link : index.links)
            coverage.add(index, link.destination, resolver);
        for (const auto& line : index.lines)
            coverage.add(index, line.meant.value_or(line.destination), resolver);
    }
    if (!allWereRead)
        return indexes;
    for (const auto* page : pages) {
        const bool needsLine =
            page->isOk() && page->isConcept && !coverage.linked.contains(page->path) && !asConflictCopy(page->path);
        if (auto* index = needsLine ? coverage.responsibleFor(page->path) : nullptr;
            index != nullptr && !index->hasOtherRoot)
            index->unlistedPages.push_back(page);
    }
    for (const auto& [folder, child] : coverage.byFolder) {
        const auto parent = coverage.byFolder.find(parentOf(folder));
        if (!folder.empty() && parent != coverage.byFolder.end() && coverage.listsFolders.contains(parent->second)
            && !coverage.linked.contains(folder) && !coverage.linked.contains(child->file->path))
            parent->second->unlistedIndexes.push_back(child->file->path);
    }
    return indexes;
}

std::size_t countGenerated(const std::vector<ListIndex>& indexes, const PageView& pages)
{
    // Section, sort key, file name, line.
    using Entry = std::array<std::string, 4>;
    std::map<std::string_view, std::vector<Entry>> byFolder;
    for (const auto* page : pages) {
        const std::string name(nameOf(page->path));
        if (page->isOk())
            byFolder[parentOf(page->path)].push_back(
                {page->type.value_or("Other"), lowercased(page->title), name,
                 "* [" + page->title + "](" + name + ")"
                     + (page->description.empty() ? "" : " - " + page->description)});
    }
    return static_cast<std::size_t>(std::ranges::count_if(indexes, [&](const ListIndex& index) {
        auto& entries = byFolder[parentOf(index.file->path)];
        for (const auto& line : index.lines) {
            // A language model wrote a folder's description, so it can only be taken as it stands.
            const std::string name(parentOf(line.target));
            if (nameOf(line.target) == indexName && line.destination.kind == Kind::File)
                entries.push_back(
                    {"Subdirectories", lowercased(name), name, "* [" + name + "](" + line.target + ")" + line.rest});
        }
        std::ranges::sort(entries);
        std::string text;
        for (std::size_t at = 0; at < entries.size(); ++at) {
            if (at == 0 || entries[at][0] != entries[at - 1][0])
                text += (at == 0 ? "# " : "\n# ") + entries[at][0] + "\n\n";
            text += entries[at][3] + '\n';
        }
        return text == index.file->bytes;
    }));
}

} // namespace bindery::wiki
