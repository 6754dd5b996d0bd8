#pragma once

#include "model/diff/Files.h"
#include "model/inspection/Progress.h"
#include "repair/core/History.h"

namespace bindery {

/// The database at `path` with the rows that repair `number` and later ones changed as they were. Unless that repair
/// kept a whole copy, it is put together under `$TMPDIR`, and lasts as long as the result or a reader of it.
Result<Replacement> databaseBefore(const Store& store, const History& history, int number, const std::string& path,
                                   const Progress& progress);

} // namespace bindery
