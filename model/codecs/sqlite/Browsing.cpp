#include "model/codecs/sqlite/Browsing.h"

#include "model/codecs/sqlite/Rows.h"
#include "model/io/Text.h"

#include <algorithm>

namespace bindery::sqlite {
namespace {

std::string rowIdOf(Database& database, const Table& table)
{
    for (const auto* name : {"rowid", "_rowid_", "oid"}) {
        if (!database.status() || std::ranges::count(table.columns, name, lowercased) > 0)
            continue;
        // This fails for a table that was made WITHOUT ROWID.
        database.prepare(std::string("SELECT ") + name + " FROM " + quotedName(table.name));
        return database.takeStatus() ? name : "";
    }
    return {};
}

/// The filter is its first value.
std::string conditionOf(const Table& table)
{
    std::string tests;
    for (const auto& column : table.filter.empty() ? Schema::Columns() : table.columns)
        tests +=
            ", typeof(" + quotedName(column) + ") != 'blob' AND instr(lower(" + quotedName(column) + "), lower(?1))";
    // A chain of ORs would be too deep for a table of many columns.
    return tests.empty() ? " WHERE ?1 = ''" : " WHERE 1 IN (0" + tests + ')';
}

Cell cellOf(const Value& value)
{
    constexpr std::size_t longest = 400;
    if (std::holds_alternative<std::monostate>(value))
        return {"NULL", Cell::Kind::Remark};
    if (std::holds_alternative<std::string_view>(value))
        return {excerpt(bytesOf(value), longest)};
    return {fromUtf8Lossy(textOf(value)),
            std::holds_alternative<Database::Blob>(value) ? Cell::Kind::Remark : Cell::Kind::Number};
}

} // namespace

Result<std::vector<Table>> listTables(const ForeignDatabase& database, const Progress& progress)
{
    std::vector<Table> tables;
    BINDERY_TRY(database.read(progress, [&](Database& open) {
        tables.clear();
        const auto schema = Schema::of(open);
        for (const auto& [name, columns] : schema.tables()) {
            auto& table = tables.emplace_back(name, columns);
            table.rowId = rowIdOf(open, table);
        }
    }));
    return tables;
}

Result<Extent> measureTable(const ForeignDatabase& database, const Table& table, const Progress& progress)
{
    Extent extent;
    BINDERY_TRY(database.read(progress, [&](Database& open) {
        extent = {};
        if (table.rowId.empty()) {
            extent.rows = static_cast<std::size_t>(
                open.integer("SELECT count(*) FROM " + quotedName(table.name) + conditionOf(table), {table.filter}));
            return;
        }
        auto ids = open.prepare("SELECT " + table.rowId + " FROM " + quotedName(table.name) + conditionOf(table)
                                + " ORDER BY 1");
        for (ids.with({table.filter}); ids.next(); ++extent.rows) {
            if (extent.rows % rowsPerPage == 0)
                extent.starts.push_back(ids.integer(0));
        }
    }));
    return extent;
}

Result<Page> readPage(const ForeignDatabase& database, const Table& table, std::size_t number,
                      std::optional<std::int64_t> start, const Progress& progress)
{
    std::string query;
    for (const auto& column : table.columns)
        query += (query.empty() ? "SELECT " : ", ") + quotedName(column);
    query += " FROM " + quotedName(table.name) + conditionOf(table);
    if (start)
        query += " AND " + table.rowId + " >= " + std::to_string(*start);
    if (!table.rowId.empty())
        query += " ORDER BY " + table.rowId;
    query += " LIMIT " + std::to_string(rowsPerPage) + " OFFSET " + std::to_string(start ? 0 : number * rowsPerPage);
    Page page;
    BINDERY_TRY(database.read(progress, [&](Database& open) {
        page.clear();
        auto rows = open.prepare(query);
        for (rows.with({table.filter}); rows.next();) {
            auto& cells = page.emplace_back();
            for (int column = 0; column < rows.columnCount(); ++column)
                cells.push_back(cellOf(rows.value(column)));
        }
    }));
    return page;
}

} // namespace bindery::sqlite
