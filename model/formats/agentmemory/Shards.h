#pragma once

#include "model/formats/agentmemory/IndexText.h"
#include "model/formats/agentmemory/Listing.h"
#include "model/formats/agentmemory/Root.h"
#include "model/io/Progress.h"

#include <functional>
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

/// Why a shard or a bucket does not load, as a clause.
struct ShardFault {
    QString problem;
    std::string_view cause;
    bool isUncertain = false;
};
/// Makes these, of which there is at least one, the problem of an index.
void setFaults(IndexContent& content, const std::vector<ShardFault>& faults);

/// What a manifest counts as the length of a shard.
std::uint64_t utf16Length(std::string_view utf8);
std::vector<ShardSlot> slotsOf(const Manifest& manifest, const Listing& listing);
/// The worker's load check, and then the parse that the worker does not check. A cancelled read is uncertain.
IndexContent readShards(ScopeReader scopes, IndexKind kind, std::span<const ShardSlot> shards, Depth depth,
                        Progress& progress);
/// `value` is the JSON string of an unsharded root key.
IndexContent readUnsharded(IndexKind kind, std::string_view value, Depth depth);
/// Gives `take` as much of each shard's text as can be made out, and whether that continues the piece before it. False
/// if a file could not be read, or on cancelling.
bool salvageShards(const ReadOnlyTree& tree, std::span<const ShardSlot> shards, const Progress& progress,
                   const std::function<void(std::string_view piece, bool continues)>& take);

/// Hashes a shard and finds out whether it holds anything but `data`, mostly without parsing it. Its text, still
/// escaped, goes to `finder`. Returns the size of the vector that the text starts with, if it does.
std::optional<std::size_t> skimShard(BulkReader& reader, ScopeFile& file, IdFinder& finder);

} // namespace bindery::agentmemory
