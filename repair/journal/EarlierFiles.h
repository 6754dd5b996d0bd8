#pragma once

#include "model/io/FileSource.h"
#include "repair/journal/RepairLog.h"

namespace bindery {

/// What the write or set-aside at `index` of `entry` found, by path. For a folder, that is the folder, which can only
/// be located, and every file below it. `today` is the store as it is.
Result<std::map<std::string, Replacement>> filesBefore(const RepairLog& history, const JournalEntry& entry,
                                                       std::size_t index, const FileSource& today);

} // namespace bindery
