#pragma once

#include "repair/examine/KeptCopies.h"
#include "repair/execute/Outcome.h"

namespace bindery {

/// The backups of a store that is there are purged under its lock.
Outcome erase(const KeptCopy& copy, const Environment& environment);
/// For a copy that no repair can be using: one that is no backup, or whose store is gone.
Outcome eraseWithoutLock(const KeptCopy& copy, const Environment& environment);

} // namespace bindery
