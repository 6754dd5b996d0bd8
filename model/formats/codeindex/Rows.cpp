#include "model/formats/codeindex/Rows.h"

#include "model/io/Limits.h"

#include <algorithm>
#include <unordered_map>

namespace bindery::codeindex {
namespace {

std::string pathColumnOf(const sqlite::Schema& schema, std::string_view table)
{
    return schema.firstColumn(table, {"path", "file_path", "rel_path", "relative_path", "relpath"});
}

std::string quotedOr(const std::string& column, const char* otherwise)
{
    return column.empty() ? otherwise : sqlite::quotedName(column);
}

/// The column of `file_contributions` that names a file, and the column of `files` that it is compared with.
struct Join {
    std::string from;
    std::string to;
};

Join findJoin(Database& database, const sqlite::Schema& schema)
{
    std::string primaryKey;
    for (auto columns = database.prepare("PRAGMA table_info(files)"); columns.next();) {
        if (columns.integer(5) == 1)
            primaryKey = columns.bytes(1);
    }
    for (auto keys = database.prepare("PRAGMA foreign_key_list(file_contributions)"); keys.next();) {
        if (keys.bytes(2) == "files")
            return {std::string(keys.bytes(3)), keys.isNull(4) ? primaryKey : std::string(keys.bytes(4))};
    }
    if (schema.has("file_contributions", {"file_id"}))
        return {"file_id", schema.firstColumn("files", {"id", "file_id"})};
    return {pathColumnOf(schema, "file_contributions"), pathColumnOf(schema, "files")};
}

} // namespace

bool IndexedFile::isRefused() const
{
    return std::ranges::any_of(contributions, &Contribution::isRefused);
}

bool isCodeIndex(const sqlite::Schema& schema)
{
    return schema.has("files", {"mtime_ns"}) && schema.has("file_contributions");
}

Rows Rows::read(Database& database, const sqlite::Schema& schema)
{
    const auto path = pathColumnOf(schema, "files");
    Rows rows{!path.empty(), schema.has("files", {"parse_error"}), schema.has("file_contributions", {"refusal"})};
    const auto join = findJoin(database, schema);
    std::unordered_map<std::string, std::size_t> byJoin;
    auto file = database.prepare("SELECT " + quotedOr(path, "'#' || row_number() OVER ()") + ", mtime_ns, "
                                 + (rows.hasParseErrors ? "parse_error, " : "NULL, ") + quotedOr(join.to, "NULL")
                                 + " FROM files");
    while (rows.files.size() <= limits::items && file.next()) {
        if (!file.isNull(3))
            byJoin.emplace(file.bytes(3), rows.files.size());
        // The column may be a flag as well as a text.
        const auto error = file.bytes(2) == "0" ? "" : file.bytes(2);
        rows.files.push_back({std::string(file.bytes(0)),
                              file.isNull(1) ? std::nullopt : std::optional(file.integer(1)), std::string(error)});
    }
    auto row = database.prepare(std::string("SELECT ").append(rows.hasRefusals ? "refusal, " : "NULL, ")
                                + quotedOr(join.from, "NULL") + " FROM file_contributions");
    while (row.next()) {
        const auto owner = row.isNull(1) ? byJoin.end() : byJoin.find(std::string(row.bytes(1)));
        (owner == byJoin.end() ? rows.strays : rows.files[owner->second].contributions)
            .push_back({row.isNull(0) ? std::nullopt : std::optional<std::string>(row.bytes(0))});
    }
    std::ranges::stable_sort(rows.files, std::less(), &IndexedFile::key);
    for (std::size_t first = 0, index = 1; index < rows.files.size(); ++index) {
        if (rows.files[index].key == rows.files[first].key)
            rows.files[index].key += " #" + std::to_string(index - first + 1);
        else
            first = index;
    }
    std::ranges::stable_sort(rows.files, std::less(), &IndexedFile::key);
    if (schema.has("generation_failures", {"detail"})) {
        rows.failures.emplace();
        for (auto failure = database.prepare("SELECT detail FROM generation_failures LIMIT 1000"); failure.next();)
            rows.failures->emplace_back(failure.bytes(0));
    }
    return rows;
}

const IndexedFile* Rows::find(std::string_view key) const
{
    const auto found = std::ranges::lower_bound(files, key, std::less(), &IndexedFile::key);
    return found != files.end() && found->key == key ? &*found : nullptr;
}

} // namespace bindery::codeindex
