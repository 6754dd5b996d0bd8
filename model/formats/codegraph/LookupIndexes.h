#pragma once

#include "model/codecs/sqlite/Schema.h"

namespace bindery::codegraph {

/// One of the SQLite indexes that CodeGraph creates.
struct LookupIndex {
    std::string_view name;
    std::string_view table;
    /// The first that it covers.
    std::string_view column;
    /// The first schema that has it.
    std::int64_t since = 0;
    /// CodeGraph drops it for the length of a large write, and so creates it again if it finds it missing.
    bool isRestored = true;
};

/// Those that a database of this shape and schema number should have.
std::vector<LookupIndex> expectedIndexes(const sqlite::Schema& schema, std::int64_t version);

} // namespace bindery::codegraph
