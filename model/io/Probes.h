#pragma once

#include "model/io/Error.h"

#include <optional>

namespace bindery {

/// Probes with signal 0. A process that we may not signal counts as alive.
bool processIsAlive(std::int64_t pid);
/// The short name of a running process, or "" where the system does not say.
std::string processName(std::int64_t pid);

struct FlockState {
    bool held = false;
    std::optional<std::int64_t> holder; ///< Known only for a process that this machine shows us.
};

/// Says whether someone holds an exclusive `flock` on an open file, by taking a shared one for a moment.
Result<FlockState> probeFlock(int file, std::string_view path);

} // namespace bindery
