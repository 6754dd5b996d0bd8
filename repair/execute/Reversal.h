#pragma once

#include "model/io/Progress.h"
#include "repair/journal/JournalEntry.h"

namespace bindery {

class Quarantine;

/// The way back through a record, which rollback, recovery and undo share.
struct Reversal {
    std::size_t restored = 0;
    /// Files that changed since or have no copy left. Trying again will not help.
    std::size_t left = 0;
    /// Files that could not be looked at or written. The record stays unsettled, so the next run tries again.
    std::size_t failed = 0;

    /// Why it stopped before the end, if `watch` told it to.
    std::optional<Refusal> interruption;

    /// It is asked before each step, with the path of that step.
    using Watch = std::function<std::optional<Refusal>(const std::string& next)>;

    /// Reverts the steps, last first, and notes in each entry why it could not be. The caller holds the locks, and sets
    /// and saves the record's state.
    static Reversal run(const Quarantine& quarantine, JournalEntry& entry, Progress& progress, const Watch& watch = {});
};

} // namespace bindery
