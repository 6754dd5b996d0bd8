#include "repair/formats/codegraph/PidLock.h"

#include "model/Tr.h"
#include "model/formats/codegraph/PidFiles.h"
#include "model/io/Paths.h"
#include "repair/disk/Heartbeat.h"

#include <algorithm>
#include <ranges>

namespace bindery::codegraph {

LockAttempt<OwnerLock> PidLock::tryTake(const Store& store, const WritableFolder& root, const Clock& clock,
                                        std::chrono::milliseconds heartbeat)
{
    const auto layout = Layout::of(store);
    if (!layout.hasProject())
        return std::make_unique<OwnerLock>();
    const auto tree = ReadOnlyTree::open(store.root);
    BINDERY_TRY(tree);
    const auto locks = Locks::look(*tree, layout, clock.now(), false);
    if (locks.state() == LockState::Held)
        return lockIsHeld();
    for (const auto& file : locks.files) {
        if (file.state != LockState::Free && !file.isClearable())
            return failure(file.path, file.evidence.chopped(1));
    }
    if (std::ranges::any_of(locks.files, [](const auto& file) { return file.state != LockState::Free; }))
        return lockIsDead();

    auto folder = root.descend(layout.folder);
    BINDERY_TRY(folder);
    auto lock = std::make_unique<PidLock>(std::move(*folder));
    const auto pid = std::to_string(::getpid());
    const auto claim = R"({"pid":)" + pid + R"(,"mode":"rebuild","startedAt":)"
                       + std::to_string(clock.now().toMSecsSinceEpoch()) + R"(,"ready":false})" + '\n';
    for (const auto name : {rebuildPidName, writerPidName, lockName}) {
        const auto created = lock->create(name, name == lockName ? pid : claim);
        if (!created && created.error().number == EEXIST)
            return lockIsHeld();
        BINDERY_TRY(created);
    }
    lock->m_heart = startHeartbeat(heartbeat, [own = lock.get(), &clock] { return own->renew(clock); });
    return lock;
}

PidLock::PidLock(WritableFolder folder)
    : m_folder(std::move(folder))
{
}

PidLock::~PidLock()
{
    m_heart = {};
    for (const auto& file : std::views::reverse(m_files)) {
        // A file that stays names a live process, and keeps CodeGraph out for as long as the window is open.
        for (int tries = 0; tries < 3; ++tries) {
            const auto now = m_folder.read(file.first);
            if (now ? *now != file.second || m_folder.remove(file.first) : now.error().isAbsent())
                break;
        }
    }
}

Result<> PidLock::create(std::string_view name, const std::string& content)
{
    const auto owner = m_folder.attributes();
    BINDERY_TRY(owner);
    BINDERY_TRY(m_folder.createInPlace(std::string(name), content, owner->withMode(0644)));
    m_files.emplace_back(name, content);
    return {};
}

Result<> PidLock::confirm() const
{
    for (const auto& [name, content] : m_files) {
        const auto now = m_folder.read(name);
        if (!now && !now.error().isAbsent())
            return std::unexpected(now.error());
        if (now != content)
            return failure(name, Tr::tr("Another program took this lock file away from Bindery"), ENOLCK);
    }
    return {};
}

bool PidLock::renew(const Clock& clock) const
{
    if (!confirm())
        return false;
    std::ignore = m_folder.setModified(std::string(lockName), clock.now().toSecsSinceEpoch());
    return true;
}

Result<bool> clearPidFile(const Store& store, const WritableFolder& root, const Clock& clock, const Step& step,
                          const WritableFolder& quarantine, const std::string& slot)
{
    const auto tree = ReadOnlyTree::open(store.root);
    BINDERY_TRY(tree);
    const auto folder = root.descend(parentOf(step.path));
    BINDERY_TRY(folder);
    const auto file = lookAtPidFile(*tree, step.path, clock.now(), false);
    if (file.state == LockState::Unknown && !file.isClearable())
        return failure(file.path, file.evidence.chopped(1));
    if (!file.isClearable() || ContentHash::of(file.content) != step.before)
        return false;
    const std::string name(nameOf(step.path));
    BINDERY_TRY(folder->move(name, quarantine, slot));
    // CodeGraph may have replaced the stale file with a live one of its own since the look above.
    const auto moved = quarantine.hash(slot);
    if (moved && *moved == step.before)
        return true;
    BINDERY_TRY(quarantine.move(slot, *folder, name));
    BINDERY_TRY(moved);
    return false;
}

} // namespace bindery::codegraph
