#include "model/Tr.h"
#include "model/formats/jsonrag/Codes.h"
#include "model/io/Paths.h"
#include "repair/formats/jsonrag/Planning.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

/// The owner deletes what it finds in a stale directory, even one that we are about to move, so copies come first.
void keepTemporaries(const Scan& scan, const LockStatus& look, Repair& repair)
{
    // Any further ones still go into quarantine with the directory.
    constexpr std::size_t mostCopied = 8;
    for (const auto& sidecar : scan.sidecars) {
        if (!sidecar.path.starts_with(look.name + '/') || !sidecar.reading || sidecar.status.size == 0
            || repair.steps.size() == mostCopied)
            continue;
        if (auto bytes = scan.tree.read(sidecar.path, sidecar.status.size))
            repair.steps.push_back(Step::keep(sidecar.path, std::move(*bytes)));
        if (sidecar.isValid())
            repair.details << Tr::tr("It holds a whole update that was never published. That is kept, and listed among "
                                     "the versions until you purge.");
    }
    repair.details.removeDuplicates();
}

/// A repair has copied it into quarantine, so the user chose that before. If that repair was interrupted, settling it
/// must not wait for the same choice again.
bool isKeptAlready(const Scan& scan, const Sidecar& temporary)
{
    return temporary.reading && std::ranges::any_of(scan.sidecars, [&](const Sidecar& kept) {
               if (kept.kind != Sidecar::Kind::Kept || kept.status.size != temporary.status.size)
                   return false;
               const auto bytes = scan.tree.read(kept.path, kept.status.size);
               return bytes && ContentHash::of(*bytes) == temporary.reading->hash;
           });
}

/// The paths of the temporary files in this directory that hold something that the store lacks, each with a sentence.
std::map<std::string, QString> findUnpublished(Planning& planning, std::string_view directory)
{
    std::map<std::string, QString> found;
    for (const auto& sidecar : planning.scan.sidecars) {
        if (sidecar.kind != Sidecar::Kind::InLock || parentOf(sidecar.path) != directory
            || isKeptAlready(planning.scan, sidecar))
            continue;
        if (const auto unique = planning.describeUnique(sidecar); !unique.isEmpty())
            found[sidecar.path] = unique;
    }
    return found;
}

/// Whoever puts a stale lock's update in place has decided on all that clearing that lock could take.
bool isImplied(Planning& planning, const Repair& lock)
{
    if (lock.repairClass != RepairClass::Choice || !lock.codes.contains(kinds::staleLock.code))
        return lock.repairClass == RepairClass::Safe;
    const auto unpublished = findUnpublished(planning, lock.steps.back().path);
    return unpublished.size() == 1 && unpublished.contains(planning.promotedSidecar);
}

void refuseAllWithoutAccess(Planning& planning)
{
    const auto& error = planning.scan.writeError;
    if (!error || planning.plan.repairs.empty())
        return;
    const auto reason = Tr::tr("Bindery cannot write to the store's folder. %1. Run it as the application's user, make "
                               "the folder writable, or repair a copy.")
                            .arg(error->cause);
    for (auto& repair : planning.plan.repairs)
        repair.refuse(reason);
    planning.plan.blockers.push_back({Refusal::StoreReadOnly, reason});
}

void planLock(Planning& planning, const LockStatus& look)
{
    if (!look.isDead())
        return;
    const bool isStale = look.state == LockState::Stale;
    auto repair = startRepair(planning.inspection, isStale ? kinds::staleLock : kinds::wedgedLock, look.name,
                              isStale ? RepairClass::Safe : RepairClass::Choice,
                              isStale ? Tr::tr("Clear the stale lock") : Tr::tr("Clear the wedged lock"));
    repair.details << look.reason
                   << Tr::tr("It is moved into quarantine with all that it holds. Undo does not bring a lock back.");
    for (const auto& [path, unique] : findUnpublished(planning, look.name)) {
        repair.repairClass = RepairClass::Choice;
        repair.details << Tr::tr("%1: %2").arg(escapedForDisplay(nameOf(path)), unique);
    }
    if (!planning.plan.isOffering())
        keepTemporaries(planning.scan, look, repair);
    repair.steps.push_back(Step::clearLock(look.name, look.fingerprint(), look.bytes()));
    planning.selection.decide(repair);
    if (const auto& lock = planning.inspection.lock; lock.state == LockState::Held)
        repair.refuse(lock.explanation);
    planning.plan.repairs.push_back(std::move(repair));
}

} // namespace

void planLocks(Planning& planning)
{
    // The lock leaves by way of the recovery directory's name, so that must be free first.
    planLock(planning, planning.scan.recovery);
    planLock(planning, planning.scan.lock);
}

void requireLock(Planning& planning)
{
    refuseAllWithoutAccess(planning);
    auto& repairs = planning.plan.repairs;
    const auto isSelected = [](const Repair& repair) { return repair.selected; };
    for (auto lock = repairs.begin(); lock != repairs.end(); ++lock) {
        const std::span later(lock + 1, repairs.end());
        if (!lock->clearsLock() || lock->selected || std::ranges::none_of(later, isSelected))
            continue;
        if (isImplied(planning, *lock) && !planning.selection.skipped.contains(lock->id))
            lock->selected = true;
        else
            holdBack(planning.plan, later,
                     {Refusal::LockDead,
                      Tr::tr("Nothing can be written until the lock is cleared. Choose “%1” as well (%2).")
                          .arg(lock->title, escapedForDisplay(*lock->codes.begin()))});
    }
    if (std::ranges::any_of(repairs, [](const Repair& repair) { return repair.selected && !repair.clearsLock(); }))
        planning.plan.notes << Tr::tr(
            "Stop the application first if you can: releases before 0.1.1190 ignore the lock.");
}

} // namespace bindery::jsonrag
