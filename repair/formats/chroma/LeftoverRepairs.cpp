#include "repair/formats/chroma/LeftoverRepairs.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/io/Uuid.h"
#include "repair/formats/chroma/SearchRepairs.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

bool mayChangeSearch(const Scan& scan)
{
    return scan.contents.hasWholeSearchTable() && sqlite::hasFullTextSearch() && scan.health.hasSearchFault != true;
}

/// Deleted text stays in unused pages and in the search index until both are compacted.
Step compactingEdit(const Scan& scan, std::vector<Query> queries)
{
    auto step = Step::database(databaseName, std::move(queries));
    if (scan.health.renumberedTable.empty()) {
        step.get<EditDatabase>().vacuums = true;
        step.get<EditDatabase>().upkeep = upkeepOf(scan);
    }
    return step;
}

std::vector<Query> deletionOfAbandoned(const Scan& scan)
{
    const auto& schema = scan.contents.schema;
    auto queries = deletionOfRecords(scan, sql::isAbandonedRecord, {});
    for (const std::string table : {"max_seq_id", "segment_metadata"}) {
        if (schema.has(table, {"segment_id"}))
            queries.push_back({("DELETE FROM " + table).append(" WHERE ").append(sql::isAbandonedRecord)});
    }
    if (schema.has("collection_metadata", {"collection_id"}))
        queries.emplace_back("DELETE FROM collection_metadata WHERE collection_id NOT IN (SELECT id FROM collections)");
    queries.emplace_back("DELETE FROM segments WHERE " + sql::isAbandonedSegment);
    const std::string isAbandonedWrite =
        "topic != '' AND NOT EXISTS (SELECT 1 FROM collections c WHERE embeddings_queue.topic = c.id OR "
        "substr(embeddings_queue.topic, -length(c.id) - 1) = '/' || c.id)";
    // Without its highest row the queue would give out numbers again, so that one becomes a delete of nothing.
    queries.push_back({"DELETE FROM embeddings_queue WHERE seq_id < (SELECT max(seq_id) FROM embeddings_queue) AND "
                       + isAbandonedWrite});
    queries.push_back(
        {"UPDATE embeddings_queue SET operation = 3, vector = NULL, encoding = NULL, metadata = NULL WHERE "
         + isAbandonedWrite});
    return queries;
}

} // namespace

std::vector<Query> upkeepOf(const Scan& scan)
{
    return mayChangeSearch(scan) ? std::vector<Query>{{searchCommand("optimize")}} : std::vector<Query>();
}

std::vector<Query> deletionOfRecords(const Scan& scan, const std::string& condition,
                                     const std::vector<std::string>& rows)
{
    const auto ids = " IN (SELECT id FROM embeddings WHERE " + condition + ')';
    std::vector<Query> queries;
    if (mayChangeSearch(scan))
        queries.push_back({"DELETE FROM " + searchTable + " WHERE rowid" + ids, rows});
    if (scan.contents.schema.has("embedding_metadata_array", {"id"}))
        queries.push_back({"DELETE FROM embedding_metadata_array WHERE id" + ids, rows});
    queries.push_back({"DELETE FROM embedding_metadata WHERE id" + ids, rows});
    queries.push_back({"DELETE FROM embeddings WHERE " + condition, rows});
    return queries;
}

void planAbandonedRows(const Scan& scan, Repair& repair)
{
    const auto& contents = scan.contents;
    const auto& rows = contents.abandoned;
    for (const auto& collection : contents.collections) {
        if (collection.metadataSegment.empty() || !isUuid(collection.vectorSegment))
            return repair.refuse(Tr::tr("“%1” lacks a segment, so these rows may be its own. Restore a backup.")
                                     .arg(excerpt(collection.label)));
        if (rows.queueRows > 0 && !collection.hasEveryVector())
            return repair.refuse(
                Tr::tr("“%1” may lack vectors, and these queue rows may have them. Keep them until it is whole.")
                    .arg(excerpt(collection.label)));
        if (collection.extraVectors > 0 && rows.recordCount() > 0)
            return repair.refuse(
                Tr::tr("“%1” has vectors without a record, so these records may be its own. Restore a backup.")
                    .arg(excerpt(collection.label)));
    }
    repair.details << Tr::tr("Chroma never reads them again. Records: %1. Segments: %2. Queue rows: %3.")
                          .arg(rows.recordCount())
                          .arg(rows.segments)
                          .arg(rows.queueRows);
    for (const auto& [segment, count, hasSegment, title] : rows.records) {
        // With no collection left at all, the tables of collections and segments may have been emptied by mistake.
        if (!hasSegment && !contents.collections.empty())
            continue;
        repair.repairClass = RepairClass::Choice;
        repair.losses.push_back({"embeddings/" + segment,
                                 Tr::tr("Their collection may have been lost and not deleted, and %n record(s) go. One "
                                        "reads “%1”.",
                                        nullptr, plural(count))
                                     .arg(escapedForDisplay(title))});
    }
    if (rows.bytes == 0)
        return repair.steps.push_back(Step::database(databaseName, deletionOfAbandoned(scan)));
    auto& step = repair.steps.emplace_back(compactingEdit(scan, deletionOfAbandoned(scan)));
    step.bytes = step.vacuums() ? rows.bytes : 0;
}

void planDeletedTexts(const Scan& scan, const CollectionRow& collection, Repair& repair)
{
    repair.details << Tr::tr("The queue rows of %n deleted record(s) lose their documents and metadata. Their vectors "
                             "stay until Chroma prunes the queue.",
                             nullptr, plural(collection.deletedTexts))
                   << Tr::tr("The backup of this repair holds the texts until you purge, and so may a checkpoint.");
    Query query{"UPDATE embeddings_queue SET metadata = '{}' WHERE seq_id = ?"};
    for (const auto row : collection.deletedTextRows)
        query.rows.push_back(sqlite::encodeRow({row}));
    repair.steps.push_back(compactingEdit(scan, {std::move(query)}));
}

} // namespace bindery::chroma
