#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Planning.h"

namespace bindery::wiki {
namespace {

/// A conflicting copy and its original, as they are on disk.
struct Pair {
    const ConflictCopy& copy;
    /// Either is null for a file that is no page, such as an index.
    const Page* page;
    const Page* originalPage;
    std::string bytes;
    std::optional<std::string> original;
};

void keepOriginal(Repair& repair, const Pair& pair)
{
    repair.details = quoteLinesOnlyIn(pair.bytes, pair.original.value_or(""));
    const bool isContained = repair.details.isEmpty();
    if (isContained)
        repair.details << Tr::tr("“%1” has every line of it.").arg(escapedForDisplay(pair.copy.originalPath));
    // The gate lists a page that goes in any case, and could not say that its text stays.
    if (pair.page != nullptr || !isContained)
        repair.losses.push_back({pair.page != nullptr ? pair.page->stem : pair.copy.path,
                                 isContained ? repair.details.first() : Tr::tr("Some of its text is in no other file."),
                                 pair.copy.path});
}

void keepCopy(Planning& planning, Repair& repair, const Pair& pair)
{
    const auto& path = pair.copy.originalPath;
    repair.details = {Tr::tr("The copy takes the place of “%1”.").arg(escapedForDisplay(path))};
    auto& write = repair.steps.emplace_back(Step::write(path, pair.original, pair.bytes)).get<WriteFile>();
    write.access = Access::at(joinPath(planning.tree().root(), pair.copy.path));
    if (pair.originalPage != nullptr && repair.selected)
        planning.replacePage(*pair.originalPage, planning.reparse(*pair.originalPage, pair.bytes), repair);
}

void planPair(Planning& planning, Repair& repair, const Pair& pair)
{
    const bool isOriginalSound = pair.original && (pair.originalPage == nullptr || pair.originalPage->isOk());
    if (isOriginalSound)
        repair.options.push_back({"original", Tr::tr("Keep the original, and set the copy aside")});
    if (pair.page != nullptr && pair.page->isOk()
        && isPageName(nameOf(pair.copy.originalPath), planning.scan().dialect))
        repair.options.push_back({"copy", Tr::tr("Keep the copy, under the name of the original")});
    if (repair.options.empty())
        return repair.refuse(
            pair.original ? Tr::tr("Neither of the two parses. Edit one of them first.")
                          : Tr::tr("It is the only version that is left. Rename it to “%1”, or remove it yourself.")
                                .arg(escapedForDisplay(nameOf(pair.copy.originalPath))));
    // Even a duplicate is a choice, because the sync tool will remove it from every other device too.
    repair.repairClass = RepairClass::Choice;
    repair.hasDefaultOption = true;
    // Whoever sets all copies aside by their code does not mean one that may be the better version.
    if (!isOriginalSound)
        repair.codes.clear();
    planning.decide(repair);
    if (repair.option == "copy")
        keepCopy(planning, repair, pair);
    else
        keepOriginal(repair, pair);
    repair.steps.push_back(Step::setAside(pair.copy.path, ContentHash::of(pair.bytes), pair.bytes.size(), false));
    if (repair.selected && pair.page != nullptr)
        planning.removePage(*pair.page);
}

void planCopy(Planning& planning, const ConflictCopy& copy)
{
    auto repair =
        planning.start(kinds::syncConflict, copy.path,
                       Tr::tr("Settle a conflicting copy of %1").arg(escapedForDisplay(nameOf(copy.originalPath))));
    const auto* page = planning.scan().findPage(copy.path);
    const auto* originalPage = planning.scan().findPage(copy.originalPath);
    const auto read = [&](const Page* known, const std::string& path) {
        return known != nullptr ? planning.contentOf(*known) : planning.tree().read(path, limits::pageBytes);
    };
    const auto bytes = read(page, copy.path);
    const auto original = read(originalPage, copy.originalPath);
    if (!bytes || (!original && !original.error().isAbsent()))
        repair.refuse(
            Tr::tr("It cannot be compared with the real file. %1.").arg((bytes ? original : bytes).error().text()));
    else
        planPair(planning, repair,
                 {copy, page, originalPage, *bytes, original ? std::optional(*original) : std::nullopt});
    planning.add(std::move(repair));
}

} // namespace

void planConflictCopies(Planning& planning)
{
    for (const auto& copy : planning.scan().conflictCopies)
        planCopy(planning, copy);
}

} // namespace bindery::wiki
