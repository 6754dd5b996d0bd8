#pragma once

#include "model/io/Progress.h"
#include "model/store/Store.h"
#include "repair/execute/GroupSteps.h"
#include "repair/journal/JournalEntry.h"

namespace bindery {

/// The way back through a journal entry, which rollback, recovery and undo share.
struct Reversal {
    std::size_t restored = 0;
    /// Files that changed since or have no copy left. Trying again will not help.
    std::size_t left = 0;
    /// Files that could not be looked at or written. The entry stays unsettled, so the next run tries again.
    std::size_t failed = 0;

    /// Why it stopped before the end, if `watch` told it to.
    std::optional<Refusal> interruption;

    /// It is asked before each step, with the path of that step.
    using Watch = std::function<std::optional<Refusal>(const std::string& next)>;

    /// Reverts the steps, last first, and notes in each why it could not be. The caller holds the locks, and sets
    /// and saves the entry's state.
    static Reversal run(const Store& store, const Quarantine& quarantine, JournalEntry& entry,
                        GroupSteps::Occasion occasion, Progress& progress, const Watch& watch = {});

private:
    void revert(const Store& store, const Quarantine& quarantine, JournalEntry& entry, GroupRange range,
                GroupSteps::Occasion occasion, const Watch& watch);
};

} // namespace bindery
