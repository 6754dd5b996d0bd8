#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Fences.h"
#include "repair/formats/wiki/Planning.h"

#include <algorithm>

// The index of an agent's memory folder is the agent's own to curate, so each edit of it is a choice.
namespace bindery::wiki {
namespace {

/// An item of a list with one link, and with nothing indented below it.
bool isOneEntry(const Page& index, std::string_view bytes, const Link& link)
{
    const auto start = lineStart(bytes, link.offset);
    const auto line = lineAt(bytes, start);
    const auto next = lineAt(bytes, nextLineStart(bytes, start));
    const auto indent = line.find_first_not_of(" \t");
    return textStartOf(line) > indent && std::ranges::count(index.links, link.line, &Link::line) == 1
           && (trimmed(next).empty() || next.find_first_not_of(" \t") <= indent);
}

void planDeadLines(Planning& planning, const Page& index, const std::string& bytes)
{
    Repair repair{.id = std::string(kinds::deadLine.code) + ':' + index.path,
                  .repairClass = RepairClass::Choice,
                  .title = Tr::tr("Remove the dead lines of %1").arg(escapedForDisplay(index.path)),
                  .codes = {kinds::deadLine.code}};
    const auto page = planning.reparse(index, bytes);
    std::set<std::size_t, std::greater<>> starts;
    for (const auto& link : page.links) {
        if (!link.destination.leadsNowhere() || findingOfLink(planning.scan(), page, link).kind != &kinds::deadLine
            || !isOneEntry(page, bytes, link))
            continue;
        starts.insert(lineStart(bytes, link.offset));
        repair.details << Tr::tr("Remove the line “%1”.").arg(quotation(lineAt(bytes, lineStart(bytes, link.offset))));
        if (std::ranges::count(page.links, link.target, &Link::target) == 1)
            planning.answer(repair, kinds::deadLine, index.path, link.line);
    }
    if (starts.empty())
        return;
    auto edited = bytes;
    for (const auto start : starts)
        edited.erase(start, nextLineStart(edited, start) - start);
    repair.steps = {Step::write(index.path, bytes, std::move(edited))};
    planning.decide(repair);
    planning.add(std::move(repair));
}

std::string lineFor(const Page& memory)
{
    const auto oneLine = [](std::string_view text) { return fromUtf8Lossy(text).simplified().toStdString(); };
    const auto title =
        replaced(replaced(oneLine(memory.aliases.empty() ? memory.title : memory.aliases.back()), "[", "("), "]", ")");
    const bool isPlain = memory.path.find_first_of(" ()") == std::string::npos;
    const auto link = "- [" + title + "](" + (isPlain ? memory.path : '<' + memory.path + '>') + ')';
    return memory.description.empty() ? link : link + " — " + oneLine(memory.description);
}

void planUnlisted(Planning& planning, const Page& index, const std::string& bytes)
{
    Repair repair{.id = std::string(kinds::unlisted.code) + ':' + index.path,
                  .repairClass = RepairClass::Choice,
                  .title = Tr::tr("List the missing memories in %1").arg(escapedForDisplay(index.path))};
    const std::string ending(lineEndingOf(bytes));
    auto edited = bytes.empty() || bytes.ends_with('\n') ? bytes : bytes + ending;
    for (const auto* memory : planning.scan().unlistedMemories) {
        if (planning.isNewlyLinked(memory->path) || planning.removedPages().contains(memory))
            continue;
        edited += lineFor(*memory) + ending;
        repair.details << Tr::tr("Add the line “%1”").arg(quotation(lineFor(*memory)));
        planning.answer(repair, kinds::unlisted, memory->path);
    }
    if (repair.details.isEmpty())
        return;
    if (loadedLinesOf(edited) < linesOf(trimmedEnd(edited)).size())
        repair.details.prepend(Tr::tr("The agent will not load the new lines until the index is shorter."));
    repair.steps = {Step::write(index.path, bytes, std::move(edited))};
    planning.decide(repair);
    planning.add(std::move(repair));
}

} // namespace

void planIndexPage(Planning& planning)
{
    const auto* index = planning.scan().findPage(planning.scan().keeper->indexPage);
    for (const auto plan : {planDeadLines, planUnlisted}) {
        if (const auto bytes =
                index != nullptr && index->isOk() ? planning.contentOf(*index) : std::unexpected(Error()))
            plan(planning, *index, *bytes);
    }
}

} // namespace bindery::wiki
