#include "model/Tr.h"
#include "model/formats/codegraph/FileRows.h"
#include "model/store/Capabilities.h"
#include "repair/formats/codegraph/CodeGraphRepairer.h"
#include "repair/formats/codegraph/Planner.h"
#include "repair/plan/Restoration.h"

namespace bindery::codegraph {
namespace {

using Entries = std::vector<const VersionContents::Entry*>;

/// A symbol's id depends on its line, so a file that reads the same may still need other edges.
Entries entriesToRestore(const Restoration& restoration)
{
    if (!restoration.isWhole)
        return restoration.restored;
    Entries entries;
    for (const auto& entry : restoration.version.entries) {
        if (const auto* now = restoration.current.find(entry.key); now == nullptr || now->hash != entry.hash)
            entries.push_back(&entry);
    }
    return entries;
}

std::vector<Query> deletions(const sqlite::Schema& schema, const std::set<std::string>& paths)
{
    const std::string nodesOfFile = " IN (SELECT id FROM nodes WHERE file_path = ?)";
    std::vector<std::string> rows;
    rows.reserve(paths.size());
    for (const auto& path : paths)
        rows.push_back(sqlite::encodeRow({path}));
    std::vector<Query> queries{{"DELETE FROM edges WHERE source" + nodesOfFile, rows},
                               {"DELETE FROM unresolved_refs WHERE from_node_id" + nodesOfFile, rows},
                               {"DELETE FROM nodes WHERE file_path = ?", rows},
                               {"DELETE FROM files WHERE path = ?", rows}};
    if (schema.has("synthesis_inputs"))
        queries.push_back({"DELETE FROM synthesis_inputs WHERE file_path = ?", rows});
    return queries;
}

std::string insertionInto(std::string_view table, const std::vector<std::string>& columns)
{
    std::string names;
    std::string marks;
    for (const auto& column : columns) {
        names += (names.empty() ? "" : ", ") + sqlite::quotedName(column);
        marks += marks.empty() ? "?" : ", ?";
    }
    return "INSERT OR REPLACE INTO " + std::string(table) + " (" + names + ") VALUES (" + marks + ')';
}

Result<std::vector<Query>> insertions(const sqlite::Schema& schema, const VersionContents& version,
                                      const Entries& entries)
{
    std::vector<Query> queries;
    queries.reserve(tablesByFile.size());
    for (const auto table : tablesByFile)
        queries.push_back({insertionInto(table, keptColumns(schema, table))});
    for (const auto* entry : entries) {
        const auto blob = version.load(*entry);
        BINDERY_TRY(blob);
        const auto file = FileRows::of(*blob);
        for (auto query = queries.begin(); const auto name : tablesByFile) {
            const auto& table = file[name];
            if (!table.rows.empty() && !std::ranges::is_permutation(table.columns, keptColumns(schema, name)))
                return failure({}, Tr::tr("That version has another schema than this index, so its rows do not fit"));
            // A migrated index has the columns of a new one in another order.
            if (!table.rows.empty())
                query->sql = insertionInto(name, table.columns);
            query->rows.insert(query->rows.end(), table.rows.begin(), table.rows.end());
            ++query;
        }
    }
    std::erase_if(queries, [](const Query& query) { return query.rows.empty(); });
    return queries;
}

/// An edge belongs to the file that it comes from, so the callers of a restored file must be read again to get theirs
/// back. A sync would otherwise skip them all.
Result<Query> invalidationOfCallers(const VersionContents& version, const Entries& entries,
                                    const std::set<std::string>& paths)
{
    std::set<std::string, std::less<>> restoredNodes;
    for (const auto* entry : entries) {
        const auto blob = version.load(*entry);
        BINDERY_TRY(blob);
        const auto file = FileRows::of(*blob);
        for (const auto& node : file["nodes"].select({"id"}))
            restoredNodes.emplace(sqlite::bytesOf(node[0]));
    }
    Query query{invalidation("= ?")};
    for (const auto& entry : version.entries) {
        const auto blob = paths.contains(entry.key) ? std::string() : version.load(entry);
        BINDERY_TRY(blob);
        if (std::ranges::any_of(FileRows::of(*blob)["edges"].select({"target"}), [&](const sqlite::Values& edge) {
                return restoredNodes.contains(sqlite::bytesOf(edge[0]));
            }))
            query.rows.push_back(sqlite::encodeRow({entry.key}));
    }
    return query;
}

/// An edge between a restored file and one that stays may now lead nowhere. Only reading its file again mends that.
Query tidying(const Scan& scan)
{
    const std::string leadsNowhere = " target NOT IN (SELECT id FROM nodes)";
    auto sql = invalidation("IN (SELECT file_path FROM nodes WHERE id IN (SELECT source FROM edges WHERE" + leadsNowhere
                            + "))")
               + "; DELETE FROM edges WHERE" + leadsNowhere + ';';
    return {scan.rows.unsearchable ? sql + rebuildSearch : sql};
}

} // namespace

void CodeGraphRepairer::planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                        Plan& plan) const
{
    const auto& scan = scanOf(inspection);
    const auto entries = entriesToRestore(restoration);
    std::set<std::string> paths;
    for (const auto* list : {&entries, &restoration.removed}) {
        for (const auto* entry : *list)
            paths.insert(entry->key);
    }
    const auto inserted = insertions(scan.rows.schema, restoration.version, entries);
    const auto callers = restoration.isWhole ? Query() : invalidationOfCallers(restoration.version, entries, paths);
    if (!restoration.current.gaps.empty() || !inserted || !callers) {
        repair.refuse(Tr::tr("%1.").arg(inserted && callers ? restoration.current.gaps.front().reason
                                                            : (inserted ? callers.error() : inserted.error()).text()));
        return offer(inspection, std::move(repair), Need::KnownSchema, plan);
    }
    auto& step = repair.steps.emplace_back(Step::database(scan.layout.database, deletions(scan.rows.schema, paths)));
    step.get<EditDatabase>().queries.insert(step.get<EditDatabase>().queries.end(), inserted->begin(), inserted->end());
    step.get<EditDatabase>().queries.push_back(tidying(scan));
    repair.details << Tr::tr("The rows of %n file(s) become those of that version. No source file is changed.", nullptr,
                             plural(paths.size()))
                   << Tr::tr("The next sync reads each file again that differs from what was indexed then. Correct a "
                             "garbled file first, or it loses its symbols once more.");
    if (!callers->rows.empty()) {
        step.get<EditDatabase>().queries.push_back(*callers);
        repair.details << Tr::tr("For the references to come back, that sync also reads %n other file(s) again.",
                                 nullptr, plural(callers->rows.size()));
    }

    auto gate = capabilityOf<DerivedIndex>(inspection.store)
                    ->gate(restoration.current, restoration.version, Progress())
                    .value();
    for (auto* list : {&gate.lost, &gate.partial})
        std::erase_if(*list, [&](const Loss& loss) { return !restoration.isWhole && !paths.contains(loss.id); });
    repair.losses = std::move(gate.lost);
    repair.partial = std::move(gate.partial);
    planClearingTheWay(inspection, {}, plan);
    offer(inspection, std::move(repair), Need::KnownSchema, plan);
}

} // namespace bindery::codegraph
