#include "model/map/MapCache.h"

#include "model/codecs/sqlite/Database.h"
#include "model/versions/StoreCaches.h"
#include <sqlite3.h>

namespace bindery {
namespace {

/// A change of the layout needs a new one.
constexpr std::int64_t formatVersion = 1;

template <typename Value>
std::string_view bytesIn(std::span<const Value> values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

template <typename Value>
std::vector<Value> valuesIn(std::string_view bytes)
{
    std::vector<Value> values(bytes.size() / sizeof(Value));
    bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(Value));
    return values;
}

std::string checkOf(std::string_view spots, std::string_view neighbours)
{
    return ContentHash::of(spots).hex() + ContentHash::of(neighbours).hex();
}

bool isDamaged(Database& cache)
{
    const bool isUnsound = cache.integer("PRAGMA user_version") <= formatVersion
                           && cache.integer("SELECT quick_check = 'ok' FROM pragma_quick_check") == 0;
    // Another window may be saving its map.
    return isUnsound && (cache.errorCode() & 0xFF) != SQLITE_BUSY;
}

} // namespace

MapCache::MapCache(Store store, const VectorSet& vectors)
    : m_store(std::move(store))
    , m_count(vectors.size())
    , m_key(ContentHash::of(bytesIn(vectors.values())).hex() + ' ' + std::to_string(m_count))
{
}

std::optional<MapCache::Entry> MapCache::load() const
{
    const auto database = Database::open(cachePath(m_store, CacheKind::Maps), false);
    if (!database || (*database)->integer("PRAGMA user_version") != formatVersion)
        return std::nullopt;
    auto row = (*database)->prepare("SELECT spots, neighbours, hash FROM maps WHERE key = ?");
    if (!row.with({m_key}).next() || checkOf(row.bytes(0), row.bytes(1)) != row.bytes(2))
        return std::nullopt;
    Entry entry{valuesIn<Spot>(row.bytes(0)), {.slots = valuesIn<Slot>(row.bytes(1))}};
    entry.neighbourhoods.width = entry.neighbourhoods.slots.size() / m_count;
    return entry.spots.size() == m_count ? std::optional(std::move(entry)) : std::nullopt;
}

void MapCache::save(std::span<const Spot> spots, const Neighbourhoods& neighbourhoods) const
{
    const auto path = cachePath(m_store, CacheKind::Maps);
    // A damaged file would never take a map again.
    if (const auto old = Database::open(path, false); old ? isDamaged(**old) : !old.error().isAbsent())
        std::ignore = eraseCache(path);
    const auto database = claimCache(m_store, CacheKind::Maps) ? Database::open(path, true) : failure({}, {});
    if (!database || (*database)->integer("PRAGMA user_version") > formatVersion)
        return;
    auto& cache = **database;
    cache.execute(R"(
        PRAGMA auto_vacuum = FULL;
        BEGIN IMMEDIATE;
        CREATE TABLE IF NOT EXISTS store (root BLOB NOT NULL, content BLOB NOT NULL, PRIMARY KEY (root, content));
        CREATE TABLE IF NOT EXISTS maps (key TEXT UNIQUE NOT NULL, spots BLOB, neighbours BLOB, hash TEXT);
        DELETE FROM maps WHERE rowid <= (SELECT max(rowid) FROM maps) - 11;
        PRAGMA user_version = 1)");
    labelCache(cache, m_store);
    const auto neighbours = bytesIn(std::span<const Slot>(neighbourhoods.slots));
    cache.integer(
        "INSERT OR REPLACE INTO maps VALUES (?, ?, ?, ?)",
        {m_key, Database::Blob{bytesIn(spots)}, Database::Blob{neighbours}, checkOf(bytesIn(spots), neighbours)});
    cache.execute("COMMIT");
}

} // namespace bindery
