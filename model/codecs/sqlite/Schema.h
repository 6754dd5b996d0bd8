#pragma once

#include "model/codecs/sqlite/Database.h"
#include "model/io/Hash.h"

#include <map>
#include <vector>

namespace bindery::sqlite {

/// A table's or column's name as SQL, whatever it holds.
std::string quotedName(std::string_view name);

/// What a database really has. Only a table with rows of its own counts: a view or a virtual table could run anything.
class Schema
{
public:
    using Columns = std::vector<std::string>;

    static Schema of(Database& database);

    /// By name, each with its stored columns in order.
    const std::map<std::string, Columns, std::less<>>& tables() const { return m_tables; }
    bool has(std::string_view table, std::initializer_list<std::string_view> columns = {}) const;
    /// Empty if there is no such table.
    Columns columnsOf(std::string_view table) const;
    /// The first of these that the table has, or "".
    std::string firstColumn(std::string_view table, std::initializer_list<std::string_view> candidates) const;

private:
    std::map<std::string, Columns, std::less<>> m_tables;
};

/// Whether this system's SQLite has FTS5, which since 3.34 includes the trigram tokenizer.
bool hasFullTextSearch();

/// Whether a table has more rows than a store may have items. Unlike reading them, this takes no memory.
bool hasTooManyRows(Database& database, std::string_view table);

/// The size of its file, once any log has been written into it.
std::uint64_t sizeOf(Database& database);

/// The same for two databases with the same schema and rows, however their pages are laid out. It reads every row,
/// and unlike TableSums no row id.
ContentHash fingerprintOf(Database& database);

} // namespace bindery::sqlite
