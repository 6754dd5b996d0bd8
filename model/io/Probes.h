#pragma once

#include "model/io/Error.h"

#include <sys/types.h>

#include <optional>
#include <vector>

namespace bindery {

/// Probes with signal 0. A process that we may not signal counts as alive.
bool processIsAlive(std::int64_t pid);
/// The short name of a running process, or "" where the system does not say.
std::string processName(std::int64_t pid);

/// A lock on a file whose holder this machine shows us.
struct KernelLock {
    bool isFlock = false;
    std::int64_t pid = 0;
    dev_t device = 0;
    ino_t inode = 0;
};
std::vector<KernelLock> listKernelLocks();

/// Whether another process has a `fcntl` lock on any part of a file, even a process in a container that this one cannot
/// see. The caller's own locks on the file stay as they are.
bool isLockedByAnother(const std::string& path);

struct FlockState {
    bool held = false;
    std::optional<std::int64_t> holder; ///< Known only for a process that this machine shows us.
};

/// Says whether someone holds an exclusive `flock` on an open file, by taking a shared one for a moment.
Result<FlockState> probeFlock(int file, std::string_view path);

} // namespace bindery
