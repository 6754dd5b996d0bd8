#include "model/formats/codegraph/FileRows.h"

#include "model/store/Spool.h"

#include <algorithm>
#include <ranges>

namespace bindery::codegraph {
namespace {

using sqlite::Values;

/// The rows of one table in the order of their files, so that one pass serves even where an index is missing.
class Cursor
{
public:
    Cursor(Database& database, std::string_view table, const std::vector<std::string>& columns,
           const std::string& query)
        : m_rows(database.prepare(query))
        , m_hasRow(m_rows.next())
        , m_header(
              sqlite::encodeRow({table, Database::Blob{sqlite::encodeRow(Values(columns.begin(), columns.end()))}}))
    {
    }

    std::optional<std::string> nextPath() const
    {
        return m_hasRow ? std::optional<std::string>(m_rows.bytes(0)) : std::nullopt;
    }

    void appendRowsOf(std::string_view path, std::string& blob)
    {
        auto section = m_header;
        for (; m_hasRow && m_rows.bytes(0) <= path; m_hasRow = m_rows.next()) {
            if (m_rows.bytes(0) == path)
                sqlite::appendValue(section, Database::Blob{sqlite::encodeRow(m_rows, 1)});
        }
        if (section.size() > m_header.size())
            sqlite::appendValue(blob, Database::Blob{section});
    }

private:
    Database::Statement m_rows;
    bool m_hasRow;
    std::string m_header;
};

std::vector<Cursor> openCursors(Database& database, const sqlite::Schema& schema)
{
    std::vector<Cursor> cursors;
    const auto open = [&](std::string_view table, const std::string& path, const std::string& join, const char* order) {
        const auto columns = keptColumns(schema, table);
        auto query = "SELECT CAST(" + path + " AS TEXT) COLLATE BINARY";
        for (const auto& column : columns)
            query += ", t." + sqlite::quotedName(column);
        if (!columns.empty())
            cursors.emplace_back(database, table, columns,
                                 query + " FROM " + std::string(table) + " t " + join + " ORDER BY 1" + order);
    };
    open("files", "t.path", {}, "");
    open("nodes", "t.file_path", {}, ", t.start_line, t.start_column, t.id");
    open("edges", "n.file_path", "JOIN nodes n ON n.id = t.source", ", t.line, t.col, t.source, t.kind, t.target");
    open("unresolved_refs", "n.file_path", "JOIN nodes n ON n.id = t.from_node_id",
         ", t.line, t.col, t.reference_name, t.reference_kind");
    open("synthesis_inputs", "t.file_path", {}, "");
    cursors.emplace_back(
        database, "targets", std::vector<std::string>{"id", "name"},
        "SELECT DISTINCT CAST(n.file_path AS TEXT) COLLATE BINARY, t.id, t.qualified_name FROM edges e "
        "JOIN nodes n ON n.id = e.source JOIN nodes t ON t.id = e.target "
        "WHERE e.kind <> 'contains' ORDER BY 1, 2");
    return cursors;
}

} // namespace

std::vector<Values> FileRows::Table::select(std::initializer_list<std::string_view> names) const
{
    std::vector<Values> selected;
    for (const auto row : rows) {
        const auto values = sqlite::decodeRow(row).value_or(Values());
        auto& picked = selected.emplace_back();
        for (const auto name : names) {
            const auto column = static_cast<std::size_t>(std::ranges::find(columns, name) - columns.begin());
            picked.push_back(column < std::min(columns.size(), values.size()) ? values[column] : sqlite::Value());
        }
    }
    return selected;
}

FileRows FileRows::of(std::string_view blob)
{
    const auto partsOf = [](std::string_view bytes) { return sqlite::decodeRow(bytes).value_or(Values()); };
    FileRows file;
    for (const auto& section : partsOf(blob)) {
        const auto parts = partsOf(sqlite::bytesOf(section));
        if (parts.size() < 2)
            continue;
        auto& table = file.tables[std::string(sqlite::bytesOf(parts[0]))];
        for (const auto& column : partsOf(sqlite::bytesOf(parts[1])))
            table.columns.emplace_back(sqlite::bytesOf(column));
        std::ranges::transform(parts | std::views::drop(2), std::back_inserter(table.rows), sqlite::bytesOf);
    }
    return file;
}

const FileRows::Table& FileRows::operator[](std::string_view table) const
{
    static const Table none;
    const auto found = tables.find(table);
    return found == tables.end() ? none : found->second;
}

std::size_t FileRows::countSymbols() const
{
    return static_cast<std::size_t>(std::ranges::count_if(
        (*this)["nodes"].select({"kind"}), [](const Values& node) { return sqlite::bytesOf(node[0]) != "file"; }));
}

std::optional<std::string_view> FileRows::errors() const
{
    const auto rows = (*this)["files"].select({"errors"});
    if (rows.empty() || std::holds_alternative<std::monostate>(rows[0][0]))
        return std::nullopt;
    return sqlite::bytesOf(rows[0][0]);
}

std::vector<std::string> keptColumns(const sqlite::Schema& schema, std::string_view table)
{
    auto columns = schema.columnsOf(table);
    if (table == "edges" || table == "unresolved_refs")
        std::erase(columns, "id");
    return columns;
}

Result<VersionContents> readContents(const Store& store, const sqlite::ForeignDatabase& database, Progress& progress)
{
    Result<VersionContents> contents;
    BINDERY_TRY(database.read(progress, [&](Database& open) {
        const auto schema = sqlite::Schema::of(open);
        if (const auto known = requireCodeGraph(schema, database.path()); !known) {
            contents = std::unexpected(known.error());
            return;
        }
        progress.begin(Progress::Phase::Reading, static_cast<std::size_t>(open.integer("SELECT count(*) FROM files")));
        Spool spool(store);
        auto cursors = openCursors(open, schema);
        for (; const auto path = cursors.front().nextPath(); progress.advance()) {
            std::string blob;
            for (auto& cursor : cursors)
                cursor.appendRowsOf(*path, blob);
            spool.add(*path, blob);
        }
        contents = spool.finish();
    }));
    return contents;
}

} // namespace bindery::codegraph
