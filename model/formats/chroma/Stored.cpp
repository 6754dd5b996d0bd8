#include "model/formats/chroma/Stored.h"

#include "model/codecs/JsonText.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <charconv>
#include <cmath>

namespace bindery::chroma {
namespace {

template <typename Real>
std::string jsonNumberOf(Real number)
{
    if (!std::isfinite(number))
        return "null";
    std::array<char, 32> buffer{};
    const std::string text(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), number).ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string valuesOf(const sqlite::Schema& schema, const std::string& table, const char* order)
{
    return std::string("SELECT key, string_value, int_value, float_value, ")
           + (schema.has(table, {"bool_value"}) ? "bool_value" : "NULL") + " FROM " + table + " WHERE id = ?" + order;
}

/// Exactly one of the four columns is set.
std::string jsonValueOf(const Database::Statement& row)
{
    if (!row.isNull(1))
        return jsonTextOf(row.bytes(1));
    if (!row.isNull(4))
        return row.integer(4) == 0 ? "false" : "true";
    if (!row.isNull(2))
        return std::to_string(row.integer(2));
    return row.isNull(3) ? "null" : jsonNumberOf(row.real(3));
}

/// A key that is set to null is removed, and one that is not named stays.
void merge(Stored& stored, std::string_view vector, std::string_view metadata)
{
    if (!vector.empty())
        stored.vector = vectorOf(vector);
    const auto object = json::object(metadata).value_or(json::Object());
    for (const auto& [key, value] : object.members()) {
        const auto text = json::string(value);
        if (key == documentKey)
            stored.document = text;
        else if (value == "null")
            stored.metadata.erase(key);
        else
            stored.metadata[key] = text ? jsonTextOf(*text) : std::string(value);
    }
}

} // namespace

std::string Stored::toBlob() const
{
    const auto bytes = bytesOf(vector);
    sqlite::Values values{id, document ? sqlite::Value(*document) : sqlite::Value(), Database::Blob{bytes},
                          std::int64_t{isCosine ? 1 : 0}};
    for (const auto& [key, value] : metadata)
        values.insert(values.end(), {key, value});
    return sqlite::encodeRow(values);
}

Stored Stored::fromBlob(std::string_view blob)
{
    constexpr std::size_t fixedValues = 4;
    auto values = sqlite::decodeRow(blob).value_or(sqlite::Values());
    values.resize(std::max(values.size(), fixedValues));
    Stored stored{.id = std::string(sqlite::bytesOf(values[0])),
                  .vector = vectorOf(sqlite::bytesOf(values[2])),
                  .isCosine = sqlite::integerOf(values[3]) != 0};
    if (!std::holds_alternative<std::monostate>(values[1]))
        stored.document = sqlite::bytesOf(values[1]);
    for (auto at = fixedValues; at + 1 < values.size(); at += 2)
        stored.metadata.emplace(sqlite::bytesOf(values[at]), sqlite::bytesOf(values[at + 1]));
    return stored;
}

std::string Stored::toJsonLine() const
{
    auto own = metadata;
    const auto uri = own.extract("chroma:uri");
    std::string numbers;
    for (const auto number : vector)
        numbers.append(numbers.empty() ? "[" : ",").append(jsonNumberOf(number));
    return R"({"id":)" + jsonTextOf(id) + R"(,"document":)" + (document ? jsonTextOf(*document) : "null") + R"(,"uri":)"
           + (uri ? uri.mapped() : "null") + R"(,"metadata":)" + (own.empty() ? "null" : jsonObjectOf(own))
           + R"(,"embedding":)" + (vector.empty() ? "null" : numbers + ']') + "}\n";
}

StoredReader::StoredReader(Database& database, const sqlite::Schema& schema, const CollectionRow& collection)
    : m_database(database)
    , m_collection(collection)
    , m_slots(collection.folder, collection.isCosine())
    , m_queued(database.prepare("SELECT vector FROM embeddings_queue WHERE seq_id = ?"))
    , m_values(database.prepare(valuesOf(schema, "embedding_metadata", "")))
{
    if (schema.has("embedding_metadata_array"))
        m_lists = database.prepare(valuesOf(schema, "embedding_metadata_array", " ORDER BY key, rowid"));
}

Stored StoredReader::read(const RecordRow& record)
{
    Stored stored{.id = record.id, .vector = readVector(record), .isCosine = m_collection.isCosine()};
    for (m_values.with({record.rowId}); m_values.next();) {
        if (m_values.bytes(0) != documentKey)
            stored.metadata.emplace(m_values.bytes(0), jsonValueOf(m_values));
        else if (!m_values.isNull(1))
            stored.document = m_values.bytes(1);
    }
    if (!m_lists)
        return stored;
    std::map<std::string, std::vector<std::string>> lists;
    for (m_lists->with({record.rowId}); m_lists->next();)
        lists[std::string(m_lists->bytes(0))].push_back(jsonValueOf(*m_lists));
    for (const auto& [key, values] : lists)
        stored.metadata[key] = json::arrayOf(values);
    return stored;
}

Result<> StoredReader::readAll(const std::function<Result<>(const Stored&)>& visit)
{
    std::map<std::string, std::optional<Stored>, std::less<>> pending;
    for (const auto& id : m_collection.pendingIds) {
        const auto* record = m_collection.find(id);
        pending[id] = record == nullptr ? std::nullopt : std::optional(read(*record));
    }
    auto row = m_database.prepare(
        "SELECT id, operation, vector, metadata, topic FROM embeddings_queue WHERE seq_id > ? ORDER BY seq_id");
    for (row.with({m_collection.metadataWatermark.value_or(0)}); !pending.empty() && row.next();) {
        const auto found = pending.find(row.bytes(0));
        if (found == pending.end() || nameOf(row.bytes(4)) != m_collection.id)
            continue;
        auto& [id, stored] = *found;
        const auto operation = operationOf(row.integer(1));
        if (operation == Operation::Delete) {
            stored.reset();
        } else if (operation == Operation::Upsert || operation == (stored ? Operation::Update : Operation::Add)) {
            stored = std::move(stored).value_or(Stored{.id = id, .isCosine = m_collection.isCosine()});
            merge(*stored, row.bytes(2), row.bytes(3));
        }
    }
    for (const auto& record : m_collection.records) {
        const auto stored = pending.contains(record.id) ? pending.extract(record.id).mapped() : read(record);
        BINDERY_TRY(m_database.status());
        if (const auto& error = m_slots.error(); error && m_collection.folder.problem.isEmpty())
            return std::unexpected(*error);
        if (stored)
            BINDERY_TRY(visit(*stored));
    }
    for (const auto& [id, stored] : pending) {
        if (stored)
            BINDERY_TRY(visit(*stored));
    }
    return {};
}

Vector StoredReader::readVector(const RecordRow& record)
{
    if (record.vector.kind == Place::Kind::Slot)
        return m_slots.read(static_cast<std::uint64_t>(record.vector.at));
    const bool isQueued = record.vector.kind == Place::Kind::Queue && m_queued.with({record.vector.at}).next();
    return isQueued ? vectorOf(m_queued.bytes(0)) : Vector();
}

std::string keyOf(const CollectionRow& collection, std::string_view id)
{
    return (collection.label + '/').append(id);
}

std::pair<std::string_view, std::string_view> splitKey(std::string_view key)
{
    const auto slash = key.find('/');
    return {key.substr(0, slash), slash == std::string_view::npos ? "" : key.substr(slash + 1)};
}

std::string jsonTextOf(std::string_view bytes)
{
    return firstInvalidUtf8(bytes) ? json::quoted(fromUtf8Lossy(bytes).toStdString()) : json::quoted(bytes);
}

std::string jsonObjectOf(const std::map<std::string, std::string>& members)
{
    std::string text = "{";
    for (const auto& [key, value] : members)
        text.append(text.size() > 1 ? "," : "").append(jsonTextOf(key)).append(":").append(value);
    return text + '}';
}

} // namespace bindery::chroma
