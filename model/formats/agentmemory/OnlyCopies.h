#pragma once

#include "model/formats/agentmemory/StoreReader.h"

#include <functional>

// agentmemory embeds a row once. If it cannot read its vector index at a start, it publishes one without those vectors
// and strands the old one, so a generation that nothing names can still hold the only copy of what was paid for.
namespace bindery::agentmemory {

struct StoredVector {
    std::string id;
    std::size_t dimension = 0;
    /// `[id,{"embedding":...,"sessionId":...}]`, as it stands in the index's text.
    std::string_view entry;
};

/// Gives `take` each whole vector of a generation whose id is `wanted`, even if the generation is incomplete or
/// damaged. The entry lasts until `take` returns. False if a shard could not be read, so that there may be more.
bool readWholeVectors(const ReadOnlyTree& tree, const ShardSet& generation, const Progress& progress,
                      const std::function<bool(std::string_view id)>& wanted,
                      const std::function<void(const StoredVector&)>& take);

/// Sets Scan::unembeddedIds, each generation's `onlyVectors` and each index's `whyHeld`. It reads generations again
/// only if the live vector index lacks a row, or if some rows cannot be read.
void findOnlyCopies(Scan& scan, const UserData& data, const Progress& progress);

} // namespace bindery::agentmemory
