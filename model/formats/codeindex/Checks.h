#pragma once

#include "model/formats/codeindex/Rows.h"
#include "model/io/ReadOnlyTree.h"
#include "model/store/Inspection.h"

namespace bindery::codeindex {

/// Adds the items, and all findings and figures but those about the SQLite file. `project` may hold the sources.
void check(const Rows& rows, const ReadOnlyTree& project, const Progress& progress, Inspection& inspection);
/// An indexed path from the project's folder, unless it leads out of it.
std::optional<std::string> pathInProject(const ReadOnlyTree& project, std::string_view indexed);

} // namespace bindery::codeindex
