#include "repair/execute/Quarantine.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "repair/execute/DatabaseSteps.h"
#include "repair/execute/StoreLock.h"
#include "repair/journal/Journal.h"
#include "repair/plan/RestoredAccess.h"

namespace bindery {
namespace {

using Reverted = Quarantine::Reverted;

/// The new content until it is swapped in, and for a moment afterwards whatever it displaced.
std::string stagedSlot(std::size_t index)
{
    return std::to_string(index) + ".staged";
}

/// The same on the way back.
std::string restoreSlot(std::size_t index)
{
    return std::to_string(index) + ".restore";
}

/// Nothing for what is not a folder.
Result<std::optional<FolderStamp>> stampOf(const WritableFolder& parent, const std::string& name)
{
    const auto folder = parent.descend(name);
    const auto stamp = folder ? folder->stamp() : std::unexpected(folder.error());
    if (!stamp && (stamp.error().number == ENOTDIR || stamp.error().number == ELOOP || stamp.error().number == EFBIG))
        return std::nullopt;
    BINDERY_TRY(stamp);
    return *stamp;
}

/// A link or folder where a file was is a change like any other, not a failure to read.
Result<std::optional<ContentHash>> contentOf(const WritableFolder& folder, const std::string& name)
{
    auto hash = folder.hash(name);
    if (hash || hash.error().number != EINVAL)
        return hash;
    const auto stamp = stampOf(folder, name);
    BINDERY_TRY(stamp);
    return *stamp ? (*stamp)->hash() : ContentHash{};
}

/// Deletes a file or a folder of files, and returns its size.
Result<std::uint64_t> removeEntry(const WritableFolder& parent, const std::string& name)
{
    const auto status = parent.status(name);
    BINDERY_TRY(status);
    if (!S_ISDIR(status->st_mode)) {
        BINDERY_TRY(parent.remove(name));
        return static_cast<std::uint64_t>(status->st_size);
    }
    const auto folder = parent.descend(name);
    const auto stamp = folder ? folder->stamp() : std::unexpected(folder.error());
    BINDERY_TRY(stamp);
    for (const auto& logged : stamp->entries)
        BINDERY_TRY(folder->remove(logged.first));
    BINDERY_TRY(parent.removeFolder(name));
    return stamp->bytes();
}

} // namespace

Quarantine::Quarantine(const StoreLock& lock, const WritableFolder& kept)
    : m_lock(lock)
    , m_root(lock.root())
    , m_kept(kept)
{
}

std::string Quarantine::pathOfCopy(std::size_t index) const
{
    return joinPath(m_kept.path(), Journal::copySlot(index));
}

Result<std::string> Quarantine::readCopy(std::size_t index) const
{
    return m_kept.read(Journal::copySlot(index));
}

Result<> Quarantine::syncWith(const WritableFolder& folder) const
{
    BINDERY_TRY(folder.sync());
    return m_kept.sync();
}

Result<> Quarantine::prepare(std::size_t index, Step& step) const
{
    if (step.is<Keep>()) {
        const auto owner = m_kept.attributes();
        BINDERY_TRY(owner);
        return m_kept.write(Journal::copySlot(index), step.get<Keep>().content, owner->withMode(0600));
    }
    if (!step.is<WriteFile>())
        return {};
    auto& write = step.get<WriteFile>();
    const auto produce = [&](const Sink& sink) { return write.produce(sink); };
    auto above = parentOf(step.path);
    auto folder = m_root.descend(above);
    for (; !folder && folder.error().isAbsent() && !step.before && !above.empty(); ++write.newFolders)
        folder = m_root.descend(above = parentOf(above));
    BINDERY_TRY(folder);
    auto attributes = folder->attributes(step.before ? std::string(nameOf(step.path)) : "");
    BINDERY_TRY(attributes);
    if (!step.before)
        return m_kept.writeFrom(stagedSlot(index), produce,
                                write.access ? attributesFor(*write.access)
                                             : attributes->withMode(write.newMode & ~processUmask()));
    if (write.access)
        attributes->mode &= write.access->mode | ~0077U;
    BINDERY_TRY(m_kept.write(Journal::copySlot(index), write.held()->oldBytes, attributes->withMode(0600)));
    return m_kept.writeFrom(stagedSlot(index), produce, *attributes);
}

Result<bool> Quarantine::publish(const std::string& slot, const std::function<Result<bool>(const Source&)>& work) const
{
    BINDERY_TRY(m_lock.confirm());
    const auto staging = m_lock.staging();
    if (!staging)
        return work({m_kept, slot, m_kept, slot});
    auto published = [&]() -> Result<bool> {
        BINDERY_TRY(m_kept.moveOver(slot, staging->folder, staging->name));
        BINDERY_TRY(m_lock.confirm());
        return work({staging->folder, staging->name, m_root, staging->path});
    }();
    // What is left there, unused or displaced, belongs in the slot, where recovery looks for it.
    const auto back = staging->folder.moveOver(staging->name, m_kept, slot);
    if (!back && !back.error().isAbsent() && published)
        return std::unexpected(back.error());
    return published;
}

Result<bool> Quarantine::swapIn(const std::string& slot, const WritableFolder& folder, const std::string& name,
                                ContentHash expected) const
{
    bool hasRenamed = false;
    const auto swapped = publish(slot, [&](const Source& source) -> Result<bool> {
        const auto current = contentOf(folder, name);
        BINDERY_TRY(current);
        if (*current != expected)
            return false;
        BINDERY_TRY(m_lock.confirm());
        const auto exchanged = source.base.exchange(source.path, folder, name);
        BINDERY_TRY(exchanged);
        hasRenamed = true;
        if (!*exchanged) {
            BINDERY_TRY(source.base.moveOver(source.path, folder, name));
            return true;
        }
        // Some owners write without a lock, and one may have done so since the look above.
        const auto displaced = contentOf(source.folder, source.name);
        BINDERY_TRY(displaced);
        if (*displaced != expected)
            BINDERY_TRY(source.folder.exchange(source.name, folder, name));
        return *displaced == expected;
    });
    if (swapped && hasRenamed)
        BINDERY_TRY(syncWith(folder));
    return swapped;
}

/// A new folder gets its owner and mode before its place, since the store's own program may be unable to enter it until
/// then.
Result<WritableFolder> Quarantine::ensureFolders(const Step& step) const
{
    const auto path = parentOf(step.path);
    const std::string slot = "folder.staged";
    auto folder = m_root.descend("");
    const auto parts = path.empty() ? std::vector<std::string_view>() : split(path, '/');
    for (auto left = parts.size(); const auto part : parts) {
        BINDERY_TRY(folder);
        const auto& recorded = step.get<WriteFile>().newFolderAccess;
        const auto access = left <= recorded.size() ? recorded[recorded.size() - left] : std::nullopt;
        --left;
        auto next = folder->descend(part);
        if (!next && next.error().isAbsent()) {
            const auto inherited = folder->attributes();
            BINDERY_TRY(inherited);
            const auto attributes = access ? attributesFor(*access) : inherited->withMode(0);
            const auto staged = m_kept.makeFolder(slot, attributes.withMode(attributes.mode | 0700U));
            BINDERY_TRY(staged);
            BINDERY_TRY(staged->sync());
            BINDERY_TRY(m_kept.move(slot, *folder, std::string(part)));
            BINDERY_TRY(folder->sync());
            next = folder->descend(part);
        }
        folder = std::move(next);
    }
    return folder;
}

/// One that holds anything by now stays.
Result<> Quarantine::removeNewFolders(const Step& step) const
{
    auto path = parentOf(step.path);
    for (auto left = step.is<WriteFile>() ? step.get<WriteFile>().newFolders : 0; left > 0 && !path.empty();
         --left, path = parentOf(path)) {
        const auto parent = m_root.descend(parentOf(path));
        const auto removed = parent ? parent->removeFolder(std::string(nameOf(path))) : std::unexpected(parent.error());
        if (!removed && (removed.error().number == ENOTEMPTY || removed.error().number == ELOOP))
            break;
        if (!removed && !removed.error().leadsNowhere())
            return removed;
        if (parent)
            BINDERY_TRY(parent->sync());
    }
    return {};
}

Result<bool> Quarantine::create(const std::string& slot, const WritableFolder& folder, const std::string& name) const
{
    const auto created = publish(slot, [&](const Source& source) -> Result<bool> {
        const auto moved = source.base.move(source.path, folder, name);
        if (!moved && moved.error().number == EEXIST)
            return false;
        BINDERY_TRY(moved);
        return true;
    });
    if (created == true)
        BINDERY_TRY(syncWith(folder));
    return created;
}

Result<bool> Quarantine::moveOut(const WritableFolder& folder, const std::string& name, const std::string& slot,
                                 ContentHash expected) const
{
    const auto current = contentOf(folder, name);
    BINDERY_TRY(current);
    if (*current != expected)
        return false;
    BINDERY_TRY(m_lock.confirm());
    BINDERY_TRY(folder.move(name, m_kept, slot));
    const auto moved = contentOf(m_kept, slot);
    BINDERY_TRY(moved);
    if (*moved != expected)
        BINDERY_TRY(m_kept.move(slot, folder, name));
    BINDERY_TRY(syncWith(folder));
    return *moved == expected;
}

Result<bool> Quarantine::moveIn(const std::string& slot, const WritableFolder& folder, const std::string& name) const
{
    // It is the only copy, so it does not go by way of the owner's lock, whose recovery would delete it after a crash.
    BINDERY_TRY(m_lock.confirm());
    const auto moved = m_kept.move(slot, folder, name);
    if (!moved && moved.error().number == EEXIST)
        return false;
    BINDERY_TRY(moved);
    BINDERY_TRY(syncWith(folder));
    return true;
}

Result<bool> Quarantine::perform(std::size_t index, const Step& step) const
{
    // A page that comes back may have lost its folder too.
    const auto folder = step.before ? m_root.descend(parentOf(step.path)) : ensureFolders(step);
    BINDERY_TRY(folder);
    const std::string name(nameOf(step.path));
    if (!step.before)
        return create(stagedSlot(index), *folder, name);
    if (step.is<SetAside>())
        return moveOut(*folder, name, Journal::copySlot(index), *step.before);
    auto swapped = swapIn(stagedSlot(index), *folder, name, *step.before);
    // What was displaced has just been shown to equal the backup.
    if (swapped && *swapped)
        std::ignore = m_kept.remove(stagedSlot(index));
    return swapped;
}

Result<Reverted> Quarantine::revert(std::size_t index, const Step& step) const
{
    if (step.is<EditDatabase>())
        return DatabaseSteps(m_lock, m_kept).revert(index, step);
    auto reverted = revertFile(index, step);
    if (reverted)
        BINDERY_TRY(removeNewFolders(step));
    return reverted;
}

Result<Reverted> Quarantine::revertFile(std::size_t index, const Step& step) const
{
    const auto folder = m_root.descend(parentOf(step.path));
    if (!folder && (folder.error().leadsNowhere() || folder.error().number == ELOOP))
        return step.before ? Reverted::KeptBoth : Reverted::Untouched;
    BINDERY_TRY(folder);
    auto reverted = step.is<WriteFile>() ? revertWrite(index, step, *folder) : revertSetAside(index, step, *folder);
    // An earlier attempt may have got as far as the rename and no further.
    if (reverted == Reverted::Untouched)
        BINDERY_TRY(syncWith(*folder));
    return reverted;
}

Result<bool> Quarantine::hasMovedOn(const Step& step) const
{
    return step.is<EditDatabase>() ? DatabaseSteps(m_lock, m_kept).hasMovedOn(step) : false;
}

Result<Reverted> Quarantine::revertWrite(std::size_t index, const Step& step, const WritableFolder& folder) const
{
    const std::string name(nameOf(step.path));
    const auto current = contentOf(folder, name);
    BINDERY_TRY(current);
    const bool isOurs = *current == step.after() || *current == step.before;
    bool neverSwapped = false;
    for (const auto& slot : {stagedSlot(index), restoreSlot(index)}) {
        const auto held = contentOf(m_kept, slot);
        BINDERY_TRY(held);
        neverSwapped = neverSwapped || (slot == stagedSlot(index) && *held == step.after());
        if (!*held || *held == step.before || *held == step.after())
            continue;
        // We displaced somebody's write and were stopped before putting it back. It is newer than anything of ours.
        if (isOurs)
            BINDERY_TRY(*current ? swapIn(slot, folder, name, **current) : moveIn(slot, folder, name));
        return Reverted::KeptBoth;
    }
    if (*current == step.before || (neverSwapped && *current != step.after()))
        return Reverted::Untouched;
    return *current == step.after() ? restoreBackup(index, step, folder) : Reverted::KeptBoth;
}

/// The file holds what we wrote, and the restore slot nothing but our own.
Result<Reverted> Quarantine::restoreBackup(std::size_t index, const Step& step, const WritableFolder& folder) const
{
    const std::string name(nameOf(step.path));
    const auto slot = restoreSlot(index);
    const auto written = step.after().value_or(ContentHash{});
    Result<bool> restored;
    if (step.before) {
        const auto backup = m_kept.read(Journal::copySlot(index));
        if (!backup && !backup.error().isAbsent())
            return std::unexpected(backup.error());
        if (!backup || ContentHash::of(*backup) != step.before)
            return Reverted::Gone;
        const auto attributes = folder.attributes(name);
        BINDERY_TRY(attributes);
        // A failed step leaves the displaced original staged, and using it needs no room on the disk.
        const bool hasOriginal = contentOf(m_kept, stagedSlot(index)).value_or(std::nullopt) == step.before;
        if (!hasOriginal) {
            BINDERY_TRY(m_kept.write(slot, *backup, *attributes));
            BINDERY_TRY(m_kept.sync());
        }
        restored = swapIn(hasOriginal ? stagedSlot(index) : slot, folder, name, written);
    } else {
        std::ignore = m_kept.remove(slot);
        restored = moveOut(folder, name, slot, written);
    }
    BINDERY_TRY(restored);
    return *restored ? Reverted::Restored : Reverted::KeptBoth;
}

Result<Reverted> Quarantine::revertSetAside(std::size_t index, const Step& step, const WritableFolder& folder) const
{
    const std::string name(nameOf(step.path));
    const auto held = m_kept.status(Journal::copySlot(index));
    if (!held && !held.error().isAbsent())
        return std::unexpected(held.error());
    const auto current = contentOf(folder, name);
    BINDERY_TRY(current);
    if (!held)
        return *current ? Reverted::Untouched : Reverted::Gone;
    if (*current == step.before)
        return Reverted::Untouched;
    // A link that was planted among the records must not reach the store.
    const auto stamp = step.movesFolder() ? stampOf(m_kept, Journal::copySlot(index)) : std::nullopt;
    BINDERY_TRY(stamp);
    if (step.movesFolder() ? !*stamp || !(*stamp)->hasOnlyFiles() : !S_ISREG(held->st_mode))
        return Reverted::KeptBoth;
    // A purge was cut short in it.
    if (step.movesFolder() && (*stamp)->entries.size() < step.files())
        return Reverted::Gone;
    const auto moved = moveIn(Journal::copySlot(index), folder, name);
    BINDERY_TRY(moved);
    return *moved ? Reverted::Restored : Reverted::KeptBoth;
}

Result<std::uint64_t> Quarantine::purge(std::size_t index) const
{
    return removeEntry(m_kept, Journal::copySlot(index));
}

Result<bool> unlinkOrphan(const WritableFolder& root, const Step& step)
{
    const auto folder = root.descend(parentOf(step.path));
    BINDERY_TRY(folder);
    const std::string name(nameOf(step.path));
    const auto current = contentOf(*folder, name);
    BINDERY_TRY(current);
    if (!step.isProvenOrphan() || *current != step.before)
        return false;
    BINDERY_TRY(removeEntry(*folder, name));
    // The space is free either way, and an orphan that returns after a power cut does no harm.
    std::ignore = folder->sync();
    return true;
}

} // namespace bindery
