#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Planning.h"

// Sets aside copies of pages and attachments that nothing uses. People keep both on purpose too, so each is a choice.
namespace bindery::wiki {
namespace {

void describeCopy(Planning& planning, Repair& repair, const PageCopy& copy)
{
    const auto original = escapedForDisplay(copy.original->path);
    if (copy.page->hash != copy.original->hash) {
        const auto bytes = planning.contentOf(*copy.page);
        const auto kept = planning.contentOf(*copy.original);
        repair.details = quoteLinesOnlyIn(bytes.value_or(""), kept.value_or(""));
    }
    const bool isContained = repair.details.isEmpty();
    if (isContained)
        repair.details << Tr::tr("“%1” has every line of it.").arg(original);
    repair.losses.push_back(
        {copy.page->stem,
         isContained ? repair.details.first() : Tr::tr("Its text stays in “%1”, and its fields go.").arg(original),
         copy.page->path});
    if (copy.incomingLinks > 0)
        repair.details << Tr::tr("%n link(s) lead to it, and will then lead nowhere.", nullptr,
                                 plural(copy.incomingLinks));
}

} // namespace

void planDuplicates(Planning& planning)
{
    for (const auto& copy : planning.scan().copies) {
        const auto& page = *copy.page;
        auto repair = planning.start(kinds::duplicate, page.path,
                                     Tr::tr("Set aside the copy %1").arg(escapedForDisplay(page.path)));
        repair.repairClass = RepairClass::Choice;
        // Whoever takes all by their code does not mean to break links.
        if (copy.incomingLinks > 0)
            repair.codes.clear();
        repair.steps = {Step::setAside(page.path, page.hash, page.bytes, false)};
        if (!planning.isOffering())
            describeCopy(planning, repair, copy);
        planning.decide(repair);
        if (repair.selected)
            planning.removePage(page);
        planning.add(std::move(repair));
    }
}

void planAttachments(Planning& planning)
{
    for (const auto& path : planning.scan().unusedAttachments) {
        auto repair =
            planning.start(kinds::unusedAttachment, path, Tr::tr("Set aside %1").arg(escapedForDisplay(nameOf(path))));
        repair.repairClass = RepairClass::Choice;
        repair.details << Tr::tr("No page, canvas or base names “%1”.").arg(escapedForDisplay(path));
        repair.losses.push_back({path, Tr::tr("It would no longer be in the store.")});
        planning.decide(repair);
        // Reading them all would take long, so only those that are to go are known by their content.
        const auto status = planning.tree().status(path);
        const auto bytes = status && repair.selected ? planning.tree().read(path, limits::fileBytes) : "";
        if (!status || !bytes)
            repair.refuse(asSentence((status ? bytes.error() : status.error()).text()));
        else if (planning.isNewlyLinked(path))
            repair.refuse(Tr::tr("Another repair makes links lead to it."));
        else
            repair.steps = {Step::setAside(path, ContentHash::of(*bytes), status->size, false)};
        planning.add(std::move(repair));
    }
}

} // namespace bindery::wiki
