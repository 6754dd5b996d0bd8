#pragma once

#include "repair/core/Planning.h"

namespace bindery::codegraph {

inline constexpr const char* invalidateFiles = "UPDATE files SET content_hash = '', modified_at = 0 WHERE path ";
inline constexpr const char* rebuildSearch = "INSERT INTO nodes_fts(nodes_fts) VALUES ('rebuild')";

/// Adds a repair, refused if the index may not be changed now.
void offer(const Inspection& inspection, Repair repair, Plan& plan);
/// Adds the repairs of stale lock files and of a log, which come before all others.
void planClearingTheWay(const Inspection& inspection, const Selection& selection, Plan& plan);

} // namespace bindery::codegraph
