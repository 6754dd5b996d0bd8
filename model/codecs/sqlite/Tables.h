#pragma once

#include "model/codecs/sqlite/Schema.h"

#include <set>

// A database as exact rows, row ids included, for telling what a change did to it.
namespace bindery::sqlite {

using Names = std::set<std::string>;

/// How to read and write the rows of one table without losing anything.
struct TableShape {
    enum class Role : std::uint8_t {
        Ordinary,
        Counters,   ///< `sqlite_sequence`. Its row ids mean nothing.
        Statistics, ///< What ANALYZE wrote. It changes no result, and its row ids mean nothing.
        Segments,   ///< An FTS5 index itself. A merge changes all of its rows and none of its answers.
    };

    std::string name;
    /// The key comes first: the row id, or the primary key of a table that has none.
    std::vector<std::string> columns;
    /// It is 0 if columns hide every name of the row id.
    std::size_t keyColumns = 0;
    Role role = Role::Ordinary;

    /// Calls `visit` with each row, as encodeRow() makes it, and its hash. No two rows with a key have the same hash.
    void forEachRow(Database& database, const std::function<void(std::string_view, ContentHash)>& visit) const;
};

/// Every table with rows of its own, by name.
std::map<std::string, TableShape> tablesOf(Database& database);

/// One sum of hashes for each table, and one for the schema. Taking it reads every row.
struct TableSums {
    std::map<std::string, ContentHash> tables;
    ContentHash schema;
    /// The tables whose rows can change while the database says the same.
    Names derived;

    static TableSums of(Database& database);
    /// The same for two databases with the same schema, rows and row ids, apart from `ignored` and `derived`.
    ContentHash fingerprint(const Names& ignored = {}) const;
};

/// A sum does not depend on the order of its terms.
void addTo(ContentHash& sum, ContentHash term);

/// A table whose rows a vacuum would give other ids, or "". SQLite numbers them afresh if the table has neither an
/// INTEGER PRIMARY KEY nor an index, which changes nothing as long as they run from 1 without a gap.
std::string findRenumberedTable(Database& database);
QString renumberingReason(std::string_view table);

} // namespace bindery::sqlite
