#include "repair/formats/jsonrag/Lease.h"

#include "model/Tr.h"
#include "model/formats/jsonrag/LockStatus.h"
#include "model/formats/jsonrag/Names.h"
#include "model/io/Paths.h"
#include "repair/disk/Heartbeat.h"

#include <QUuid>

namespace bindery::jsonrag {
namespace {

std::string newUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

/// Fails unless nothing has that name.
std::expected<void, LockFailure> expectNoLock(const WritableFolder& root, const std::string& name, const Clock& clock)
{
    const auto tree = ReadOnlyTree::open(root.path());
    BINDERY_TRY(tree);
    const auto look = lookAtLock(*tree, name, clock.now().toMSecsSinceEpoch());
    if (look.isDead())
        return lockIsDead();
    if (look.state == LockState::Unknown)
        return failure(name, look.reason.chopped(1), EIO);
    if (look.state != LockState::Free)
        return lockIsHeld();
    return {};
}

} // namespace

LockAttempt<Lease> Lease::tryTake(const Store& store, const WritableFolder& root, const Clock& clock,
                                  std::chrono::milliseconds heartbeat)
{
    const auto name = lockNameOf(store.content);
    if (const auto recovery = expectNoLock(root, recoveryNameOf(store.content), clock); !recovery) {
        // A user may pass over an error, but never over a lock that is held.
        const auto lock = expectNoLock(root, name, clock);
        return std::unexpected(!lock && lock.error().kind == LockFailure::Kind::Held ? lock.error() : recovery.error());
    }
    auto ownRoot = root.descend("");
    BINDERY_TRY(ownRoot);
    // Whoever may write to the store's folder must be able to read the lock, and to clear it after a crash.
    const auto owner = root.attributes();
    BINDERY_TRY(owner);
    auto directory = root.makeFolder(name, *owner);
    if (!directory && (directory.error().number == EEXIST || directory.error().isAbsent())) {
        BINDERY_TRY(expectNoLock(root, name, clock));
        return lockIsHeld();
    }
    BINDERY_TRY(directory);

    auto lease = std::make_unique<Lease>(Key(), std::move(*ownRoot), std::move(*directory), name,
                                         owner->withMode(owner->mode & 0666U), clock);
    auto written = lease->m_directory.createInPlace(std::string(ownerName), lease->m_ownerText, lease->m_attributes);
    // A recovery that changes its mind can put another lock in the place of our empty directory.
    if (!written && (written.error().number == EEXIST || written.error().isAbsent()))
        return lockIsHeld();
    BINDERY_TRY(written);
    lease->m_wroteOwner = true;
    BINDERY_TRY(lease->m_directory.createInPlace(
        lease->m_leaseName, std::to_string(clock.now().toMSecsSinceEpoch()) + '\n', lease->m_attributes));
    if (!lease->checkOwnerText())
        return lockIsHeld();
    lease->m_heart = startHeartbeat(heartbeat, [own = lease.get()] {
        own->beat();
        return !own->m_isLost;
    });
    return lease;
}

Lease::Lease(Key /*key*/, WritableFolder root, WritableFolder directory, std::string name, const Attributes& attributes,
             const Clock& clock)
    : m_root(std::move(root))
    , m_directory(std::move(directory))
    , m_name(std::move(name))
    , m_attributes(attributes)
    , m_clock(clock)
    , m_temporaryName(std::string(temporaryPrefix) + newUuid())
{
    const auto token = newUuid();
    m_leaseName = token + std::string(leaseSuffix);
    m_ownerText =
        R"({"token":")" + token + R"(","createdAtMs":)" + std::to_string(clock.now().toMSecsSinceEpoch()) + "}\n";
}

Lease::~Lease()
{
    m_heart = {};
    // What cannot be released turns stale within a minute.
    std::ignore = m_wroteOwner ? release() : removeDirectory();
}

/// It goes by the name, because a lock that was taken away is still the same open directory.
Result<> Lease::checkOwnerText() const
{
    const auto directory = m_root.descend(m_name);
    const auto text = directory ? directory->read(std::string(ownerName)) : std::unexpected(directory.error());
    if (!text && !text.error().isAbsent())
        return std::unexpected(text.error());
    if (text != m_ownerText)
        return failure(m_name, Tr::tr("Another program has taken the store's lock away"), ENOLCK);
    return {};
}

Result<> Lease::confirm() const
{
    if (m_isLost)
        return failure(m_name, Tr::tr("The store's lock could not be renewed"), ENOLCK);
    return checkOwnerText();
}

std::optional<OwnerLock::Staging> Lease::staging() const
{
    return Staging{m_directory, m_temporaryName, joinPath(m_name, m_temporaryName)};
}

Result<> Lease::writeLease() const
{
    return m_directory.overwrite(m_leaseName, std::to_string(m_clock.now().toMSecsSinceEpoch()) + '\n');
}

void Lease::beat()
{
    if (!confirm() || !writeLease())
        m_isLost = true;
}

/// In the owner's order, so that every prefix is a state from which the owner recovers. It goes by the open directory:
/// a recovery that took ours by mistake puts it back, and it would then keep everybody out for a minute.
Result<> Lease::release() const
{
    const auto text = m_directory.read(std::string(ownerName));
    BINDERY_TRY(text);
    // Another writer took the directory for the one that it had just made. A lease of ours would wedge its lock.
    if (*text != m_ownerText)
        return m_directory.remove(m_leaseName);
    // A temporary file that is still here may be a write that we displaced. The next recovery keeps it.
    if (const auto temporary = m_directory.status(m_temporaryName); temporary || !temporary.error().isAbsent())
        return {};
    const auto marker = std::string(releasingPrefix) + newUuid();
    BINDERY_TRY(m_directory.moveOver(std::string(ownerName), m_directory, marker));
    for (const auto& name : {m_leaseName, marker}) {
        if (const auto removed = m_directory.remove(name); !removed && !removed.error().isAbsent())
            return removed;
    }
    return removeDirectory();
}

Result<> Lease::removeDirectory() const
{
    const auto ours = m_directory.status();
    BINDERY_TRY(ours);
    // In the order in which a lock is put back, so that it cannot slip between the two.
    for (const auto& name : {m_name + std::string(recoverySuffix), m_name}) {
        const auto named = m_root.status(name);
        if (!named || named->st_ino != ours->st_ino)
            continue;
        if (auto removed = m_root.removeFolder(name); removed || !removed.error().isAbsent())
            return removed;
    }
    return {};
}

} // namespace bindery::jsonrag
