#include "repair/execute/Reversal.h"

#include "model/Tr.h"
#include "repair/execute/Quarantine.h"

namespace bindery {
namespace {

using Reverted = Quarantine::Reverted;

/// A folder that was in use belongs with the database as it was then. Without that, it stays set aside.
Result<Reverted> revertInStep(const Quarantine& quarantine, const JournalEntry& entry, std::size_t index)
{
    const auto& step = entry.steps[index].step;
    for (std::size_t earlier = 0; step.needsOldRows() && earlier < index; ++earlier) {
        const auto hasMovedOn = quarantine.hasMovedOn(entry.steps[earlier].step);
        BINDERY_TRY(hasMovedOn);
        if (*hasMovedOn)
            return Reverted::KeptBoth;
    }
    return quarantine.revert(index, step);
}

} // namespace

Reversal Reversal::run(const Quarantine& quarantine, JournalEntry& entry, Progress& progress, const Watch& watch)
{
    Reversal reversal;
    progress.begin(Progress::Phase::Restoring, entry.steps.size());
    // Stopping at a failure leaves a prefix of the plan, which the owner can open.
    for (auto index = entry.steps.size(); index-- > 0 && reversal.failed == 0; progress.advance()) {
        auto& logged = entry.steps[index];
        if (!logged.changedData())
            continue;
        if (logged.isOutOfReach) {
            ++reversal.left;
            logged.problem = Tr::tr("It lies outside the folder that was opened, so it was left. Open the store as %1.")
                                 .arg(escapedForDisplay(entry.format));
            continue;
        }
        reversal.interruption = watch ? watch(logged.step.path) : std::nullopt;
        if (reversal.interruption)
            break;
        const auto reverted = logged.purged ? Reverted::Gone : revertInStep(quarantine, entry, index);
        logged.problem.clear();
        if (!reverted) {
            ++reversal.failed;
            logged.problem = Tr::tr("It could not be put back. %1.").arg(reverted.error().text());
        } else if (*reverted == Reverted::Restored) {
            reversal.restored += std::max<std::size_t>(logged.step.files(), 1);
        } else if (*reverted == Reverted::Gone) {
            ++reversal.left;
            logged.problem = Tr::tr("Its old version was purged or damaged, so it cannot be put back.");
        } else if (*reverted == Reverted::KeptBoth) {
            ++reversal.left;
            logged.problem =
                logged.step.before
                    ? Tr::tr("It has changed since the repair, so it was left as it is. Its old version is kept as %1.")
                          .arg(escapedForDisplay(quarantine.pathOfCopy(index)))
                    : Tr::tr("It has changed since the repair, so it was left as it is.");
        }
    }
    return reversal;
}

} // namespace bindery
