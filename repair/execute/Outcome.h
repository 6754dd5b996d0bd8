#pragma once

#include "repair/journal/JournalEntry.h"

namespace bindery {

/// What a repair, an undo or a purge came to.
struct Outcome {
    enum class Status : std::uint8_t {
        Done,
        NothingToDo,
        Refused, ///< Nothing was changed.
        Failed,  ///< Nothing was changed, or everything was rolled back.
        Partial, ///< Partly done, or not settled.
    };

    Status status = Status::Done;
    /// What happened, in a sentence or two.
    QString message;
    std::vector<Refusal> refusals;
    /// The plan as it was made under the lock.
    std::optional<Plan> plan;
    /// The record as it now stands, with what became of each step.
    std::optional<JournalEntry> record;
    /// An interrupted repair was settled first.
    bool settled = false;
    std::uint64_t setAsideBytes = 0;
    /// What was deleted, and what a database and its log lost beyond what is kept of them.
    std::uint64_t freedBytes = 0;
    /// For a repair that took effect: as spaceChangeOf() its record.
    std::optional<std::int64_t> spaceChange;

    static Outcome refused(Refusal refusal);
    static Outcome failed(const Error& error);
    /// One line for each file that did not go as planned.
    QStringList problems() const;
};

} // namespace bindery
