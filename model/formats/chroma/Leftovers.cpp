// What deleting a record, a collection or a database has left in the tables.

#include "model/formats/chroma/Contents.h"

#include <algorithm>

namespace bindery::chroma {

void Contents::findOrphanLists(Database& database)
{
    constexpr std::size_t enoughToQuote = 200;
    if (!schema.has("embedding_metadata_array", {"id"}))
        return;
    const bool mayBeLost = mayHaveLostRecords();
    auto row =
        database.prepare("SELECT rowid, id, EXISTS (SELECT 1 FROM embedding_metadata m WHERE m.id = a.id), key, "
                         "coalesce(string_value, int_value, float_value, bool_value) FROM embedding_metadata_array a "
                         "WHERE id NOT IN (SELECT id FROM embeddings) ORDER BY 1");
    while (row.next()) {
        orphanListRows.push_back(row.integer(0));
        // Chroma deletes a record's other metadata with it.
        if (!mayBeLost && row.integer(2) == 0)
            continue;
        if (auto& quote = doubtfulLists[row.integer(1)]; quote.size() < enoughToQuote)
            quote += (quote.empty() ? "" : ", ") + titleOfText(row.bytes(3)) + ": " + titleOfText(row.bytes(4));
    }
}

void Contents::findAbandonedRows(Database& database)
{
    auto& found = abandoned;
    const auto count = [&](const std::string& sql) { return static_cast<std::size_t>(database.integer(sql)); };
    found.segments = count("SELECT count(*) FROM segments WHERE " + sql::isAbandonedSegment);
    std::size_t listed = 0;
    for (const auto& collection : collections)
        listed += collection.records.size();
    // Counting is far quicker than the join, and nearly always shows that there is nothing to find.
    if (count("SELECT count(*) FROM embeddings") == listed)
        return;
    found.bytes += count("SELECT sum(length(string_value)) FROM embedding_metadata WHERE id IN (SELECT id FROM "
                         "embeddings WHERE "
                         + sql::isAbandonedRecord + ')');
    auto row = database.prepare(
        "SELECT segment_id, count(*), segment_id IN (SELECT id FROM segments), (SELECT string_value FROM "
        "embedding_metadata WHERE id = e.id AND key = ?) FROM embeddings e WHERE "
        + sql::isAbandonedRecord + " GROUP BY 1");
    for (row.with({documentKey}); row.next();)
        found.records.push_back({std::string(row.bytes(0)), static_cast<std::size_t>(row.integer(1)),
                                 row.integer(2) != 0, titleOfText(row.bytes(3))});
}

std::size_t AbandonedRows::recordCount() const
{
    std::size_t count = 0;
    for (const auto& ofSegment : records)
        count += ofSegment.count;
    return count;
}

} // namespace bindery::chroma
