#pragma once

#include <QString>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace bindery::agentmemory {

inline constexpr std::string_view formatName = "agentmemory";
inline constexpr std::string_view storeFolderName = "state_store.db";
inline constexpr std::string_view scopeSuffix = ".bin";
inline constexpr std::string_view temporarySuffix = ".tmp";
/// The one key of a shard.
inline constexpr std::string_view shardKey = "data";

namespace scopes {
inline constexpr std::string_view root = "mem:index:bm25";
inline constexpr std::string_view sessions = "mem:sessions";
inline constexpr std::string_view memories = "mem:memories";
inline constexpr std::string_view health = "mem:health";
inline constexpr std::string_view pendingVectors = "mem:index:vec-pending";
inline constexpr std::string_view auditPrefix = "mem:audit";
inline constexpr std::string_view graphPrefix = "mem:graph:";
inline constexpr std::string_view observationsPrefix = "mem:obs:";
inline constexpr std::string_view indexPrefix = "mem:index:";
inline constexpr std::string_view bucketPrefix = "mem:index:bm25:vec:";
} // namespace scopes

enum class IndexKind : std::uint8_t { Bm25, Vectors };
inline constexpr std::array indexKinds{IndexKind::Bm25, IndexKind::Vectors};

/// What one index is called in the store.
struct IndexNames {
    std::string_view id;
    std::string_view unshardedKey;
    std::string_view manifestKey;
    std::string_view ledgerKey;
    std::string_view shardPrefix;
};
const IndexNames& namesOf(IndexKind kind);
/// "BM25" or "Vectors", for a heading.
QString labelOf(IndexKind kind);
/// "BM25 index" or "vector index", for a sentence.
QString nounOf(IndexKind kind);

/// The name that the engine gives the file of a scope.
std::string fileNameOf(std::string_view scope);
/// The scope that the engine loads this file into. A scope may hold '/', so it is never a path.
std::optional<std::string> scopeOfFile(std::string_view name);
/// Whether losing the scope loses something that agentmemory cannot work out again.
bool holdsUserData(std::string_view scope);
/// Whether only agentmemory 0.9.30 and later write this scope.
bool provesUpgrade(std::string_view scope);

struct ShardName {
    IndexKind kind = IndexKind::Bm25;
    std::string generation;
    std::size_t number = 0;
};
/// Takes any generation name, since forks have their own.
std::optional<ShardName> parseShardScope(std::string_view scope);
std::string shardScope(const ShardName& name);
std::string bucketScope(std::size_t number);
/// The milliseconds since the epoch in a generation id, if that has one of the two forms that agentmemory writes.
std::optional<std::int64_t> timeOfGeneration(std::string_view id);

} // namespace bindery::agentmemory
