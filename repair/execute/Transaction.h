#pragma once

#include "repair/examine/Examination.h"
#include "repair/execute/GroupSteps.h"
#include "repair/execute/Outcome.h"
#include "repair/journal/Journal.h"

#include <unordered_map>

namespace bindery {

/// One run of a plan for the Executor, which holds the locks throughout: journal, perform, verify, and then commit or
/// roll back.
class Transaction
{
public:
    using Inspect = std::function<Inspection()>;

    /// `plan` was made from `before`, under the locks. If the owner's was dead, it is taken once the plan has cleared
    /// it.
    Transaction(const Store& store, const Environment& environment, StoreLock& lock, const Inspection& before,
                const Plan& plan, Inspect inspect);

    Outcome run(bool purge);
    /// Deletes the plan's proven orphans, settles a log without a copy, and does nothing else. For a full disk, once
    /// the user has confirmed a purge.
    Outcome freeWithoutJournal();

private:
    /// Why the steps must be rolled back. With a refusal, nothing went wrong: the store changed, or the user cancelled.
    struct Abort {
        QString reason;
        std::optional<Refusal::Reason> refusal;

        static Abort afterWriteTo(const std::string& path);
    };

    std::optional<Abort> lookForOwnerActivity(std::size_t done) const;
    Result<WritableFolder> prepare();
    Result<> fill(const WritableFolder& folder);
    std::optional<Abort> performSteps(const WritableFolder& folder, bool purge);
    std::optional<Abort> clearLock(const WritableFolder& folder, std::size_t index);
    std::optional<Abort> changeData(const WritableFolder& folder, std::size_t index, bool purge);
    std::optional<Abort> changeGroup(const Quarantine& quarantine, std::size_t index);
    std::optional<Abort> takeRemainingLocks(const Step& step);
    std::optional<Abort> setAside(const Quarantine& quarantine, std::size_t index, bool purge);
    std::optional<Abort> checkItems(const Inspection& now, bool areRemoved) const;
    std::optional<Abort> verify() const;
    Result<bool> freeUnrecorded(const Step& step);
    Outcome commit(const WritableFolder& folder, bool purge);
    Outcome rollBack(const WritableFolder& folder, const Abort& abort);
    Outcome conclude();
    /// The findings of the selected repairs all of whose steps took effect.
    std::vector<const Finding*> answeredFindings() const;
    /// For each answered finding, how many others just like it are not answered.
    std::unordered_map<std::string, std::size_t> mayRemain() const;

    Environment m_environment;
    Journal m_journal;
    StoreLock& m_lock;
    const Inspection& m_before;
    Inspect m_inspect;
    JournalEntry m_entry;
    /// The group that is being performed.
    GroupRange m_group;
    /// No rollback brings a lock or a log back.
    bool m_clearedLock = false;
    bool m_replayedLog = false;
    std::vector<const Repair*> m_selected;
    /// Every file that a step touches.
    std::set<std::string> m_paths;
    /// Those of the steps tried so far. A change to any other file is somebody else's.
    std::set<std::string> m_reached;
    /// The repair that each of the entry's steps belongs to.
    std::vector<const Repair*> m_repairs;
};

} // namespace bindery
