#include "repair/examine/VersionPlan.h"

#include "model/Tr.h"
#include "model/io/Scratch.h"
#include "model/records/Stream.h"
#include "model/store/Formats.h"
#include "repair/examine/Versions.h"
#include "repair/plan/Repairer.h"
#include "repair/plan/Restoration.h"
#include "repair/plan/RestoredAccess.h"

#include <algorithm>
#include <sys/stat.h>

namespace bindery {
namespace {

bool isWanted(const Change& change, const Selection& selection, bool isWhole)
{
    if (!selection.items.empty())
        return selection.items.contains(change.id) || selection.items.contains(change.entry().key)
               || (change.before != nullptr && selection.items.contains(change.before->key))
               || (change.hasMoved() && selection.items.contains(change.oldId));
    return isWhole || change.isMissing();
}

Restoration restorationOf(const Diff& diff, const Selection& selection)
{
    // An excerpt lacks a page's exact bytes, so it restores missing pages and never replaces the whole store.
    Restoration restoration{.version = *diff.before,
                            .current = *diff.after,
                            .isWhole = selection.items.empty() && !selection.onlyMissing && !diff.before->isExcerpt};
    for (const auto& change : diff.changes) {
        if (!isWanted(change, selection, restoration.isWhole))
            continue;
        if (change.before != nullptr)
            restoration.restored.push_back(change.before);
        if (change.before != nullptr && (change.after == nullptr || change.hasMoved())
            && diff.after->find(change.before->key) != nullptr)
            restoration.displaced.insert(change.before);
        if (change.hasMoved() || (change.before == nullptr && restoration.isWhole))
            restoration.removed.push_back(change.after);
    }
    return restoration;
}

Result<Diff> compareWithStore(const Inspection& inspection, const RepairLog& history, const std::string& id)
{
    Progress unwatched;
    const auto version = openVersion(inspection, history, id, unwatched);
    BINDERY_TRY(version);
    if (const auto& other = (*version)->store; !isOfOneFormat(other, inspection.store))
        return failure(
            {},
            Tr::tr("That is a store of another format (%1). It can be compared and exported, but not restored from")
                .arg(vocabularyOf(other).format),
            Error::Kind::BadRequest);
    auto current = readCurrent(inspection.store, unwatched);
    // A store that cannot be read at all is the one that most needs restoring.
    if (!current)
        current = std::make_shared<VersionContents>(
            VersionContents{.store = inspection.store, .gaps = {{"", current.error().text()}}});
    return compareContents(*version, *current, unwatched);
}

/// Planners read the store, whose folder is gone and will be made empty. They plan on an empty temporary folder
/// instead.
void planOnEmptyStandIn(const Store& store, const Restoration& restoration, Repair repair, Plan& plan)
{
    const auto& format = formatOf(store);
    if (format.shape() == Shape::Database)
        return plan.blockers.push_back(
            {Refusal::RepairRefused,
             Tr::tr("Only its own program can make this database anew. Let it create an empty one "
                    "and restore into that, or export the checkpoint.")});
    const Scratch folder;
    const Store standIn{store.format, folder.path(), store.content};
    if (format.shape() != Shape::OneFile && !store.content.empty())
        ::mkdir(locationOf(standIn).c_str(), 0700);
    Progress unwatched;
    const Clock clock;
    const auto inspection = format.inspect(standIn, {unwatched, clock, true});
    if (inspection.unreadable)
        return plan.blockers.push_back({Refusal::StoreUnreadable, *inspection.unreadable});
    repairerOf(store).planRestoration(inspection, restoration, std::move(repair), plan);
}

/// Only for records, since the steps of any other store show what comes back.
QStringList namesOfRestored(const Diff& diff, const Restoration& restoration)
{
    const std::set restored(restoration.restored.begin(), restoration.restored.end());
    QStringList names;
    for (const auto& change : diff.changes) {
        if (restored.contains(change.before) && change.before->isItem && holdsRecords(*diff.before))
            names << Tr::tr("Restores “%1” (%2).").arg(excerpt(change.title), escapedForDisplay(change.id));
    }
    return names;
}

} // namespace

void planVersion(const Inspection& inspection, const RepairLog& history, const Selection& selection, Plan& plan)
{
    const auto& repairer = repairerOf(inspection.store);
    const auto& id = selection.version;
    const bool isOwnVersion =
        selection.items.empty() && !selection.onlyMissing && !isStoredVersion(id) && !ReadOnlyTree::open(id);
    if (isOwnVersion && !inspection.unreadable && repairer.planPromotion(inspection, id, plan))
        return;
    const auto diff = compareWithStore(inspection, history, id);
    if (!diff) {
        const auto kind = diff.error().kind;
        return plan.blockers.push_back({kind == Error::Kind::UnknownVersion || kind == Error::Kind::BadRequest
                                            ? Refusal::VersionUnknown
                                            : Refusal::RepairRefused,
                                        Tr::tr("%1.").arg(diff.error().text())});
    }
    const auto restoration = restorationOf(*diff, selection);
    if (!diff->before->gaps.empty() && restoration.isWhole)
        return plan.blockers.push_back(
            {Refusal::RepairRefused,
             Tr::tr("Part of that version cannot be read. %1.").arg(diff->before->gaps.front().reason)});
    Repair repair{.id = "promote:" + id, .repairClass = RepairClass::Choice, .selected = true};
    repair.title = restoration.isWhole ? Tr::tr("Put the store back as it is in %1").arg(nameOfVersion(inspection, id))
                                       : Tr::tr("Restore from %1").arg(nameOfVersion(inspection, id));
    repair.restored = namesOfRestored(*diff, restoration);
    for (const auto away = history.takenAway(); const auto* entry : restoration.restored) {
        if (away.contains(JournalEntry::hashOfKey(entry->key)))
            repair.bringsBack.insert(entry->key);
    }
    // A store may be corrupt although every item in it is whole.
    const bool replacesDamage = restoration.isWhole && !restoration.current.gaps.empty();
    if (inspection.unreadable)
        planOnEmptyStandIn(inspection.store, restoration, std::move(repair), plan);
    else if (!restoration.restored.empty() || !restoration.removed.empty() || replacesDamage)
        repairer.planRestoration(inspection, restoration, std::move(repair), plan);
    for (auto& planned : plan.repairs)
        restoreAccess(planned, inspection.store, *diff->before);
    if (plan.repairs.empty() && plan.blockers.empty())
        plan.notes << Tr::tr("That version has nothing of this that the store lacks.");
}

} // namespace bindery
