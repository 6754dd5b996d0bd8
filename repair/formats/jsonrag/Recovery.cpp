#include "repair/formats/jsonrag/Recovery.h"

#include "model/formats/jsonrag/LockStatus.h"
#include "model/formats/jsonrag/Names.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

struct Place {
    const WritableFolder& folder;
    std::string name;
};

Result<LockStatus> lookAt(const Place& place, const Clock& clock)
{
    const auto tree = ReadOnlyTree::open(place.folder.path());
    BINDERY_TRY(tree);
    auto look = lookAtLock(*tree, place.name, clock.now().toMSecsSinceEpoch());
    if (look.state == LockState::Unknown)
        return failure(place.name, look.reason.chopped(1), EIO);
    return look;
}

/// The owner cleans up any stale recovery directory that it meets.
bool isGone(const Result<LockStatus>& look)
{
    return look && look->state == LockState::Free;
}

/// False if the source is gone or the target is taken. Nothing is ever replaced.
Result<bool> move(const Place& from, const Place& to)
{
    const auto moved = from.folder.move(from.name, to.folder, to.name);
    if (!moved && (moved.error().isAbsent() || moved.error().number == EEXIST || moved.error().number == ENOTEMPTY))
        return false;
    BINDERY_TRY(moved);
    return true;
}

/// Takes the lock from `route[reached]` to the earliest place on its route that is free. If a new lock has taken its
/// own place, the recovery directory at least keeps further writers out.
Result<> putBack(const std::vector<Place>& route, std::size_t reached)
{
    for (std::size_t place = 0; place < reached; ++place) {
        const auto moved = move(route[reached], route[place]);
        BINDERY_TRY(moved);
        if (*moved)
            break;
    }
    return {};
}

/// Whether `now` is the directory that `dead` was, with nothing done to it but the owner's own clean-up. Putting that
/// back would take it from under the owner, and an emptied one would pass for a new lock for a minute.
bool isBeingCleanedUp(const LockStatus& dead, const LockStatus& now)
{
    using Role = LockEntry::Role;
    const auto wasThere = [&](const LockEntry& entry) {
        return entry.role != Role::Owner && std::ranges::any_of(dead.entries, [&](const LockEntry& old) {
                   const bool becameMarker = old.role == Role::Owner && entry.name.starts_with(recoveringPrefix);
                   return old.status == entry.status && (old.name == entry.name || becameMarker);
               });
    };
    return now.status.kind == FileKind::Folder && now.status.inode == dead.status.inode && !dead.entries.empty()
           && std::ranges::all_of(now.entries, wasThere);
}

} // namespace

Result<bool> recoverLock(const Store& store, const WritableFolder& root, const Clock& clock, const Step& step,
                         const WritableFolder& quarantine, const std::string& slot)
{
    const auto isAsPlanned = [&](const Result<LockStatus>& look) {
        return look && look->isDead() && look->fingerprint() == step.before;
    };
    std::vector<Place> route{{root, step.path}};
    // While it is open, no newer lock can be given its inode number.
    const auto pinned = root.descend(step.path);
    const auto first = lookAt(route.front(), clock);
    BINDERY_TRY(first);
    if (!isAsPlanned(first))
        return false;
    // If what we move turns out to be a live lock, writers wait for it under this name and do not take its place.
    if (step.path == lockNameOf(store.content) && first->status.kind == FileKind::Folder)
        route.push_back({root, recoveryNameOf(store.content)});
    route.push_back({quarantine, slot});

    for (std::size_t next = 1; next < route.size(); ++next) {
        const auto moved = move(route[next - 1], route[next]);
        if (moved == false && next > 1 && isGone(lookAt(route[next - 1], clock)))
            return true;
        if (!moved.value_or(false)) {
            BINDERY_TRY(putBack(route, next - 1));
            return moved;
        }
        const auto look = lookAt(route[next], clock);
        if (isGone(look))
            return true;
        if (!isAsPlanned(look) && !(pinned && look && isBeingCleanedUp(*first, *look))) {
            BINDERY_TRY(putBack(route, next));
            BINDERY_TRY(look);
            return false;
        }
    }
    BINDERY_TRY(root.sync());
    BINDERY_TRY(quarantine.sync());
    return true;
}

} // namespace bindery::jsonrag
