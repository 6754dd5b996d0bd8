#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Planning.h"

namespace bindery::wiki {
namespace {

void planCopy(Planning& planning, const ConflictCopy& copy)
{
    auto repair =
        planning.start(kinds::syncConflict, copy.path,
                       Tr::tr("Set aside a conflicting copy of %1").arg(escapedForDisplay(nameOf(copy.originalPath))));
    const auto* page = planning.scan().findPage(copy.path);
    const auto* originalPage = planning.scan().findPage(copy.originalPath);
    const auto bytes = asScanned(planning.tree().read(copy.path, limits::pageBytes), copy.path,
                                 page != nullptr ? std::optional(page->hash) : std::nullopt);
    const auto original = planning.tree().read(copy.originalPath, limits::pageBytes);
    if (!original && original.error().isAbsent()) {
        repair.refuse(Tr::tr("It is the only version that is left. Rename it to “%1”, or remove it yourself.")
                          .arg(escapedForDisplay(nameOf(copy.originalPath))));
    } else if (!bytes || !original) {
        repair.refuse(
            Tr::tr("It cannot be compared with the real file. %1.").arg((bytes ? original : bytes).error().text()));
    } else if (originalPage != nullptr && !originalPage->isOk()) {
        repair.refuse(
            Tr::tr("“%1” does not parse, so the copy may be the better version. Compare the two in an editor.")
                .arg(escapedForDisplay(copy.originalPath)));
    } else {
        // Even a duplicate is a choice, because the sync tool will remove it from every other device too.
        repair.repairClass = RepairClass::Choice;
        repair.details = quoteLinesOnlyIn(*bytes, *original);
        const bool isContained = repair.details.isEmpty();
        if (isContained)
            repair.details << Tr::tr("“%1” has every line of it.").arg(escapedForDisplay(copy.originalPath));
        // The gate lists a page that goes in any case, and could not say that its text stays.
        if (page != nullptr || !isContained)
            repair.losses.push_back(
                {page != nullptr ? page->stem : copy.path,
                 isContained ? repair.details.first() : Tr::tr("Some of its text is in no other file."), copy.path});
        repair.steps = {Step::setAside(copy.path, ContentHash::of(*bytes), bytes->size(), false)};
        planning.decide(repair);
        if (repair.selected && page != nullptr)
            planning.removePage(*page);
    }
    planning.add(std::move(repair));
}

} // namespace

void planConflictCopies(Planning& planning)
{
    for (const auto& copy : planning.scan().conflictCopies)
        planCopy(planning, copy);
}

} // namespace bindery::wiki
