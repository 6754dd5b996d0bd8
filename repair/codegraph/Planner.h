#pragma once

#include "repair/core/Planning.h"

namespace bindery::codegraph {

inline constexpr const char* rebuildSearch = "INSERT INTO nodes_fts(nodes_fts) VALUES ('rebuild')";

/// The statement that makes the owner read files again. `pathTest` follows "WHERE path".
std::string invalidation(std::string_view pathTest);

/// Adds a repair, refused if the index may not be changed now.
void offer(const Inspection& inspection, Repair repair, Plan& plan);
/// Adds the repairs of stale lock files and of a log, which come before all others.
void planClearingTheWay(const Inspection& inspection, const Selection& selection, Plan& plan);

} // namespace bindery::codegraph
