#pragma once

#include "repair/execute/Outcome.h"

namespace bindery {

/// Adds up and words what a repair that was not rolled back has done.
Outcome conclusionOf(const JournalEntry& entry, bool clearedLock, bool replayedLog);

} // namespace bindery
