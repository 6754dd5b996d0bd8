#include "model/formats/wiki/PkIndex.h"

#include "model/io/Parallel.h"

#include <algorithm>
#include <unordered_set>

namespace bindery::wiki {
namespace {

using Role = IndexEntry::Role;

std::string renderInOrder(const std::vector<const IndexLine*>& lines)
{
    std::string text = std::string(pkVersionBlock).append(pkHeading) + '\n';
    if (lines.empty())
        return text.append("\n").append(pkNoEntries) + '\n';
    const std::string* section = nullptr;
    for (const auto* line : lines) {
        if (section == nullptr || *section != line->section)
            text.append("\n## ").append(line->section).append("\n\n");
        section = &line->section;
        text.append(line->text) += '\n';
    }
    return text;
}

/// The index of the pages that parse, and of these other lines.
std::string renderWith(PageView pages, std::vector<IndexLine> carried)
{
    std::erase_if(pages, [](const Page* page) { return !page->isOk(); });
    std::vector<IndexLine> lines(pages.size());
    inParallel(pages.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (auto index = begin; index < end; ++index)
            lines[index] = indexLineOf(*pages[index]);
    });
    std::ranges::move(carried, std::back_inserter(lines));
    return renderPkIndex(std::move(lines));
}

/// Compares a file with a rendering in either the 1.8 or the 1.9 form.
std::string_view inFormOf(std::string_view rendering, std::string_view file)
{
    return file.starts_with('-') ? rendering : rendering.substr(pkVersionBlock.size());
}

/// The first entry that sorts before the one above it. Ties may come in any order, as older builds wrote them.
int findMisordered(const std::vector<IndexEntry>& entries)
{
    const IndexLine* previous = nullptr;
    for (const auto& entry : entries) {
        if (entry.role != Role::Current && entry.role != Role::Carried)
            continue;
        const auto& line = entry.written;
        if (previous != nullptr
            && std::tie(line.section, line.sortKey) < std::tie(previous->section, previous->sortKey))
            return entry.line;
        previous = &line;
    }
    return 0;
}

bool differsOnlyInTies(const IndexComparison& comparison, std::string_view text)
{
    std::vector<const IndexLine*> lines;
    for (const auto& entry : comparison.parsed.entries) {
        if (entry.role != Role::Current && entry.role != Role::Carried && entry.role != Role::Unknown)
            return false;
        lines.push_back(&entry.written);
    }
    return comparison.unlisted.empty() && comparison.misorderedLine == 0
           && inFormOf(renderInOrder(lines), text) == text;
}

} // namespace

IndexLine indexLineOf(const Page& page)
{
    const auto description = trimmed(page.description);
    std::string text;
    text.reserve(page.title.size() + page.id.size() + description.size() + 16);
    text.append("* [").append(page.title).append("](/").append(page.id).append(".md)");
    if (!description.empty())
        text.append(" - ").append(description);
    return {page.type.value_or("Uncategorized"), lowercased(page.title), std::move(text)};
}

std::string renderPkIndex(std::vector<IndexLine> lines)
{
    std::vector<const IndexLine*> order(lines.size());
    std::ranges::transform(lines, order.begin(), [](const IndexLine& line) { return &line; });
    sortInParallel(order, [](const IndexLine* a, const IndexLine* b) { return *a < *b; });
    return renderInOrder(order);
}

IndexComparison comparePkIndex(std::string_view bytes, const PageView& pages,
                               const std::vector<std::string>& unlistedFolders, const Progress& progress)
{
    IndexComparison result;
    // A checkout or an editor may have converted the file. pk reads it all the same.
    const auto text = replaced(withoutBom(bytes), "\r\n", "\n");
    result.hasVersionBlock = text.starts_with("---\n");

    const auto parsedCount = static_cast<std::size_t>(std::ranges::count_if(pages, &Page::isOk));
    const auto render = [&](std::vector<IndexLine> carried) {
        result.entryCount = parsedCount + carried.size();
        result.rendered = std::async(std::launch::deferred, renderWith, pages, std::move(carried));
        result.matches =
            !text.empty()
            && (inFormOf(result.rendered.get(), bytes) == bytes || inFormOf(result.rendered.get(), text) == text);
    };
    const bool nothingToCarry = parsedCount == pages.size() && unlistedFolders.empty();
    if (nothingToCarry)
        render({});
    if (result.matches || progress.cancelled())
        return result;

    result.parsed = parsePkIndex(text, pages, unlistedFolders, progress);
    if (progress.cancelled())
        return result;
    std::vector<IndexLine> carried;
    std::unordered_set<std::string_view> listedIds;
    for (const auto& entry : result.parsed.entries) {
        if (entry.role == Role::Carried || entry.role == Role::Unknown)
            carried.push_back(entry.written);
        else if (entry.page != nullptr && entry.page->isOk())
            listedIds.insert(entry.page->id);
    }
    if (!nothingToCarry)
        render(std::move(carried));
    if (result.matches)
        return result;

    result.entryCount = result.parsed.entries.size();
    for (const auto* page : pages) {
        if (page->isOk() && !listedIds.contains(page->id))
            result.unlisted.push_back(page);
    }
    result.misorderedLine = findMisordered(result.parsed.entries);
    result.matches = differsOnlyInTies(result, text);
    if (text.empty() || inFormOf(result.rendered.get(), text).starts_with(text)) {
        result.parsed.strayLines.clear();
        // Whole lines missing from the end are unlisted pages, which is the likelier story.
        result.isCut = result.parsed.entries.empty() || (!text.ends_with('\n') && !result.unlisted.empty());
    }
    return result;
}

} // namespace bindery::wiki
