#include "repair/execute/Reversal.h"

#include "model/Tr.h"
#include "repair/execute/Quarantine.h"

namespace bindery {
namespace {

using Reverted = Quarantine::Reverted;

/// A folder that was in use belongs with the database as it was then. Without that, it stays set aside.
Result<Reverted> revertInStep(const Quarantine& quarantine, const JournalEntry& record, std::size_t index)
{
    const auto& step = record.entries[index].step;
    for (std::size_t earlier = 0; step.needsOldRows() && earlier < index; ++earlier) {
        const auto hasMovedOn = quarantine.hasMovedOn(record.entries[earlier].step);
        BINDERY_TRY(hasMovedOn);
        if (*hasMovedOn)
            return Reverted::KeptBoth;
    }
    return quarantine.revert(index, step);
}

} // namespace

Reversal Reversal::run(const Quarantine& quarantine, JournalEntry& record, Progress& progress, const Watch& watch)
{
    Reversal reversal;
    progress.begin(Progress::Phase::Restoring, record.entries.size());
    // Stopping at a failure leaves a prefix of the plan, which the owner can open.
    for (auto index = record.entries.size(); index-- > 0 && reversal.failed == 0; progress.advance()) {
        auto& entry = record.entries[index];
        if (!entry.changedData())
            continue;
        if (entry.isOutOfReach) {
            ++reversal.left;
            entry.problem = Tr::tr("It lies outside the folder that was opened, so it was left. Open the store as %1.")
                                .arg(escapedForDisplay(record.format));
            continue;
        }
        reversal.interruption = watch ? watch(entry.step.path) : std::nullopt;
        if (reversal.interruption)
            break;
        const auto reverted = entry.purged ? Reverted::Gone : revertInStep(quarantine, record, index);
        entry.problem.clear();
        if (!reverted) {
            ++reversal.failed;
            entry.problem = Tr::tr("It could not be put back. %1.").arg(reverted.error().text());
        } else if (*reverted == Reverted::Restored) {
            reversal.restored += std::max<std::size_t>(entry.step.files(), 1);
        } else if (*reverted == Reverted::Gone) {
            ++reversal.left;
            entry.problem = Tr::tr("Its old version was purged or damaged, so it cannot be put back.");
        } else if (*reverted == Reverted::KeptBoth) {
            ++reversal.left;
            entry.problem =
                entry.step.before
                    ? Tr::tr("It has changed since the repair, so it was left as it is. Its old version is kept as %1.")
                          .arg(escapedForDisplay(quarantine.pathOfCopy(index)))
                    : Tr::tr("It has changed since the repair, so it was left as it is.");
        }
    }
    return reversal;
}

} // namespace bindery
