#pragma once

#include "model/formats/agentmemory/Rows.h"
#include "model/formats/agentmemory/Scan.h"

namespace bindery::agentmemory {

struct UserData {
    Sessions sessions;
    /// Sorted by key.
    std::vector<Row> rows;
    /// The ids of the rows that the engine loads, sorted. Only set if some rows are in doubt.
    std::vector<std::string> loadedIds;
    /// The ids of the observations and memories in writes that never took effect.
    std::set<std::string, std::less<>> unsettledIds;
    /// The number of rows in each of the listing's files, where that file was decoded.
    std::vector<std::optional<std::size_t>> rowCounts;
};

/// Reads every file of an outlined store once, on several threads: it verifies the live indexes, skims the other
/// generations, decodes all other scopes, and settles the roles.
UserData readStore(Scan& scan, Progress& progress);

} // namespace bindery::agentmemory
