#include "repair/journal/RowRecorder.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/ForeignDatabase.h"

#include <sqlite3.h>

#include <algorithm>
#include <ranges>

namespace bindery {
namespace {

using sqlite::encodeRow;
using Role = sqlite::TableShape::Role;
using Tag = UndoRows::Tag;

int noteTarget(void* targets, int action, const char* first, const char* second, const char* /*database*/,
               const char* /*trigger*/)
{
    if (action == SQLITE_INSERT || action == SQLITE_UPDATE || action == SQLITE_DELETE || action == SQLITE_DROP_TABLE
        || action == SQLITE_DROP_VTABLE || action == SQLITE_ALTER_TABLE)
        static_cast<sqlite::Names*>(targets)->emplace(action == SQLITE_ALTER_TABLE ? second : first);
    return SQLITE_OK;
}

/// A virtual table keeps its rows in ordinary ones, which are named after it.
bool mayBelongTo(const std::string& table, const std::string& virtualTable)
{
    return table.starts_with(virtualTable + '_');
}

bool isSqlitesOwn(const sqlite::TableShape& table)
{
    return table.role == Role::Counters || table.role == Role::Statistics;
}

} // namespace

void runQuery(Database& database, const Query& query)
{
    if (query.rows.empty())
        return database.execute(query.sql);
    auto statement = database.prepare(query.sql);
    for (const auto& row : query.rows) {
        const auto values = sqlite::decodeRow(row);
        if (database.check(values ? SQLITE_OK : SQLITE_MISMATCH))
            statement.with(*values).run();
    }
}

RowRecorder::RowRecorder(Database& database, std::string path, sqlite::TableSums before)
    : m_database(database)
    , m_path(std::move(path))
    , m_before(std::move(before))
    , m_tables(sqlite::tablesOf(database))
    , m_objects(readObjects())
    , m_spool(Database::temporary())
{
    m_spool->execute("PRAGMA journal_mode = OFF; BEGIN; CREATE TABLE kept (row BLOB)");
    // SQLite writes to its own tables without telling.
    for (const auto& [name, table] : m_tables) {
        if (isSqlitesOwn(table))
            keep(table);
    }
}

std::vector<RowRecorder::Object> RowRecorder::readObjects() const
{
    std::vector<Object> objects;
    // This is an order in which they can be made.
    for (auto rows = m_database.prepare("SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE name NOT GLOB "
                                        "'sqlite_*' ORDER BY type != 'table', type = 'trigger', rootpage > 0, rowid");
         rows.next();)
        objects.push_back({std::string(rows.bytes(0)), std::string(rows.bytes(1)), std::string(rows.bytes(2)),
                           std::string(rows.bytes(3))});
    return objects;
}

void RowRecorder::run(const Query& query)
{
    if (!query.rows.empty()) {
        keepTargetsOf(query.sql);
        return runQuery(m_database, query);
    }
    for (std::string_view script = query.sql; !script.empty() && m_database.status();) {
        const auto length = keepTargetsOf(script);
        m_database.execute(std::string(script.substr(0, length)));
        script.remove_prefix(length);
    }
}

std::size_t RowRecorder::keepTargetsOf(std::string_view script)
{
    if (!m_database.status())
        return script.size();
    sqlite::Names targets;
    sqlite3_stmt* statement = nullptr;
    const char* end = nullptr;
    sqlite3_set_authorizer(m_database.handle(), noteTarget, &targets);
    const bool isSound = m_database.check(
        sqlite3_prepare_v2(m_database.handle(), script.begin(), static_cast<int>(script.size()), &statement, &end));
    sqlite3_finalize(statement);
    sqlite3_set_authorizer(m_database.handle(), nullptr, nullptr);
    for (const auto& target : targets) {
        for (const auto& [name, table] : m_tables) {
            if (name == target || (!m_tables.contains(target) && mayBelongTo(name, target)))
                keep(table);
        }
    }
    return isSound && end > script.begin() ? static_cast<std::size_t>(end - script.begin()) : script.size();
}

void RowRecorder::keep(const sqlite::TableShape& table)
{
    if (m_kept.contains(table.name))
        return;
    auto& kept = m_kept[table.name] = {m_spool->lastRowId()};
    auto insertion = m_spool->prepare("INSERT INTO kept VALUES (?)");
    table.forEachRow(m_database, [&](std::string_view row, ContentHash hash) {
        insertion.with({Database::Blob{row}}).run();
        kept.hashes.push_back(hash);
        sqlite::addTo(kept.sum, hash);
    });
}

sqlite::Names RowRecorder::writeSchema(UndoRows::Writer& writer) const
{
    const auto now = readObjects();
    const auto isInBoth = [&](const Object& object) {
        return std::ranges::count(now, object) > 0 && std::ranges::count(m_objects, object) > 0;
    };
    sqlite::Names remade;
    for (const auto* objects : {&m_objects, &now}) {
        for (const auto& object : *objects) {
            if (object.type != "table" || isInBoth(object))
                continue;
            remade.insert(object.name);
            for (const auto& [name, kept] : m_kept) {
                if (object.isVirtual() && mayBelongTo(name, object.name))
                    remade.insert(name);
            }
        }
    }
    // Dropping a table takes its indexes and triggers along.
    const auto differs = [&](const Object& object) { return !isInBoth(object) || remade.contains(object.table); };
    for (const auto& object : now | std::views::filter(differs))
        writer.add(Tag::Drop, encodeRow({object.type, object.name}));
    for (const auto& object : m_objects | std::views::filter(differs))
        writer.add(Tag::Create, encodeRow({object.type, object.name, object.sql}));
    return remade;
}

void RowRecorder::writeTable(UndoRows::Writer& writer, const sqlite::TableShape& table, bool isWhole) const
{
    const auto& kept = m_kept.at(table.name);
    auto head = encodeRow({table.name, kept.sum.hex(), static_cast<std::int64_t>(table.keyColumns)});
    for (const auto& column : table.columns)
        sqlite::appendValue(head, column);
    writer.add(Tag::Table, head);
    std::vector<ContentHash> unchanged;
    if (isWhole) {
        writer.add(Tag::Empty, {});
    } else {
        auto old = kept.hashes;
        std::ranges::sort(old);
        table.forEachRow(m_database, [&](std::string_view row, ContentHash hash) {
            if (std::ranges::binary_search(old, hash))
                unchanged.push_back(hash);
            else if (const auto values = sqlite::decodeRow(row))
                writer.add(Tag::Delete, encodeRow(std::span(*values).first(table.keyColumns)));
        });
        std::ranges::sort(unchanged);
    }
    auto rows = m_spool->prepare("SELECT row FROM kept WHERE rowid > ? ORDER BY rowid");
    rows.with({kept.start});
    for (const auto hash : kept.hashes) {
        if (rows.next() && !std::ranges::binary_search(unchanged, hash))
            writer.add(Tag::Insert, rows.bytes(0));
    }
}

Result<std::uint64_t> RowRecorder::finish(const sqlite::TableSums& after, const Sink& sink)
{
    UndoRows::Writer writer(sink);
    const auto remade = writeSchema(writer);
    BINDERY_TRY(sqlite::takeError(m_database, m_path));
    sqlite::Names changed = remade;
    for (const auto& [name, sum] : m_before.tables) {
        if (const auto now = after.tables.find(name); now == after.tables.end() || now->second != sum)
            changed.insert(name);
        if (changed.contains(name) && (!m_kept.contains(name) || m_kept.at(name).sum != sum))
            return failure(m_path, Tr::tr("The change to its table “%1” could not be undone").arg(excerpt(name)));
    }
    // The two tables of a search index make sense only together and whole, since a later merge may rewrite both.
    const auto indexOf = [](const std::string& name) { return name.substr(0, name.rfind('_')); };
    for (const auto& [name, kept] : m_kept) {
        const auto& table = m_tables.at(name);
        const bool isDue = table.role == Role::Segments
                               ? changed.contains(indexOf(name) + "_data") || changed.contains(indexOf(name) + "_idx")
                               : changed.contains(name);
        if (isDue && !isSqlitesOwn(table))
            writeTable(writer, table, table.role != Role::Ordinary || table.keyColumns == 0 || remade.contains(name));
    }
    // Undoing the other rows may move a counter or drop statistics, so SQLite's own tables are restored last.
    const bool dropsAnything = !remade.empty() || after.schema != m_before.schema;
    for (const auto& [name, table] : m_tables) {
        if (table.role == Role::Counters || (isSqlitesOwn(table) && (dropsAnything || changed.contains(name))))
            writeTable(writer, table, true);
    }
    BINDERY_TRY(sqlite::takeError(m_database, m_path));
    BINDERY_TRY(sqlite::takeError(*m_spool, Tr::tr("SQLite's temporary file").toStdString()));
    return writer.finish();
}

} // namespace bindery
