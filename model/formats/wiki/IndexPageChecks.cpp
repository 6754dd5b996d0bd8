#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Limits.h"

// An agent loads the start of MEMORY.md into each conversation, and finds the other memories only through that.
namespace bindery::wiki {
namespace {

void checkLength(const Checking& checking, const Page& index, std::string_view text)
{
    const auto lines = linesOf(trimmedEnd(text)).size();
    const auto loaded = loadedLinesOf(text);
    if (loaded == lines)
        return;
    const auto unseen = std::ranges::count_if(index.links, [&](const Link& link) {
        return link.destination.kind == Destination::Kind::Page && std::cmp_greater(link.line, loaded);
    });
    auto message = Tr::tr("It has %1 lines, and the agent loads only the first %2.").arg(lines).arg(loaded);
    if (unseen > 0)
        message += ' ' + Tr::tr("%n link(s) to memories stand below that.", nullptr, static_cast<int>(unseen));
    checking.report({.kind = &kinds::indexTooLong,
                     .path = index.path,
                     .position = {static_cast<int>(loaded + 1)},
                     .message = message,
                     .remedy = Tr::tr("Keep one short line for each memory, up to 200 lines and 25,000 characters."),
                     .count = lines - loaded});
}

} // namespace

std::size_t loadedLinesOf(std::string_view index)
{
    constexpr std::size_t mostLines = 200;
    constexpr std::size_t mostCharacters = 25'000;
    index = trimmedEnd(index);
    const auto cut = offsetOfCharacter(index, mostCharacters);
    return std::min(linesOf(cut < index.size() ? index.substr(0, lineStart(index, cut)) : index).size(), mostLines);
}

void checkIndexPage(const Checking& checking)
{
    auto& scan = checking.scan;
    const std::string path(scan.keeper->indexPage);
    const auto* index = scan.findPage(path);
    if (index == nullptr && !scan.pages.empty())
        checking.report(
            {.kind = &kinds::indexMissing,
             .path = path,
             .message = Tr::tr("The index is missing."),
             .remedy = Tr::tr("Restore it, or have the agent write it again. Until then it knows of no memory.")});
    if (index == nullptr || index->state == ItemState::Unmeasured)
        return;
    const auto text = checking.tree.read(path, limits::pageBytes);
    if (!text)
        return checking.reportUnreadable(text.error());
    checkLength(checking, *index, *text);

    std::vector<bool> isFound(scan.pages.size());
    isFound[checking.indexOf(*index)] = true;
    for (const auto& link : index->links) {
        if (link.destination.kind == Destination::Kind::Page)
            isFound[link.destination.index] = true;
    }
    // The agent can also open a file that the index merely names.
    for (auto end = text->find(".md"); end != std::string::npos; end = text->find(".md", end + 1)) {
        const auto start = text->find_last_of(" \t\n`*([\"':", end) + 1;
        if (const auto* page = scan.findPage(std::string_view(*text).substr(start, end + 3 - start)))
            isFound[checking.indexOf(*page)] = true;
    }
    checking.addFacet("unlisted", Tr::tr("Not in the index"), [&](const Page& page) {
        if (isFound[checking.indexOf(page)] || asConflictCopy(page.path))
            return false;
        scan.unlistedMemories.push_back(&page);
        checking.report({.kind = &kinds::unlisted,
                         .path = page.path,
                         .message = Tr::tr("“%1” does not list it.").arg(escapedForDisplay(path)),
                         .remedy = Tr::tr("Add a line for it, unless it is left out on purpose.")});
        return true;
    });
}

} // namespace bindery::wiki
