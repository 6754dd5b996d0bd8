#include "model/codecs/sqlite/Schema.h"

#include "model/codecs/sqlite/Rows.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <sqlite3.h>

#include <algorithm>

namespace bindery::sqlite {

std::string quotedName(std::string_view name)
{
    return '"' + replaced(name, "\"", "\"\"") + '"';
}

Schema Schema::of(Database& database)
{
    Schema schema;
    for (auto tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0");
         tables.next();) {
        auto& columns = schema.m_tables[std::string(tables.bytes(0))];
        for (auto info = database.prepare("PRAGMA table_info(" + quotedName(tables.bytes(0)) + ')'); info.next();)
            columns.emplace_back(info.bytes(1));
    }
    return schema;
}

bool Schema::has(std::string_view table, std::initializer_list<std::string_view> columns) const
{
    const auto found = m_tables.find(table);
    return found != m_tables.end() && std::ranges::all_of(columns, [&](std::string_view column) {
               return std::ranges::count(found->second, column) > 0;
           });
}

Schema::Columns Schema::columnsOf(std::string_view table) const
{
    const auto found = m_tables.find(table);
    return found == m_tables.end() ? Columns() : found->second;
}

std::string Schema::firstColumn(std::string_view table, std::initializer_list<std::string_view> candidates) const
{
    const auto* found = std::ranges::find_if(candidates, [&](std::string_view name) { return has(table, {name}); });
    return found == candidates.end() ? "" : std::string(*found);
}

bool hasFullTextSearch()
{
    return sqlite3_compileoption_used("ENABLE_FTS5") != 0;
}

bool hasTooManyRows(Database& database, std::string_view table)
{
    return database.integer("SELECT 1 FROM " + quotedName(table) + " NOT INDEXED LIMIT 1 OFFSET ?",
                            {static_cast<std::int64_t>(limits::items)})
           != 0;
}

std::uint64_t sizeOf(Database& database)
{
    return static_cast<std::uint64_t>(database.integer("PRAGMA page_count") * database.integer("PRAGMA page_size"));
}

ContentHash fingerprintOf(Database& database)
{
    // A sum does not depend on the order of the rows, which a vacuum may change.
    ContentHash sum;
    std::string bytes;
    const auto addRows = [&](std::string_view table, const std::string& query) {
        for (auto rows = database.prepare(query); rows.next();) {
            bytes.clear();
            appendValue(bytes, table);
            for (int column = 0, count = rows.columnCount(); column < count; ++column)
                appendValue(bytes, rows.value(column));
            const auto hash = ContentHash::of(bytes);
            sum.high += hash.high;
            sum.low += hash.low;
        }
    };
    addRows({}, "SELECT type, name, tbl_name, sql FROM sqlite_schema");
    const auto schema = Schema::of(database);
    for (const auto& [table, columns] : schema.tables())
        addRows(table, "SELECT * FROM " + quotedName(table));
    return sum;
}

} // namespace bindery::sqlite
