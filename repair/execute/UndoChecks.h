#pragma once

#include "repair/execute/Reversal.h"
#include "repair/execute/StoreLock.h"
#include "repair/journal/Journal.h"

namespace bindery {

/// Refuses the undo of a commit on which the owner, or a later repair, has built.
Result<std::optional<Refusal>> findFinalCommit(const Store& store, const JournalEntry& entry);
/// Refuses that too, and an undo that would bring back a reference to files that a later repair removed, or take back
/// files to which a later repair made a reference.
Result<std::optional<Refusal>> findUndoDependency(const Store& store, const Journal& journal, const StoreLock& lock,
                                                  const RepairLog& history, const JournalEntry& entry);
/// Looks for the return of an owner that no lock keeps out, as a repair does between its steps. `owner` is what was
/// seen of it before the undo.
Reversal::Watch watchForOwner(const Store& store, const LockReport& owner);

} // namespace bindery
