#include "model/codecs/sqlite/Tables.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/io/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace bindery::sqlite {
namespace {

using Role = TableShape::Role;

Names segmentTablesOf(Database& database)
{
    static const QRegularExpression fts5(R"(\bUSING\s+["'`\[]?fts5\b)", QRegularExpression::CaseInsensitiveOption);
    Names names;
    for (auto rows = database.prepare("SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND rootpage = 0");
         rows.next();) {
        if (fromUtf8Lossy(rows.bytes(1)).contains(fts5))
            names.insert({std::string(rows.bytes(0)) + "_data", std::string(rows.bytes(0)) + "_idx"});
    }
    return names;
}

/// The primary key of a table without row ids, and otherwise a name of the row id that no column has taken.
Schema::Columns keyOf(Database& database, const std::string& table)
{
    Schema::Columns key;
    for (auto info = database.prepare("PRAGMA index_info(" + quotedName(table) + ')'); info.next();)
        key.emplace_back(info.bytes(2));
    if (!key.empty())
        return key;
    Schema::Columns names{"rowid", "_rowid_", "oid"};
    for (auto info = database.prepare("PRAGMA table_xinfo(" + quotedName(table) + ')'); info.next();)
        std::erase(names, lowercased(info.bytes(1)));
    names.resize(std::min<std::size_t>(names.size(), 1));
    return names;
}

bool hasKeyOrIndex(Database& database, const std::string& table)
{
    for (auto info = database.prepare("PRAGMA table_info(" + quotedName(table) + ')'); info.next();) {
        // Any primary key but the row id itself has an index.
        if (info.integer(5) != 0)
            return true;
    }
    return database.prepare("PRAGMA index_list(" + quotedName(table) + ')').next();
}

} // namespace

void TableShape::forEachRow(Database& database, const std::function<void(std::string_view, ContentHash)>& visit) const
{
    std::string list;
    for (const auto& column : columns)
        list += (list.empty() ? "" : ", ") + quotedName(column);
    const bool isIdIdle = role == Role::Counters || role == Role::Statistics;
    const auto prefix = encodeRow({name});
    std::string bytes;
    for (auto rows = database.prepare("SELECT " + list + " FROM " + quotedName(name) + " NOT INDEXED"); rows.next();) {
        bytes = prefix;
        for (int column = 0, count = rows.columnCount(); column < count; ++column)
            appendValue(bytes, rows.value(column));
        visit(std::string_view(bytes).substr(prefix.size()),
              isIdIdle ? ContentHash::of(prefix + encodeRow(rows, 1)) : ContentHash::of(bytes));
    }
}

std::map<std::string, TableShape> tablesOf(Database& database)
{
    const auto segments = segmentTablesOf(database);
    const auto schema = Schema::of(database);
    std::map<std::string, TableShape> tables;
    for (const auto& [name, columns] : schema.tables()) {
        const auto key = keyOf(database, name);
        TableShape table{name, key, key.size()};
        std::ranges::copy_if(columns, std::back_inserter(table.columns),
                             [&](const std::string& column) { return std::ranges::count(key, column) == 0; });
        if (name == "sqlite_sequence")
            table.role = Role::Counters;
        else if (name.starts_with("sqlite_stat"))
            table.role = Role::Statistics;
        else if (segments.contains(name))
            table.role = Role::Segments;
        tables.emplace(name, std::move(table));
    }
    return tables;
}

TableSums TableSums::of(Database& database)
{
    TableSums sums;
    for (auto rows =
             database.prepare("SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat*'");
         rows.next();)
        addTo(sums.schema, ContentHash::of(encodeRow(rows)));
    for (const auto& [name, table] : tablesOf(database)) {
        auto& sum = sums.tables[name];
        table.forEachRow(database, [&](std::string_view /*row*/, ContentHash hash) { addTo(sum, hash); });
        if (table.role == Role::Statistics || table.role == Role::Segments)
            sums.derived.insert(name);
    }
    return sums;
}

ContentHash TableSums::fingerprint(const Names& ignored) const
{
    auto total = schema;
    for (const auto& [name, sum] : tables) {
        if (!derived.contains(name) && !ignored.contains(name))
            addTo(total, sum);
    }
    return total;
}

void addTo(ContentHash& sum, ContentHash term)
{
    sum.high += term.high;
    sum.low += term.low;
}

std::string findRenumberedTable(Database& database)
{
    for (const auto& [name, table] : tablesOf(database)) {
        if (table.role != Role::Ordinary || table.keyColumns == 0 || hasKeyOrIndex(database, name))
            continue;
        const auto& id = table.columns.front();
        if (database.integer(std::string("SELECT min(").append(id).append(") != 1 OR max(").append(id)
                             + ") != count(*) FROM " + quotedName(name))
            != 0)
            return name;
    }
    return {};
}

QString renumberingReason(std::string_view table)
{
    return Tr::tr("Compacting would renumber the rows of the table “%1”, which has no key, and other data may refer to "
                  "them by those numbers. Give that table an index, which keeps them")
        .arg(excerpt(table));
}

} // namespace bindery::sqlite
