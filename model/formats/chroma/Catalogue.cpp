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

void readSettings(CollectionRow& collection, std::string_view configuration, std::string_view schema)
{
    constexpr std::uint64_t mostNeighbours = 10'000;
    auto settings = memberAt(schema, {"keys", "#embedding", "float_list", "vector_index", "config"});
    auto graph = memberAt(settings, {"hnsw"});
    if (settings.empty())
        settings = graph = memberAt(configuration, {"vector_index", "hnsw"});
    collection.settings = settings.empty() ? configuration : settings;
    collection.space = json::string(memberAt(settings, {"space"})).value_or("");
    if (const auto neighbours = json::count(memberAt(graph, {"max_neighbors"}));
        neighbours && *neighbours <= mostNeighbours)
        collection.expected.neighbours = *neighbours;
}

/// A store that began before 1.0 has its space only among the metadata.
std::string legacySpaceOf(Database& database, const sqlite::Schema& schema, const CollectionRow& collection)
{
    if (!schema.has("collection_metadata", {"collection_id", "key", "str_value"}))
        return "l2";
    auto row =
        database.prepare("SELECT str_value FROM collection_metadata WHERE collection_id = ? AND key = 'hnsw:space'");
    return row.with({collection.id}).next() ? std::string(row.bytes(0)) : "l2";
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
        readSettings(collection, row.bytes(3), row.bytes(4));
        if (collection.space.empty())
            collection.space = legacySpaceOf(database, schema, collection);
    }
    std::ranges::sort(contents.collections, std::less(), &CollectionRow::label);
}

void readSegments(Contents& contents, Database& database)
{
    auto watermark = database.prepare("SELECT seq_id FROM max_seq_id WHERE segment_id = ?");
    std::map<std::string_view, CollectionRow*> byId;
    for (auto& collection : contents.collections)
        byId.emplace(collection.id, &collection);
    for (auto row = database.prepare("SELECT id, scope, collection FROM segments"); row.next();) {
        contents.segments.insert(lowercased(row.bytes(0)));
        const auto owner = byId.find(row.bytes(2));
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

bool Contents::hasKnownMigrations() const
{
    using Versions = std::map<std::string, std::int64_t>;
    return migrations == Versions{{"sysdb", 9}, {"metadb", 5}, {"embeddings_queue", 2}}
           || migrations == Versions{{"sysdb", 10}, {"metadb", 6}, {"embeddings_queue", 2}};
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
