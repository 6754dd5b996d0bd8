#pragma once

#include "model/io/FileSource.h"
#include "model/io/Progress.h"
#include "repair/journal/RepairLog.h"

namespace bindery {

/// The database at `path` with the rows that repair `number` and later ones changed as they were. Unless that repair
/// kept a whole copy, it is put together under `$TMPDIR`, and lasts as long as the result or a reader of it.
Result<Replacement> databaseBefore(const Store& store, const RepairLog& history, int number, const std::string& path,
                                   const Progress& progress);

} // namespace bindery
