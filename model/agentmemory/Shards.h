#pragma once

#include "model/agentmemory/IndexText.h"
#include "model/agentmemory/Listing.h"
#include "model/agentmemory/Root.h"
#include "model/inspection/Progress.h"

#include <span>

// Reads indexes from disk, holding one file at a time.
namespace bindery::agentmemory {

/// One piece of an index's text.
struct ShardSlot {
    std::size_t number = 0;
    /// Null if it is missing.
    const ScopeFile* file = nullptr;
    /// What a manifest says its length is.
    std::optional<std::uint64_t> chars;
};

std::vector<ShardSlot> slotsOf(const Manifest& manifest, const Listing& listing);
/// The worker's load check, and then the parse that the worker does not check. A cancelled read is uncertain.
IndexContent readShards(const Tree& tree, IndexKind kind, std::span<const ShardSlot> shards, Depth depth,
                        Progress& progress);
/// `value` is the JSON string of an unsharded root key.
IndexContent readUnsharded(IndexKind kind, std::string_view value, Depth depth);
/// The vectors in the buckets, with the pending changes applied.
IndexContent readBuckets(const Tree& tree, const Listing& listing, const BucketMeta& meta, Progress& progress);

/// Hashes a shard and finds out whether it holds anything but `data`, mostly without parsing it. Its text, still
/// escaped, goes to `finder`.
void skimShard(BulkReader& reader, ScopeFile& file, IdFinder& finder);

} // namespace bindery::agentmemory
