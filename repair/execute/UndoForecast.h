#pragma once

#include "repair/journal/RepairLog.h"

namespace bindery {

/// What undoing a repair would do if it ran now.
struct UndoForecast {
    /// The paths that would go back, and how many files those hold.
    std::vector<std::string> restored;
    std::size_t files = 0;
    /// The paths that have changed since, or whose old version is gone.
    std::vector<std::string> left;

    /// With nothing on either list, the undo only notes that the store is as it was.
    bool isPossible() const { return !restored.empty() || left.empty(); }
};

/// It takes no lock and changes nothing, but reads the files that the repair touched.
UndoForecast forecastUndo(FileSystem& fileSystem, const Store& store, const RepairLog& history,
                          const JournalEntry& entry, const Progress& progress);
/// Sets JournalEntry::isOutdated, so that no undo is offered that would be refused.
void markOutdated(FileSystem& fileSystem, const Store& store, RepairLog& history, const Progress& progress);

} // namespace bindery
