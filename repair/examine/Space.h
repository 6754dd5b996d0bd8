#pragma once

#include "model/io/Progress.h"
#include "model/store/Inspection.h"
#include "repair/journal/RepairLog.h"

// What a repair does to the disk. A preview and an outcome use one sum, so they can differ only where the store did.
namespace bindery {

/// By how many bytes the files of the store and this repair's record together have grown. Freed space is negative.
std::int64_t spaceChangeOf(const JournalEntry& record);
/// The share of one step.
std::int64_t spaceChangeOf(const JournalEntry::LoggedStep& entry);

/// Works out what applying `plan` would do, which for a database means trying it on a copy under `$TMPDIR`. That takes
/// about as long as the repair, and can be cancelled. Nothing comes back for a plan that has no steps or only settles.
std::optional<Forecast> forecastOf(const Inspection& inspection, const RepairLog& history, const Plan& plan,
                                   const Progress& progress);

/// "9.1 MB less" or "1.2 kB more".
QString spaceText(std::int64_t change);

} // namespace bindery
