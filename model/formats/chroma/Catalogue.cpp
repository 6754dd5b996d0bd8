// The collections of a store, and their records without any content.

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/chroma/Contents.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"
#include "model/io/Uuid.h"

#include <QtEndian>

#include <algorithm>

namespace bindery::chroma {
namespace {

std::string_view memberAt(std::string_view text, std::initializer_list<std::string_view> path)
{
    for (const auto name : path)
        text = json::object(text).value_or(json::Object())[name];
    return text;
}

/// A store that began before 1.0 has its settings only among the metadata, as "hnsw:space" and the like.
std::string legacySetting(Database& database, const sqlite::Schema& schema, const CollectionRow& collection,
                          const std::string& name)
{
    if (!schema.has("collection_metadata", {"collection_id", "key", "str_value", "int_value"}))
        return {};
    auto row =
        database.prepare("SELECT coalesce(str_value, int_value) FROM collection_metadata WHERE collection_id = ? "
                         "AND key = 'hnsw:' || ?");
    return row.with({collection.id, name}).next() ? std::string(row.bytes(0)) : "";
}

void readSettings(CollectionRow& collection, std::string_view configuration, std::string_view schema,
                  const std::function<std::string(const std::string&)>& legacy)
{
    constexpr std::uint64_t largestSetting = 10'000;
    auto settings = memberAt(schema, {"keys", "#embedding", "float_list", "vector_index", "config"});
    auto graph = memberAt(settings, {"hnsw"});
    if (settings.empty())
        settings = graph = memberAt(configuration, {"vector_index", "hnsw"});
    collection.settings = settings.empty() ? configuration : settings;
    collection.space = json::string(memberAt(settings, {"space"})).value_or(legacy("space"));
    if (collection.space.empty())
        collection.space = "l2";
    const auto read = [&](std::uint64_t& setting, std::string_view name, const std::string& legacyName) {
        const auto text = memberAt(graph, {name});
        if (const auto value = text.empty() ? json::count(legacy(legacyName)) : json::count(text); value > 0U)
            setting = std::min(*value, largestSetting);
    };
    read(collection.expected.neighbours, "max_neighbors", "M");
    read(collection.expected.buildBreadth, "ef_construction", "construction_ef");
    read(collection.searchBreadth, "ef_search", "search_ef");
}

std::string labelOf(const CollectionRow& collection)
{
    auto label = collection.name;
    const bool isDefaultTenant = collection.tenant.empty() || collection.tenant == "default_tenant";
    if (!isDefaultTenant || (!collection.database.empty() && collection.database != "default_database"))
        label += '@' + collection.database;
    return replaced(isDefaultTenant ? label : label + '@' + collection.tenant, "/", "%2F");
}

bool isInteger(const Database::Statement& row, int column)
{
    return std::holds_alternative<std::int64_t>(row.value(column));
}

/// Before 1.0 it was eight bytes, most significant first. An upgrade leaves those in `embeddings` as they are.
std::optional<std::int64_t> sequenceIn(const Database::Statement& row, int column)
{
    if (isInteger(row, column))
        return row.integer(column);
    if (!std::holds_alternative<Database::Blob>(row.value(column)) || row.bytes(column).size() != 8)
        return std::nullopt;
    const auto number = qFromBigEndian<std::int64_t>(row.bytes(column).begin());
    return number >= 0 && number < absurdSequence ? std::optional(number) : std::nullopt;
}

std::optional<std::int64_t> readWatermark(Contents& contents, Database::Statement& row, std::string_view segment)
{
    if (!row.with({segment}).next() || row.isNull(0))
        return std::nullopt;
    const bool isOldForm = !isInteger(row, 0);
    const auto watermark = sequenceIn(row, 0);
    contents.hasUnreadableWatermark = contents.hasUnreadableWatermark || !watermark;
    if (watermark && isOldForm)
        contents.blobWatermarks.emplace(segment, *watermark);
    return watermark.value_or(0);
}

void readCollections(Contents& contents, Database& database)
{
    constexpr std::int64_t mostDimensions = 1'000'000;
    const auto& schema = contents.schema;
    const auto column = [&](const char* name) {
        return schema.has("collections", {name}) ? std::string("c.") + name : "NULL";
    };
    const bool hasDatabases =
        schema.has("databases", {"id", "name", "tenant_id"}) && schema.has("collections", {"database_id"});
    auto row = database.prepare(
        "SELECT c.id, c.name, " + column("dimension") + ", " + column("config_json_str") + ", " + column("schema_str")
        + (hasDatabases ? ", d.name, d.tenant_id FROM collections c LEFT JOIN databases d ON d.id = c.database_id"
                        : ", NULL, NULL FROM collections c"));
    std::set<std::string> labels;
    while (row.next()) {
        auto& collection = contents.collections.emplace_back(std::string(row.bytes(0)), std::string(row.bytes(1)),
                                                             std::string(row.bytes(5)), std::string(row.bytes(6)));
        for (collection.label = labelOf(collection); !labels.insert(collection.label).second;)
            collection.label += '+';
        if (row.integer(2) > 0 && row.integer(2) <= mostDimensions)
            collection.expected.dimension = row.integer(2);
        readSettings(collection, row.bytes(3), row.bytes(4),
                     [&](const std::string& name) { return legacySetting(database, schema, collection, name); });
    }
    std::ranges::sort(contents.collections, std::less(), &CollectionRow::label);
}

void readSegments(Contents& contents, Database& database)
{
    auto watermark = database.prepare("SELECT seq_id FROM max_seq_id WHERE segment_id = ?");
    auto hasRecords =
        database.prepare("SELECT 1 FROM segments s JOIN embeddings e ON e.segment_id = s.id WHERE s.collection = ?");
    std::map<std::string_view, CollectionRow*> byId;
    for (auto& collection : contents.collections)
        byId.emplace(collection.id, &collection);
    for (auto row = database.prepare("SELECT id, scope, collection FROM segments"); row.next();) {
        const auto owner = byId.find(row.bytes(2));
        // Deleting a database leaves the segments of its collections, without their records.
        if (owner != byId.end() || hasRecords.with({row.bytes(2)}).next())
            contents.segments.insert(lowercased(row.bytes(0)));
        const bool isVector = row.bytes(1) == "VECTOR";
        if (owner == byId.end() || (!isVector && row.bytes(1) != "METADATA"))
            continue;
        auto& collection = *owner->second;
        const auto& segment = (isVector ? collection.vectorSegment : collection.metadataSegment) = row.bytes(0);
        (isVector ? collection.vectorWatermark : collection.metadataWatermark) =
            readWatermark(contents, watermark, segment);
    }
}

} // namespace

bool isChroma(const sqlite::Schema& schema)
{
    return std::ranges::all_of(std::array{"migrations", "collections", "segments", "embeddings", "embeddings_queue",
                                          "embedding_metadata", "max_seq_id"},
                               [&](const char* table) { return schema.has(table); });
}

std::int64_t highestWatermarkOf(const CollectionRow& collection)
{
    return std::max(collection.metadataWatermark.value_or(0), collection.vectorWatermark.value_or(0));
}

const RecordRow* CollectionRow::find(std::string_view recordId) const
{
    const auto found = std::ranges::lower_bound(records, recordId, std::less(), &RecordRow::id);
    return found != records.end() && found->id == recordId ? &*found : nullptr;
}

Result<> Contents::readCatalogue(Database& database, const std::function<std::string(const std::string&)>& locate)
{
    *this = {sqlite::Schema::of(database)};
    if (!isChroma(schema))
        return failure(databaseName, Tr::tr("It is a SQLite database, but does not have Chroma's tables"),
                       Error::Kind::Damaged);
    for (auto row = database.prepare("SELECT dir, max(version) FROM migrations GROUP BY dir"); row.next();)
        migrations.emplace(row.bytes(0), row.integer(1));
    if (schema.has("embeddings_queue_config", {"config_json_str"})) {
        if (auto row = database.prepare("SELECT config_json_str FROM embeddings_queue_config"); row.next())
            prunesItself = memberAt(row.bytes(0), {"automatically_purge"}) == "true";
    }
    readCollections(*this, database);
    readSegments(*this, database);
    for (auto& collection : collections) {
        // The id is a folder's name, so anything else could lead out of the store.
        if (isUuid(collection.vectorSegment))
            collection.folder = VectorFolder::list(locate(collection.vectorSegment));
    }
    return {};
}

Result<> Contents::readRecords(Database& database, std::optional<std::size_t> most)
{
    auto row = database.prepare("SELECT embedding_id, id, seq_id FROM embeddings WHERE segment_id = ? ORDER BY 1");
    std::size_t count = 0;
    for (auto& collection : collections) {
        auto& records = collection.records;
        for (row.with({collection.metadataSegment}); records.size() != most && row.next();) {
            if (++count > limits::items)
                return failure(databaseName, Tr::tr("The store holds more than the limit of 5 million records"), EFBIG);
            const auto sequence = sequenceIn(row, 2);
            hasUnreadableSequence = hasUnreadableSequence || !sequence;
            records.push_back({std::string(row.bytes(0)), row.integer(1), sequence.value_or(0)});
        }
        if (!std::ranges::is_sorted(records, std::less(), &RecordRow::id))
            std::ranges::sort(records, std::less(), &RecordRow::id);
        records.erase(std::ranges::unique(records, std::equal_to(), &RecordRow::id).begin(), records.end());
    }
    return {};
}

bool CollectionRow::hasEveryVector() const
{
    return replayableRecords == records.size()
           || (folder.state == VectorFolder::State::Sound && missingVectors == 0U && differingVectors == 0);
}

bool Contents::mayHaveLostRecords() const
{
    return std::ranges::any_of(collections, [](const CollectionRow& collection) {
        return !collection.missingVectors || collection.extraVectors > 0;
    });
}

bool Contents::needsIntegerWatermarks() const
{
    constexpr std::int64_t firstWithIntegers = 5;
    const auto found = migrations.find("metadb");
    return found != migrations.end() && found->second >= firstWithIntegers;
}

bool Contents::needsSearchTable() const
{
    constexpr std::int64_t firstWithTrigrams = 3;
    const auto found = migrations.find("metadb");
    return found != migrations.end() && found->second >= firstWithTrigrams && !hasNewerMigrations();
}

bool Contents::hasNewerMigrations() const
{
    static const std::map<std::string, std::int64_t> newest{{"sysdb", 10}, {"metadb", 6}, {"embeddings_queue", 2}};
    return !std::ranges::equal(migrations, newest, [](const auto& found, const auto& known) {
        return found.first == known.first && found.second <= known.second;
    });
}

const CollectionRow* Contents::findWatermarkAhead() const
{
    const auto highest = std::ranges::max_element(collections, std::less(), highestWatermarkOf);
    return highest != collections.end() && highestWatermarkOf(*highest) > lastSequence.value_or(0) ? &*highest
                                                                                                   : nullptr;
}

const CollectionRow* Contents::find(std::string_view label) const
{
    const auto found = std::ranges::lower_bound(collections, label, std::less(), &CollectionRow::label);
    return found != collections.end() && found->label == label ? &*found : nullptr;
}

} // namespace bindery::chroma
