#pragma once

#include "repair/common/Planning.h"

namespace bindery::codegraph {

inline constexpr const char* rebuildSearch = "INSERT INTO nodes_fts(nodes_fts) VALUES ('rebuild')";

/// The statement that makes the owner read files again. `pathTest` follows "WHERE path".
std::string invalidation(std::string_view pathTest);

/// What a repair relies on. Each includes those before it.
enum class Need : std::uint8_t {
    Nothing,
    SoundDatabase,
    KnownSchema,
};

/// Adds a repair, refused if the index lacks what it needs.
void offer(const Inspection& inspection, Repair repair, Need need, Plan& plan);
/// Adds the repairs of stale lock files and of a log, which come before all others.
void planClearingTheWay(const Inspection& inspection, const Selection& selection, Plan& plan);

} // namespace bindery::codegraph
