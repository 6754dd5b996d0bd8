#include "repair/formats/chroma/ChromaDemo.h"

#include "model/codecs/JsonText.h"
#include "model/formats/chroma/Contents.h"
#include "model/io/Paths.h"
#include "model/io/Uuid.h"
#include "repair/formats/chroma/ChromaRepairer.h"
#include "repair/formats/chroma/GraphFiles.h"

#include <QtEndian>

#include <algorithm>

namespace bindery::chroma {
namespace {

std::string pickled(std::string_view text)
{
    return ('X' + littleEndian({static_cast<std::uint32_t>(text.size())})).append(text);
}

Database& withTables(Database& database)
{
    database.execute(R"(
        CREATE TABLE migrations (dir, version);
        INSERT INTO migrations VALUES ('sysdb', 10), ('metadb', 6), ('embeddings_queue', 2);
        CREATE TABLE databases (id TEXT PRIMARY KEY, name, tenant_id);
        INSERT INTO databases VALUES ('0', 'default_database', 'default_tenant');
        CREATE TABLE collections (id TEXT PRIMARY KEY, name, dimension, database_id, config_json_str);
        CREATE TABLE segments (id TEXT PRIMARY KEY, scope, collection);
        CREATE TABLE max_seq_id (segment_id TEXT PRIMARY KEY, seq_id);
        CREATE TABLE embeddings (id INTEGER PRIMARY KEY, segment_id TEXT, embedding_id TEXT, seq_id, UNIQUE (segment_id, embedding_id));
        CREATE TABLE embedding_metadata (id INTEGER, key TEXT, string_value TEXT, int_value, float_value, bool_value, PRIMARY KEY (id, key));
        CREATE INDEX metadata_by_text ON embedding_metadata (key, string_value) WHERE string_value IS NOT NULL;
        CREATE TABLE embedding_metadata_array (id INTEGER, key TEXT, string_value, int_value, float_value, bool_value);
        CREATE INDEX lists_by_record ON embedding_metadata_array (id, key);
        CREATE VIRTUAL TABLE embedding_fulltext_search USING fts5(string_value, tokenize = 'trigram');
        CREATE TABLE embeddings_queue (seq_id INTEGER PRIMARY KEY, operation, topic, id, vector, encoding, metadata);
        CREATE TABLE embeddings_queue_config (config_json_str);
        INSERT INTO embeddings_queue_config VALUES ('{"automatically_purge":true}'))");
    return database;
}

/// Texts with the same letters get similar vectors.
Vector embed(std::string_view text, std::size_t dimension)
{
    Vector vector(dimension);
    for (const char letter : text)
        vector[static_cast<unsigned char>(letter) % dimension] += 1.0F / static_cast<float>(text.size());
    return vector;
}

} // namespace

StoreWriter::StoreWriter(Database& database)
    : m_database(withTables(database))
    , m_queue(database.prepare(
          "INSERT INTO embeddings_queue VALUES (?, 0, 'persistent://default/default/' || ?, ?, ?, 'FLOAT32', ?)"))
    , m_record(database.prepare("INSERT INTO embeddings VALUES (?1, ?2, ?3, ?1)"))
    , m_value(database.prepare("INSERT INTO embedding_metadata (id, key, string_value) VALUES (?, ?, ?)"))
    , m_search(database.prepare("INSERT INTO embedding_fulltext_search (rowid, string_value) VALUES (?, ?)"))
    , m_watermark(database.prepare("INSERT OR REPLACE INTO max_seq_id VALUES (?, ?)"))
{
}

std::string StoreWriter::startCollection(const std::string& name, std::size_t dimension)
{
    m_name = name;
    m_dimension = dimension;
    m_vectors.clear();
    m_ids.clear();
    m_database.integer(R"(INSERT INTO collections VALUES (?, ?, ?, '0', '{"vector_index":{"hnsw":{"space":"l2"}}}'))",
                       {uuidFrom(name), name, static_cast<std::int64_t>(dimension)});
    for (const auto* scope : {"METADATA", "VECTOR"})
        m_database.integer("INSERT INTO segments VALUES (?, ?, ?)", {uuidFrom(name + scope), scope, uuidFrom(name)});
    return uuidFrom(name + "VECTOR");
}

void StoreWriter::add(const std::string& id, const std::string& document, const Vector& vector, std::string source,
                      const std::map<std::string, std::string>& fields)
{
    if (source.empty())
        source = m_name + ".md";
    auto values = fields;
    values.insert({{documentKey, document}, {"source", std::move(source)}});
    std::string metadata;
    for (const auto& [name, value] : values) {
        metadata += (metadata.empty() ? '{' : ',') + json::quotedLossy(name) + ':' + json::quotedLossy(value);
        m_value.with({m_sequence + 1, name, value}).run();
    }
    metadata += '}';
    const auto segment = uuidFrom(m_name + "METADATA");
    m_queue.with({++m_sequence, uuidFrom(m_name), id, Database::Blob{bytesOf(vector)}, metadata}).run();
    m_record.with({m_sequence, segment, id}).run();
    m_search.with({m_sequence, document}).run();
    m_watermark.with({segment, m_sequence}).run();
    m_vectors.push_back(vector);
    m_ids += pickled(id) + 'J' + littleEndian({static_cast<std::int32_t>(m_vectors.size())});
}

StoreWriter::Folder StoreWriter::flush(bool prunes)
{
    const auto segment = uuidFrom(m_name + "VECTOR");
    m_watermark.with({segment, m_sequence}).run();
    if (prunes)
        m_database.integer("DELETE FROM embeddings_queue WHERE seq_id < ? AND topic LIKE '%' || ?",
                           {m_sequence, uuidFrom(m_name)});
    const GraphSettings settings{.dimension = m_dimension};
    const auto load = [this](Slot slot, std::span<float> values) {
        std::ranges::copy(m_vectors[slot], values.begin());
        return Result<>();
    };
    Progress unwatched;
    const auto graph = buildSearchGraph(settings, m_vectors.size(), load, unwatched).value();
    const auto layout = layoutOf(graph, settings);
    std::string data;
    for (std::uint64_t slot = 0; slot < layout.count; ++slot)
        data.append(slotStartOf(graph.nodes[slot], layout))
            .append(bytesOf(m_vectors[slot]))
            .append(littleEndian({slot + 1}));
    return {{joinPath(segment, files::header), headerFileOf(layout)},
            {joinPath(segment, files::data), std::move(data)},
            {joinPath(segment, files::lengths), std::string(4 * layout.count, '\0')},
            {joinPath(segment, files::links), linksFileOf(graph, layout)},
            {joinPath(segment, files::idMap), "\x80\x03}(" + pickled("id_to_label") + "}(" + m_ids + "uu."}};
}

std::vector<DemoFile> ChromaRepairer::demoFiles() const
{
    constexpr std::size_t dimension = 16;
    constexpr std::array texts{"Soak the beans overnight, then simmer them for an hour.",
                               "Toast the rice in butter before the stock goes in.",
                               "Salt the aubergine and let it drain.", "Rest the dough until it has doubled.",
                               "Simmer the lentils until they fall apart."};
    const auto database = Database::temporary();
    StoreWriter writer(*database);
    std::vector<DemoFile> files;
    for (const auto* name : {"drafts", "recipes"}) {
        writer.startCollection(name, dimension);
        for (std::size_t number = 0; number < texts.size(); ++number)
            writer.add("step-" + std::to_string(number), texts.at(number), embed(texts.at(number), dimension));
        for (auto& [path, content] : writer.flush(true))
            files.push_back({"cookbook/" + path, std::move(content)});
    }
    // Deleting a collection leaves its folder and its list values behind.
    database->execute(
        "INSERT INTO embedding_metadata_array (id, key, string_value) VALUES (1, 'tags', 'beans');"
        "DELETE FROM embeddings WHERE id <= 5; DELETE FROM embedding_metadata WHERE id <= 5;"
        "DELETE FROM embedding_fulltext_search WHERE rowid <= 5; DELETE FROM embeddings_queue WHERE seq_id <= 5;"
        "DELETE FROM max_seq_id WHERE seq_id = 5; DELETE FROM collections WHERE name = 'drafts';"
        "DELETE FROM segments WHERE collection NOT IN (SELECT id FROM collections)");
    files.push_back({"cookbook/" + databaseName, database->serialised()});
    return files;
}

} // namespace bindery::chroma
