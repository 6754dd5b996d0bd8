#include "model/formats/codegraph/Scan.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <unordered_map>

namespace bindery::codegraph {
namespace {

std::uint64_t count(Database& database, const std::string& rows)
{
    return static_cast<std::uint64_t>(database.integer("SELECT count(*) FROM " + rows));
}

void countNodes(Rows& rows, Database& database)
{
    std::unordered_map<std::string_view, IndexedFile*> byPath;
    for (auto& file : rows.files)
        byPath.emplace(file.path, &file);
    for (auto nodes = database.prepare("SELECT file_path, kind FROM nodes"); nodes.next(); ++rows.nodes) {
        const auto found = byPath.find(nodes.bytes(0));
        if (found == byPath.end()) {
            ++rows.fileless[std::string(nodes.bytes(0))];
            continue;
        }
        ++found->second->nodeRows;
        found->second->symbols += nodes.bytes(1) == "file" ? 0U : 1U;
    }
}

void findDangling(Rows& rows, Database& database, std::vector<std::int64_t>& ids, const std::string& query)
{
    for (auto found = database.prepare(query); found.next();) {
        ids.push_back(found.integer(0));
        if (!found.bytes(1).empty())
            rows.danglingFrom.emplace(found.bytes(1));
    }
}

} // namespace

Extraction extractionOf(bool hasErrors, std::size_t symbols)
{
    if (symbols > 0)
        return Extraction::Taken;
    return hasErrors ? Extraction::Refused : Extraction::Unmeasured;
}

std::vector<ExtractionError> parseErrors(std::string_view json)
{
    std::vector<ExtractionError> errors;
    for (const auto entry : json::array(json).value_or(std::vector<std::string_view>())) {
        const auto object = json::object(entry).value_or(json::Object());
        errors.push_back(
            {json::string(object["code"]).value_or(""), json::string(object["message"]).value_or(std::string(entry))});
    }
    if (errors.empty())
        errors.push_back({{}, std::string(json)});
    return errors;
}

void Rows::readFiles(Database& database)
{
    auto row =
        database.prepare("SELECT path, content_hash, language, errors, size, modified_at, indexed_at, node_count "
                         "FROM files");
    while (files.size() <= limits::items && row.next())
        files.push_back({std::string(row.bytes(0)), std::string(row.bytes(1)), std::string(row.bytes(2)),
                         row.isNull(3) ? std::nullopt : std::optional<std::string>(row.bytes(3)), row.integer(4),
                         row.real(5), row.integer(6), row.integer(7)});
    std::ranges::stable_sort(files, std::less(), &IndexedFile::path);
    files.erase(std::ranges::unique(files, std::equal_to(), &IndexedFile::path).begin(), files.end());
}

void Rows::readRest(Database& database)
{
    version = database.integer("SELECT max(version) FROM schema_versions");
    if (schema.has("project_metadata", {"key", "value"})) {
        if (auto row = database.prepare("SELECT value FROM project_metadata WHERE key = 'index_state'"); row.next())
            state = row.bytes(0);
    }
    countNodes(*this, database);
    edges = count(database, "edges");
    triggers = count(database, "sqlite_schema WHERE type = 'trigger' AND name IN ('nodes_ai', 'nodes_ad', 'nodes_au')");
    hasTriggerOnFiles = count(database, "sqlite_schema WHERE type = 'trigger' AND lower(tbl_name) = 'files'") > 0;
    missingIndexes = expectedIndexes(schema, version);
    std::erase_if(missingIndexes, [&](const LookupIndex& index) {
        return database.integer("SELECT count(*) FROM sqlite_schema WHERE name = ?", {index.name}) > 0;
    });
    findDangling(*this, database, danglingEdges,
                 "SELECT e.rowid, (SELECT file_path FROM nodes WHERE id = e.source) FROM edges e "
                 "WHERE NOT EXISTS (SELECT 1 FROM nodes WHERE id = e.source) "
                 "OR NOT EXISTS (SELECT 1 FROM nodes WHERE id = e.target) ORDER BY 1");
    if (schema.has("unresolved_refs", {"from_node_id", "file_path"})) {
        references = count(database, "unresolved_refs");
        findDangling(*this, database, danglingReferences,
                     "SELECT rowid, file_path FROM unresolved_refs r "
                     "WHERE NOT EXISTS (SELECT 1 FROM nodes WHERE id = r.from_node_id) ORDER BY 1");
    }
    if (schema.has("unresolved_refs", {"status"}))
        pendingReferences = count(database, "unresolved_refs WHERE status = 'pending'");
    // Counting the search table itself would only count the nodes again.
    if (schema.has("nodes_fts_docsize", {"id"})) {
        unsearchable = count(database, "nodes WHERE rowid NOT IN (SELECT id FROM nodes_fts_docsize)");
        onlyInSearch = count(database, "nodes_fts_docsize WHERE id NOT IN (SELECT rowid FROM nodes)");
    }
}

const IndexedFile* Rows::find(std::string_view path) const
{
    const auto found = std::ranges::lower_bound(files, path, std::less(), &IndexedFile::path);
    return found != files.end() && found->path == path ? &*found : nullptr;
}

GenerationContent Scan::measure(const Generation& generation, Progress& progress) const
{
    const auto path = joinPath(root, generation.paths.front());
    std::optional<std::size_t> files;
    const auto read = sqlite::ForeignDatabase(path).read(progress, [&](Database& database) {
        files = isCodeGraph(sqlite::Schema::of(database)) ? std::optional(count(database, "files")) : std::nullopt;
    });
    if (read && files)
        return {files, true};
    return {{}, false, Tr::tr("%1.").arg((read ? requireCodeGraph({}, path) : read).error().cause)};
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

} // namespace bindery::codegraph
