#include "repair/execute/Quarantine.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Streaming.h"
#include "model/io/Text.h"
#include "repair/disk/FolderContents.h"
#include "repair/execute/DatabaseSteps.h"
#include "repair/execute/StoreLock.h"
#include "repair/journal/Journal.h"
#include "repair/plan/RestoredAccess.h"
#include "repair/plan/StreamedWrite.h"

namespace bindery {
namespace {

/// Gives a file to `sink`, and at its end fails unless it held `expected`.
Result<> streamExpected(const WritableFolder& folder, const std::string& name, std::optional<ContentHash> expected,
                        const Sink& sink)
{
    const auto given = measureStream([&](const Sink& inner) { return folder.stream(name, inner); }, sink);
    BINDERY_TRY(given);
    if (given->hash != expected)
        return failure(joinPath(folder.path(), name), Tr::tr("It changed while it was being copied"));
    return {};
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

Result<> Quarantine::syncPlaceOf(const Step& step) const
{
    const auto folder = m_root.descend(parentOf(step.path));
    if (!folder && isOutOfTheStore(folder.error()))
        return {};
    BINDERY_TRY(folder);
    return syncWith(*folder);
}

/// Filling the disk would harm every other program, so a file that may be huge is measured against it first.
Result<> Quarantine::checkRoom(const Step& step, const WritableFolder& folder) const
{
    auto needed = step.bytes;
    if (step.before && step.grouping != Grouping::Keystone) {
        const auto old = folder.status(std::string(nameOf(step.path)));
        BINDERY_TRY(old);
        needed += static_cast<std::uint64_t>(old->st_size);
    }
    const auto free = m_kept.freeBytes();
    BINDERY_TRY(free);
    if (*free >= needed)
        return {};
    return failure(
        step.path,
        Tr::tr("Writing it needs %1 of free space, and the disk has %2").arg(sizeText(needed), sizeText(*free)),
        ENOSPC);
}

Result<> Quarantine::backUp(std::size_t index, const Step& step, const WritableFolder& folder,
                            const Attributes& attributes, const Progress& progress) const
{
    const auto* held = step.get<WriteFile>().held();
    const auto produce = [&](const Sink& sink) {
        return held != nullptr ? sink(held->oldBytes)
                               : streamExpected(folder, std::string(nameOf(step.path)), step.before,
                                                untilCancelled(sink, progress));
    };
    return m_kept.writeFrom(Journal::copySlot(index), produce, attributes.withMode(0600));
}

Result<> Quarantine::prepare(std::size_t index, Step& step, const Progress& progress) const
{
    if (step.is<Keep>()) {
        const auto owner = m_kept.attributes();
        BINDERY_TRY(owner);
        return m_kept.write(Journal::copySlot(index), step.get<Keep>().content, owner->withMode(0600));
    }
    if (!step.is<WriteFile>())
        return {};
    auto& write = step.get<WriteFile>();
    const auto produce = [&](const Sink& sink) { return streamNewContent(step, sink, progress); };
    auto above = parentOf(step.path);
    auto folder = m_root.descend(above);
    for (; !folder && folder.error().isAbsent() && !step.before && !above.empty(); ++write.newFolders)
        folder = m_root.descend(above = parentOf(above));
    BINDERY_TRY(folder);
    if (write.held() == nullptr)
        BINDERY_TRY(checkRoom(step, *folder));
    auto attributes = folder->attributes(step.before ? std::string(nameOf(step.path)) : "");
    BINDERY_TRY(attributes);
    if (!step.before)
        return m_kept.writeFrom(stagedSlot(index), produce,
                                write.access ? attributesFor(*write.access)
                                             : attributes->withMode(write.newMode & ~processUmask()));
    if (write.access)
        attributes->mode &= write.access->mode | ~0077U;
    // A keystone is moved into quarantine, where it is its own backup.
    if (step.grouping != Grouping::Keystone)
        BINDERY_TRY(backUp(index, step, *folder, *attributes, progress));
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
    // Whatever is left in the owner's lock, unused or displaced, moves to the slot, where recovery looks for it.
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

/// A folder that has gained an entry meanwhile stays.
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
                                 ContentHash expected, bool isStamped) const
{
    const auto current = contentOf(folder, name, isStamped);
    BINDERY_TRY(current);
    if (*current != expected)
        return false;
    BINDERY_TRY(m_lock.confirm());
    BINDERY_TRY(folder.move(name, m_kept, slot));
    const auto moved = contentOf(m_kept, slot, isStamped);
    BINDERY_TRY(moved);
    if (*moved != expected)
        BINDERY_TRY(m_kept.move(slot, folder, name));
    BINDERY_TRY(syncWith(folder));
    return *moved == expected;
}

Result<bool> Quarantine::moveIn(const std::string& slot, const WritableFolder& folder, const std::string& name) const
{
    // This file is the only copy. It does not pass through the owner's lock, whose recovery would delete it after a
    // crash.
    BINDERY_TRY(m_lock.confirm());
    const auto moved = m_kept.move(slot, folder, name);
    if (!moved && moved.error().number == EEXIST)
        return false;
    BINDERY_TRY(moved);
    BINDERY_TRY(syncWith(folder));
    return true;
}

Result<bool> Quarantine::takeAway(const std::string& path, const std::string& slot, ContentHash expected,
                                  bool isStamped) const
{
    const auto folder = m_root.descend(parentOf(path));
    BINDERY_TRY(folder);
    return moveOut(*folder, std::string(nameOf(path)), slot, expected, isStamped);
}

Result<bool> Quarantine::putInPlace(const std::string& slot, const Step& step) const
{
    const auto folder = step.before ? m_root.descend(parentOf(step.path)) : ensureFolders(step);
    BINDERY_TRY(folder);
    return moveIn(slot, *folder, std::string(nameOf(step.path)));
}

Result<bool> Quarantine::write(const std::string& slot, const Step& step) const
{
    // A page that comes back may have lost its folder too.
    const auto folder = step.before ? m_root.descend(parentOf(step.path)) : ensureFolders(step);
    BINDERY_TRY(folder);
    const std::string name(nameOf(step.path));
    if (!step.before)
        return create(slot, *folder, name);
    auto swapped = swapIn(slot, *folder, name, *step.before);
    // What was displaced has just been shown to equal the backup.
    if (swapped && *swapped)
        std::ignore = m_kept.remove(slot);
    return swapped;
}

Result<bool> Quarantine::perform(std::size_t index, const Step& step) const
{
    if (step.is<SetAside>() && step.before)
        return takeAway(step.path, Journal::copySlot(index), *step.before, step.isStamped());
    return write(stagedSlot(index), step);
}

Result<bool> Quarantine::redo(std::size_t index, const Step& step) const
{
    if (step.is<SetAside>())
        return perform(index, step);
    const auto found = findNewContent(m_kept, index, step);
    BINDERY_TRY(found);
    const auto& slot = *found;
    return slot ? write(*slot, step) : false;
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
    const auto hadDisplaced = returnDisplaced(index, step);
    BINDERY_TRY(hadDisplaced);
    auto forecast = *hadDisplaced ? Reverted::KeptBoth : forecastRevert(m_root, m_kept, index, step);
    // An earlier attempt may have got as far as the rename and no further.
    if (forecast == Reverted::Untouched)
        BINDERY_TRY(syncPlaceOf(step));
    if (forecast != Reverted::Restored)
        return forecast;
    const auto folder = m_root.descend(parentOf(step.path));
    BINDERY_TRY(folder);
    if (step.is<WriteFile>())
        return restoreBackup(index, step, *folder);
    const auto moved = moveIn(Journal::copySlot(index), *folder, std::string(nameOf(step.path)));
    BINDERY_TRY(moved);
    return *moved ? Reverted::Restored : Reverted::KeptBoth;
}

Result<bool> Quarantine::hasMovedOn(const Step& step) const
{
    return step.is<EditDatabase>() ? DatabaseSteps(m_lock, m_kept).hasMovedOn(step) : false;
}

Result<bool> Quarantine::returnDisplaced(std::size_t index, const Step& step) const
{
    if (!step.is<WriteFile>())
        return false;
    for (const auto& slot : {stagedSlot(index), restoreSlot(index)}) {
        const auto held = contentOf(m_kept, slot);
        BINDERY_TRY(held);
        if (!*held || *held == step.before || *held == step.after())
            continue;
        const auto folder = m_root.descend(parentOf(step.path));
        if (!folder && isOutOfTheStore(folder.error()))
            return true;
        BINDERY_TRY(folder);
        const std::string name(nameOf(step.path));
        const auto found = contentOf(*folder, name);
        BINDERY_TRY(found);
        const auto& current = *found;
        // The displaced file is another program's write, and newer than any version that Bindery has.
        const bool isAway = !current && step.grouping == Grouping::Keystone && slot == restoreSlot(index);
        if (isAway || current == step.after() || current == step.before)
            BINDERY_TRY(current ? swapIn(slot, *folder, name, *current) : moveIn(slot, *folder, name));
        return true;
    }
    return false;
}

/// The file holds what we wrote, the backup is whole, and the restore slot holds nothing but our own.
Result<Reverted> Quarantine::restoreBackup(std::size_t index, const Step& step, const WritableFolder& folder) const
{
    const std::string name(nameOf(step.path));
    const auto slot = restoreSlot(index);
    const auto written = step.after().value_or(ContentHash{});
    Result<bool> restored;
    if (step.before) {
        const auto attributes = folder.attributes(name);
        BINDERY_TRY(attributes);
        // A failed step leaves the displaced original staged, and using it needs no room on the disk.
        const bool hasOriginal = contentOf(m_kept, stagedSlot(index)).value_or(std::nullopt) == step.before;
        if (!hasOriginal) {
            const auto produce = [&](const Sink& sink) {
                return streamExpected(m_kept, Journal::copySlot(index), step.before, sink);
            };
            BINDERY_TRY(m_kept.writeFrom(slot, produce, *attributes));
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

Result<> Quarantine::purge(std::size_t index) const
{
    return removeEntry(m_kept, Journal::copySlot(index));
}

Result<bool> unlinkOrphan(const WritableFolder& root, const Step& step)
{
    const auto folder = root.descend(parentOf(step.path));
    BINDERY_TRY(folder);
    const std::string name(nameOf(step.path));
    const auto current = contentOf(*folder, name, step.isStamped());
    BINDERY_TRY(current);
    if (!step.isProvenOrphan() || *current != step.before)
        return false;
    BINDERY_TRY(removeEntry(*folder, name));
    // The space is free either way, and an orphan that returns after a power cut does no harm.
    std::ignore = folder->sync();
    return true;
}

} // namespace bindery
