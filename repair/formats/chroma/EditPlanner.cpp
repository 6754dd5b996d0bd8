// Records are edited by writes in Chroma's own queue, from which it updates its graph. One that is dropped also leaves
// the tables at once, and Chroma's own delete of it then finds nothing to do there.

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/chroma/Scan.h"
#include "repair/common/Planning.h"
#include "repair/formats/chroma/ChromaRepairer.h"
#include "repair/formats/chroma/LeftoverRepairs.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

/// Each value as JSON. Chroma keeps the document among them.
std::map<std::string, std::string> metadataOf(const Record& record)
{
    std::map<std::string, std::string> metadata;
    for (const auto& [key, value] : record.fields)
        metadata[key] = value.toJson();
    if (record.whole().hasText)
        metadata[documentKey] = json::quotedLossy(record.whole().text);
    return metadata;
}

class QueueWriter
{
public:
    explicit QueueWriter(const Scan& scan)
        : m_scan(scan)
        , m_contents(scan.contents)
    {
    }

    Result<Step> stepFor(const RecordEdits& edits)
    {
        if (edits.replacesAll)
            return failure({}, *edits.replacesAll);
        if (m_contents.findWatermarkAhead() != nullptr)
            return failure({}, Tr::tr("Chroma would skip the writes. Mend the queue first"));
        if (!m_contents.blobWatermarks.empty() && m_contents.needsIntegerWatermarks())
            return failure({}, Tr::tr("Chroma would fail before it got to the writes. Repair the watermarks first"));
        if (!edits.drops.empty() && m_contents.needsSearchTable() && upkeepOf(m_scan).empty())
            return failure({}, Tr::tr("Chroma would fail on its search index. Repair that first"));
        std::vector<std::string> dropped;
        for (const auto& record : edits.drops) {
            const auto collection = collectionOf(record);
            BINDERY_TRY(collection);
            queue(Operation::Delete, **collection, record.id);
            dropped.push_back(sqlite::encodeRow({(*collection)->metadataSegment, record.id}));
        }
        for (const auto& put : edits.puts)
            BINDERY_TRY(upsert(put));
        std::vector<Query> queries{std::move(m_writes)};
        if (!dropped.empty()) {
            std::ranges::move(deletionOfRecords(m_scan, "segment_id = ? AND embedding_id = ?", dropped),
                              std::back_inserter(queries));
            // Otherwise their text would stay in the queue until Chroma prunes it.
            queries.push_back(
                {"UPDATE embeddings_queue SET metadata = '{}' WHERE seq_id <= ?1 AND operation != 3 AND "
                 "(topic, id) IN (SELECT topic, id FROM embeddings_queue WHERE seq_id > ?1 AND operation = 3)",
                 {sqlite::encodeRow({m_contents.lastSequence.value_or(0)})}});
        }
        for (const auto& [id, dimension] : m_dimensions)
            queries.push_back({"UPDATE collections SET dimension = ? WHERE id = ? AND dimension IS NULL",
                               {sqlite::encodeRow({static_cast<std::int64_t>(dimension), id})}});
        return Step::database(databaseName, std::move(queries));
    }

private:
    Result<const CollectionRow*> collectionOf(const Record& record) const
    {
        const auto& label = record.collection;
        const auto* collection = m_contents.find(label);
        if (collection == nullptr)
            return failure(
                {},
                Tr::tr("The store has no collection “%1”. Create it with Chroma, empty, and then restore its records")
                    .arg(excerpt(label)));
        if (collection->folder.state == VectorFolder::State::Unmeasured)
            return failure({}, Tr::tr("The vector folder of “%1” could not be checked. %2")
                                   .arg(excerpt(label), collection->folder.problem.chopped(1)));
        if (collection->folder.state == VectorFolder::State::Torn)
            return failure(
                {},
                Tr::tr("Chroma could not change the vector folder of “%1”. Repair it first. Failing that, delete the "
                       "collection with Chroma, create it again, and restore its records")
                    .arg(excerpt(label)));
        return collection;
    }

    void queue(Operation operation, const CollectionRow& collection, std::string_view id, const Vector& vector = {},
               const std::string& metadata = "{}")
    {
        const auto bytes = bytesOf(vector);
        m_writes.rows.push_back(sqlite::encodeRow({static_cast<std::int64_t>(operation), collection.topic(), id,
                                                   vector.empty() ? sqlite::Value() : Database::Blob{bytes},
                                                   vector.empty() ? sqlite::Value() : "FLOAT32", metadata}));
    }

    Result<> upsert(const RecordEdits::Put& put)
    {
        const auto& record = put.record;
        const auto collection = collectionOf(record);
        BINDERY_TRY(collection);
        const auto vector = record.whole().vector.decode();
        const auto dimension =
            m_dimensions.emplace((*collection)->id, (*collection)->expected.dimension.value_or(vector.size()))
                .first->second;
        if (vector.empty() || vector.size() != dimension)
            return failure(
                {}, Tr::tr("That version has no vector of the collection's size for “%1”").arg(excerpt(record.id)));
        if (!m_contents.schema.has("embedding_metadata_array")
            && std::ranges::any_of(record.fields, [](const auto& field) {
                   return field.second.isJson && field.second.text.starts_with('[');
               }))
            return failure({},
                           Tr::tr("“%1” has a list among its fields, and this store is from before Chroma had those")
                               .arg(excerpt(record.id)));
        auto metadata = metadataOf(record);
        // An upsert keeps the keys that it does not name, and removes those that it sets to null.
        for (const auto& [key, value] : metadataOf(put.replaced.value_or(Record())))
            metadata.emplace(key, "null");
        queue(Operation::Upsert, **collection, record.id, vector, json::objectOf(metadata));
        return {};
    }

    const Scan& m_scan;
    const Contents& m_contents;
    Query m_writes{
        "INSERT INTO embeddings_queue (operation, topic, id, vector, encoding, metadata) VALUES (?, ?, ?, ?, ?, ?)"};
    /// By collection id.
    std::map<std::string, std::uint64_t> m_dimensions;
};

} // namespace

void ChromaRepairer::planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const
{
    if (!edits.puts.empty())
        repair.details << Tr::tr("%n write(s) go into Chroma's queue, with their documents, metadata and vectors.",
                                 nullptr, plural(edits.puts.size()))
                       << Tr::tr("Chroma applies them when it next uses the collection. Until then they show only in "
                                 "Compare and in an export.");
    if (!edits.drops.empty())
        repair.details << Tr::tr("%n record(s) leave the tables at once. Chroma takes their vectors out of its search "
                                 "when it next uses the collection.",
                                 nullptr, plural(edits.drops.size()));
    if (const auto reason = whyReadOnly(inspection); !reason.isEmpty())
        repair.refuse(reason);
    else if (auto step = QueueWriter(scanOf(inspection)).stepFor(edits))
        repair.steps.push_back(std::move(*step));
    else
        repair.refuse(Tr::tr("%1.").arg(step.error().text()));
    if (auto replay = replayRepair(inspection, scanOf(inspection).health)) {
        replay->selected = true;
        plan.repairs.push_back(std::move(*replay));
    }
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery::chroma
