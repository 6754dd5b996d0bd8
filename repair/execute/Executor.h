#pragma once

#include "repair/examine/Examination.h"
#include "repair/execute/Outcome.h"
#include "repair/execute/Reversal.h"

namespace bindery {

class StoreLock;

struct RepairRequest {
    Selection selection;
    /// The digest of the plan that the user saw. With it, any other plan is refused.
    std::optional<std::string> digest;
    bool acceptLoss = false;
    /// Delete the proven orphans that this repair sets aside.
    bool purge = false;
    /// The user states that the owner is not running.
    bool ownerStopped = false;
};

struct UndoRequest {
    /// By default the latest repair that is in effect.
    std::optional<int> number;
    bool ownerStopped = false;
};

/// The only way to change a store. Each call takes the locks, does all of its work on the calling thread and releases
/// them as it returns. Cancelling through the Progress stops a repair between two steps and rolls it back.
class Executor
{
public:
    Executor(Store store, const Environment& environment);

    /// Plans again under the locks, and applies that plan only if it is the one that was asked for.
    Outcome repair(const RepairRequest& request);
    Outcome undo(const UndoRequest& request);
    /// Deletes the backups and quarantined files of every settled repair. The records themselves stay.
    Outcome purge();

private:
    Outcome repairExisting(const RepairRequest& request);
    /// Makes the folder of a store that is gone, and restores the version into it.
    Outcome revive(const RepairRequest& request);
    Outcome repairLocked(StoreLock& lock, const RepairRequest& request);
    /// Settling and undoing need the owner's lock too, and a crash leaves a dead one behind. This clears a stale one,
    /// or a wedged one that `selection` chooses, and replays a log, as a repair of its own. Then it takes the locks,
    /// and returns what it did, or "".
    std::expected<QString, Outcome> clearTheWay(StoreLock& lock, const RepairLog& history, const Selection& selection);
    /// Rolls back an interrupted repair, or finishes an interrupted undo.
    Outcome settle(const StoreLock& lock, JournalEntry entry);
    Outcome settleAndUndo(const StoreLock& lock, const RepairLog& history, const JournalEntry& entry,
                          const std::optional<LockReport>& owner);
    Outcome undoLocked(const StoreLock& lock, JournalEntry entry, const Reversal::Watch& watch);
    /// Keeps the label of the store's records true after a change.
    Outcome relabelled(Outcome outcome);

    Store m_store;
    Environment m_environment;
};

/// Why `plan` may not be applied as requested, as far as that can be told without the locks.
std::optional<Refusal> findRefusal(const Plan& plan, const RepairRequest& request);

} // namespace bindery
