#pragma once

#include "repair/examine/Examination.h"
#include "repair/execute/Outcome.h"
#include "repair/plan/Repairer.h"

namespace bindery {

class LockedDatabase;

/// Bindery's own lock on a store and, on request, the owner's and its database's. It lives on the stack of the thread
/// that does the work, so nothing that a user does can release it before that work has returned.
class StoreLock
{
public:
    /// Waits briefly for another Bindery, then refuses.
    static std::expected<StoreLock, Outcome> take(const Store& store, const Environment& environment);

    /// Waits briefly for the owner, then refuses. A lock that is held is never overridden. One that cannot be taken
    /// for another reason is passed over only if `mayPassOver` says so. A dead one is noted and not taken, and
    /// so is a database with a log to replay.
    std::expected<void, Outcome> takeOwners(const Store& store, const Environment& environment,
                                            const std::function<bool(const Error&)>& mayPassOver);
    /// Takes the owner's lock if a dead one was in the way, which must have been cleared by now.
    std::expected<void, Outcome> takeClearedOwners(const Store& store, const Environment& environment);
    /// Takes the database's lock if a log was in the way. With `mayReplay`, that log has been backed up; without, it
    /// must be gone.
    std::expected<void, Outcome> takeDatabase(const Store& store, const Environment& environment, bool mayReplay);

    const WritableFolder& root() const { return m_root; }
    bool hasOwners() const { return m_owners != nullptr; }
    /// The owner's lock was stale or wedged at the last attempt.
    bool awaitsClearing() const { return m_awaitsClearing; }
    bool awaitsReplay() const { return m_awaitsReplay; }
    /// The locked database, or why it could not be locked.
    Result<const LockedDatabase*> database() const;
    /// As OwnerLock's.
    Result<> confirm() const;
    std::optional<OwnerLock::Staging> staging() const { return m_owners ? m_owners->staging() : std::nullopt; }

private:
    explicit StoreLock(WritableFolder root)
        : m_root(std::move(root))
    {
    }

    WritableFolder m_root;
    std::unique_ptr<OwnerLock> m_owners;
    /// It is released before the owner's lock, which keeps the owner from replacing the file.
    std::shared_ptr<const LockedDatabase> m_database;
    Error m_databaseError = Error::system(ENOLCK, {});
    bool m_awaitsClearing = false;
    bool m_awaitsReplay = false;
};

} // namespace bindery
