#include "model/formats/chroma/RecordReader.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"
#include "model/records/RecordFormat.h"

namespace bindery::chroma {
namespace {

std::string valuesOf(const sqlite::Schema& schema, const std::string& table, const char* order)
{
    return std::string("SELECT key, string_value, int_value, float_value, ")
           + (schema.has(table, {"bool_value"}) ? "bool_value" : "NULL") + " FROM " + table + " WHERE id = ?" + order;
}

/// Exactly one of the four columns is set.
FieldValue valueOf(const Database::Statement& row)
{
    if (!row.isNull(1))
        return {std::string(row.bytes(1))};
    if (!row.isNull(4))
        return {row.integer(4) == 0 ? "false" : "true", true};
    if (!row.isNull(2))
        return {std::to_string(row.integer(2)), true};
    return {row.isNull(3) ? "null" : json::realOf(row.real(3)), true};
}

/// A key that is set to null is removed, and one that is not named stays.
void merge(Chunk& chunk, Fields& fields, std::string_view vector, std::string_view metadata)
{
    if (!vector.empty())
        chunk.vector = VectorRef::holding(vectorOf(vector));
    const auto object = json::object(metadata).value_or(json::Object());
    for (const auto& [key, value] : object.members()) {
        if (key == documentKey) {
            const auto text = json::string(value);
            chunk.hasText = text.has_value();
            chunk.text = text.value_or("");
        } else if (value == "null") {
            fields.erase(key);
        } else {
            fields[key] = FieldValue::fromJson(value);
        }
    }
}

} // namespace

RecordReader::RecordReader(Database& database, const sqlite::Schema& schema, const CollectionRow& collection)
    : m_database(database)
    , m_collection(collection)
    , m_slots(collection.folder, collection.isCosine())
    , m_queued(database.prepare("SELECT vector FROM embeddings_queue WHERE seq_id = ?"))
    , m_values(database.prepare(valuesOf(schema, "embedding_metadata", "")))
{
    if (schema.has("embedding_metadata_array"))
        m_lists = database.prepare(valuesOf(schema, "embedding_metadata_array", " ORDER BY key, rowid"));
}

Record RecordReader::recordOf(const std::string& id, Chunk chunk, Fields fields) const
{
    auto record = Record::of(m_collection.label, id, std::move(chunk), std::move(fields));
    record.isRescaled = m_collection.isCosine();
    return record;
}

Record RecordReader::read(const RecordRow& row)
{
    Chunk chunk{.hasText = false};
    if (row.vector.kind != Place::Kind::Nowhere)
        chunk.vector = VectorRef([this, &row] { return readVector(row); });
    Fields fields;
    for (m_values.with({row.rowId}); m_values.next();) {
        if (m_values.bytes(0) != documentKey) {
            fields.emplace(m_values.bytes(0), valueOf(m_values));
        } else if (!m_values.isNull(1)) {
            chunk.text = m_values.bytes(1);
            chunk.hasText = true;
        }
    }
    std::map<std::string, std::vector<std::string>> lists;
    if (m_lists) {
        for (m_lists->with({row.rowId}); m_lists->next();)
            lists[std::string(m_lists->bytes(0))].push_back(valueOf(*m_lists).toJson());
    }
    for (const auto& [key, values] : lists)
        fields[key] = {json::arrayOf(values), true};
    return recordOf(row.id, std::move(chunk), std::move(fields));
}

RecordReader::Pending RecordReader::readPending()
{
    Pending pending;
    for (const auto& id : m_collection.pendingIds) {
        const auto* row = m_collection.find(id);
        pending[id] = row == nullptr ? std::nullopt : std::optional(read(*row));
    }
    auto write = m_database.prepare(
        "SELECT id, operation, vector, metadata, topic FROM embeddings_queue WHERE seq_id > ? ORDER BY seq_id");
    for (write.with({m_collection.metadataWatermark.value_or(0)}); !pending.empty() && write.next();) {
        const auto found = pending.find(write.bytes(0));
        if (found == pending.end() || nameOf(write.bytes(4)) != m_collection.id)
            continue;
        auto& [id, record] = *found;
        const auto operation = operationOf(write.integer(1));
        if (operation == Operation::Delete) {
            record.reset();
        } else if (operation == Operation::Upsert || operation == (record ? Operation::Update : Operation::Add)) {
            auto chunk = record ? record->whole() : Chunk{.hasText = false};
            auto fields = record ? std::move(record->fields) : Fields();
            merge(chunk, fields, write.bytes(2), write.bytes(3));
            record = recordOf(id, std::move(chunk), std::move(fields));
        }
    }
    return pending;
}

Result<> RecordReader::readAll(RecordSink& sink, Progress& progress)
{
    const auto give = [&](const std::optional<Record>& record) -> Result<> {
        if (progress.cancelled())
            return cancelledReading();
        progress.advance();
        BINDERY_TRY(m_database.status());
        if (!record)
            return {};
        m_lacksVectors = m_lacksVectors || !record->whole().vector.exists();
        BINDERY_TRY(sink.record(*record));
        if (const auto error = m_slots.error(); error && m_collection.folder.problem.isEmpty())
            return std::unexpected(*error);
        return m_database.status();
    };
    progress.begin(Progress::Phase::Reading, m_collection.records.size());
    auto pending = readPending();
    for (const auto& row : m_collection.records)
        BINDERY_TRY(give(pending.contains(row.id) ? pending.extract(row.id).mapped() : read(row)));
    for (const auto& [id, record] : pending)
        BINDERY_TRY(give(record));
    if (m_lacksVectors && !m_collection.folder.problem.isEmpty())
        sink.gap({keyOf(m_collection, {}),
                  Tr::tr("Some vectors of “%1” cannot be read").arg(excerpt(m_collection.label)), true});
    return {};
}

Vector RecordReader::readVector(const RecordRow& row)
{
    Vector vector;
    if (row.vector.kind == Place::Kind::Slot)
        vector = m_slots.read(static_cast<std::uint64_t>(row.vector.at));
    else if (row.vector.kind == Place::Kind::Queue && m_queued.with({row.vector.at}).next())
        vector = vectorOf(m_queued.bytes(0));
    m_lacksVectors = m_lacksVectors || vector.empty();
    return vector;
}

std::string keyOf(const CollectionRow& collection, std::string_view id)
{
    return recordKeyOf(collection.label, id);
}

std::pair<std::string_view, std::string_view> splitKey(std::string_view key)
{
    const auto slash = key.find('/');
    return {key.substr(0, slash), slash == std::string_view::npos ? "" : key.substr(slash + 1)};
}

} // namespace bindery::chroma
