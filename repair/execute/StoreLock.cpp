#include "repair/execute/StoreLock.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "repair/disk/LockedDatabase.h"

namespace bindery {
namespace {

using namespace std::chrono_literals;

/// Owners hold their locks for milliseconds, so whoever has one for longer than this is not about to let go.
constexpr auto patience = 2000ms;
constexpr auto pause = 50ms;

using FailureKind = LockFailure::Kind;

/// Repeats `attempt` for as long as the lock is held and patience lasts.
template <typename Attempt>
auto keepTrying(const Environment& environment, const Attempt& attempt)
{
    environment.progress.begin(Progress::Phase::Locking);
    for (auto waited = 0ms;; waited += pause) {
        auto taken = attempt();
        if (taken || taken.error().kind != FailureKind::Held || waited >= patience || environment.progress.cancelled())
            return taken;
        environment.clock.wait(pause);
    }
}

} // namespace

std::expected<StoreLock, Outcome> StoreLock::take(const Store& store, const Environment& environment)
{
    auto root = WritableFolder::open(environment.fileSystem, store.root);
    if (!root)
        return std::unexpected(Outcome::failed(root.error()));
    const auto taken = keepTrying(environment, [&]() -> std::expected<void, LockFailure> {
        const auto isOurs = root->tryLock();
        BINDERY_TRY(isOurs);
        if (!*isOurs)
            return lockIsHeld();
        return {};
    });
    if (!taken && taken.error().kind == FailureKind::Error)
        return std::unexpected(Outcome::failed(taken.error().error));
    if (!taken)
        return std::unexpected(
            Outcome::refused({Refusal::LockBindery,
                              Tr::tr("Another Bindery is working on this store. Try again when it has finished.")}));
    return StoreLock(std::move(*root));
}

std::expected<void, Outcome> StoreLock::takeOwners(const Store& store, const Environment& environment,
                                                   const std::function<bool(const Error&)>& mayPassOver)
{
    auto taken = keepTrying(environment, [&] { return repairerOf(store).tryLock(store, m_root, environment.clock); });
    m_awaitsClearing = !taken && taken.error().kind == FailureKind::Dead;
    if (taken)
        m_owners = std::move(*taken);
    else if (taken.error().kind == FailureKind::Held)
        return std::unexpected(Outcome::refused(
            {Refusal::LockHeld,
             Tr::tr("Another program holds the store's lock. Stop it or let it finish, then try again.")}));
    if (!taken && !m_awaitsClearing && !mayPassOver(taken.error().error))
        return std::unexpected(Outcome::refused(
            {Refusal::LockUnknown,
             Tr::tr("The store's lock cannot be taken. %1. Correct that, or stop the program that owns "
                    "the store and state that it is stopped.")
                 .arg(taken.error().error.text())}));
    auto locked = takeDatabase(store, environment, false);
    return m_awaitsReplay ? std::expected<void, Outcome>() : locked;
}

std::expected<void, Outcome> StoreLock::takeDatabase(const Store& store, const Environment& environment, bool mayReplay)
{
    const auto path = repairerOf(store).databaseOf(store);
    if (!path || m_database)
        return {};
    auto taken = keepTrying(environment, [&]() -> LockAttempt<LockedDatabase> {
        const auto files = sqlite::RawFiles::of(joinPath(m_root.path(), *path));
        m_awaitsReplay = files && !files->logSuffix().empty() && !mayReplay;
        BINDERY_TRY(files);
        // A leftover log blocks the database's lock until a repair has replayed it, as a dead lock blocks the owner's.
        if (m_awaitsReplay)
            return lockIsDead();
        return LockedDatabase::tryTake(m_root, *path);
    });
    if (!taken && taken.error().kind != FailureKind::Error)
        return std::unexpected(Outcome::refused(
            {Refusal::LockHeld, Tr::tr("Another program is using the database, or died while it was. Stop it or let it "
                                       "finish, then look at the store again.")}));
    // A database that is damaged or read-only stops only the steps that need it, and they say why.
    if (taken)
        m_database = std::move(*taken);
    else
        m_databaseError = taken.error().error;
    return {};
}

Result<const LockedDatabase*> StoreLock::database() const
{
    if (!m_database)
        return std::unexpected(m_databaseError);
    return m_database.get();
}

Result<> StoreLock::confirm() const
{
    if (m_database)
        BINDERY_TRY(m_database->confirm());
    return m_owners ? m_owners->confirm() : Result<>();
}

std::expected<void, Outcome> StoreLock::takeClearedOwners(const Store& store, const Environment& environment)
{
    if (!m_awaitsClearing)
        return {};
    auto taken = takeOwners(store, environment, [](const Error&) { return false; });
    if (taken && m_awaitsClearing)
        return std::unexpected(Outcome::refused(
            {Refusal::LockDead, Tr::tr("The store's lock is stale or wedged. Clear it with a repair first.")}));
    return taken;
}

} // namespace bindery
