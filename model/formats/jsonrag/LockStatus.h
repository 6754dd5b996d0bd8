#pragma once

#include "model/io/ReadOnlyTree.h"
#include "model/store/Inspection.h"

namespace bindery::jsonrag {

inline constexpr std::int64_t staleAfterMilliseconds = 60'000;

struct LockEntry {
    enum class Role : std::uint8_t { Owner, Marker, Lease, Temporary, Foreign };
    std::string name;
    Role role = Role::Foreign;
    FileStatus status;
    bool isEmptyFolder = false;
};

/// One look at the lock directory, or at the recovery directory. Looking takes no lock and changes nothing.
struct LockStatus {
    std::string name;
    /// Free if there is no such entry.
    LockState state = LockState::Free;
    /// A sentence on why it has that state, and for a wedged one a stable word.
    QString reason;
    std::string_view cause;
    FileStatus status;
    /// Sorted by name.
    std::vector<LockEntry> entries;
    std::optional<std::string> ownerText;
    /// Both are set only for a valid owner.
    std::string token;
    std::optional<std::int64_t> createdAt;
    /// When a held one turns stale unless it is renewed, in milliseconds since the epoch.
    std::int64_t staleAt = 0;

    bool isDead() const { return state == LockState::Stale || state == LockState::Wedged; }
    /// Of the directory's identity, its owner text, and the name, size and time of each entry. A rename keeps it.
    ContentHash fingerprint() const;
    std::uint64_t bytes() const;
};

/// Looks again if the directory changes meanwhile. Any fresh or future lease means Held, whoever's it is.
LockStatus lookAtLock(const ReadOnlyTree& tree, const std::string& name, std::int64_t now);
/// What the two directories mean together.
LockReport reportLocks(const LockStatus& lock, const LockStatus& recovery);

} // namespace bindery::jsonrag
