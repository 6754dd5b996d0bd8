#include "repair/core/Restoration.h"

#include "model/Tr.h"
#include "model/history/Checkpoints.h"
#include "model/inspection/Formats.h"
#include "repair/core/Repairer.h"
#include "repair/core/Versions.h"

#include <algorithm>

namespace bindery {
namespace {

using Kind = Change::Kind;

bool isWanted(const Change& change, const Selection& selection, bool isWhole)
{
    if (!selection.items.empty())
        return selection.items.contains(change.id) || selection.items.contains(change.entry().key)
               || (change.before != nullptr && selection.items.contains(change.before->key));
    return isWhole || change.kind == Kind::Broken || change.after == nullptr;
}

Restoration restorationOf(const Diff& diff, const Selection& selection)
{
    // An excerpt is good for getting a page back, and a poor stand-in for one that is sound.
    Restoration restoration{.version = *diff.before,
                            .current = *diff.after,
                            .isWhole = selection.items.empty() && !selection.onlyMissing && !diff.before->isExcerpt};
    for (const auto& change : diff.changes) {
        if (!isWanted(change, selection, restoration.isWhole))
            continue;
        if (change.before != nullptr)
            restoration.restored.push_back(change.before);
        const bool movesBack =
            change.before != nullptr && change.after != nullptr && change.before->key != change.after->key;
        if (movesBack || (change.before == nullptr && restoration.isWhole))
            restoration.removed.push_back(change.after);
    }
    return restoration;
}

Result<Diff> compareWithStore(const Inspection& inspection, const History& history, const std::string& id)
{
    Progress unwatched;
    const auto version = openVersion(inspection, history, id, unwatched);
    BINDERY_TRY(version);
    auto current = readCurrent(inspection.store, unwatched);
    // A store that cannot be read at all is the one that most needs restoring.
    if (!current)
        current = std::make_shared<Edition>(Edition{.store = inspection.store, .gaps = {{"", current.error().text()}}});
    return compareEditions(*version, *current, unwatched);
}

} // namespace

void planVersion(const Inspection& inspection, const History& history, const Selection& selection, Plan& plan)
{
    const auto& repairer = repairerOf(inspection.store);
    const auto& id = selection.version;
    const bool isOwnVersion =
        selection.items.empty() && !selection.onlyMissing && !isStoredVersion(id) && !Tree::open(id);
    if (isOwnVersion && repairer.planPromotion(inspection, id, plan))
        return;
    const auto diff = compareWithStore(inspection, history, id);
    if (!diff) {
        const auto number = diff.error().number;
        return plan.blockers.push_back({number == ENOENT || number == EINVAL ? "version.unknown" : "repair.refused",
                                        Tr::tr("%1.").arg(diff.error().text())});
    }
    const auto restoration = restorationOf(*diff, selection);
    if (!diff->before->gaps.empty() && restoration.isWhole)
        return plan.blockers.push_back(
            {"repair.refused",
             Tr::tr("Part of that version cannot be read. %1.").arg(diff->before->gaps.front().reason)});
    Repair repair{.id = "promote:" + id, .repairClass = RepairClass::Choice, .selected = true};
    repair.title = restoration.isWhole ? Tr::tr("Put the store back as it is in %1").arg(excerpt(id))
                                       : Tr::tr("Restore from %1").arg(excerpt(id));
    // A store may be corrupt although every item in it is whole.
    const bool replacesDamage = restoration.isWhole && !restoration.current.gaps.empty();
    if (!restoration.restored.empty() || !restoration.removed.empty() || replacesDamage)
        repairer.planRestoration(inspection, restoration, std::move(repair), plan);
    if (plan.repairs.empty())
        plan.notes << Tr::tr("That version has nothing of this that the store lacks.");
}

void checkAgainstCheckpoint(Inspection& inspection, Progress& progress)
{
    if (inspection.unreadable || inspection.isPartial())
        return;
    const auto checkpoints = listCheckpoints(inspection.store);
    if (checkpoints && checkpoints->empty())
        return;
    auto last = checkpoints ? openCheckpoint(inspection.store, checkpoints->back().number)
                            : std::unexpected(checkpoints.error());
    if (!last) {
        inspection.findings.push_back(
            {&unreadableHistoryKind,
             Severity::Info,
             {},
             {},
             Tr::tr("The checkpoints cannot be read, so nobody looked for vanished items. %1.")
                 .arg(last.error().text()),
             Tr::tr(
                 "Move that file away to start afresh, unless a newer Bindery wrote it. Nothing else depends on it.")});
        return;
    }
    const auto version = checkpointVersion(checkpoints->back().number);
    if (auto findings = formatOf(inspection.store).findLossesSince(inspection, *last, version)) {
        std::ranges::move(*findings, std::back_inserter(inspection.findings));
        return;
    }
    // Only what the store no longer has under its old key needs a closer look: it may have moved, or be unreadable.
    std::erase_if(last->entries, [&](const Edition::Entry& entry) { return !entry.isItem; });
    if (std::ranges::all_of(last->entries,
                            [&](const Edition::Entry& entry) { return inspection.findItem(entry.key) != nullptr; }))
        return;
    const auto current = readCurrent(inspection.store, progress);
    const auto diff = current ? compareEditions(std::make_shared<Edition>(std::move(*last)), *current, progress)
                              : std::unexpected(current.error());
    if (!diff)
        return;
    // An item whose copy in the checkpoint is damaged has vanished all the same.
    const auto hasVanished = [&](const Change& change) {
        return change.after == nullptr && diff->after->gapAt(change.before->key) == nullptr;
    };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(diff->changes, hasVanished));
    if (count == 0)
        return;
    inspection.findings.push_back(
        {.kind = &vanishedKind,
         .severity = Severity::Warning,
         .message =
             Tr::tr("Checkpoint %1 has %n item(s) that the store no longer has, such as “%2”.", nullptr, plural(count))
                 .arg(QString::number(checkpoints->back().number),
                      excerpt(std::ranges::find_if(diff->changes, hasVanished)->title)),
         .remedy = Tr::tr("Compare the two, and restore what is missing (“promote PATH %1 --missing”). If you meant to "
                          "remove it, take a new checkpoint.")
                       .arg(shown(version)),
         .subject = version,
         .count = count});
}

} // namespace bindery
