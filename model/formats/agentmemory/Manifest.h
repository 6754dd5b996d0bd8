#pragma once

#include "model/formats/agentmemory/Names.h"

#include <set>
#include <span>
#include <vector>

namespace bindery::agentmemory {

/// What the root scope says that one index consists of.
struct Manifest {
    enum class State : std::uint8_t {
        Absent,
        Valid,
        Invalid, ///< It fails the worker's load check, or names what it must not.
        Unknown, ///< It has a version or a field that Bindery does not know.
        Variant, ///< A known layout that Bindery does not verify.
    };
    struct Shard {
        ShardName name;
        /// In UTF-16 code units.
        std::uint64_t chars = 0;
    };

    State state = State::Absent;
    /// A clause that says what is wrong, and a stable word for it.
    QString problem;
    std::string_view cause;
    // The rest is set only in a valid one.
    std::vector<Shard> shards;
    /// The `generation` member, which is optional and which the worker does not load by.
    std::string generation;
    /// The generations that `shards` lie in.
    std::set<std::string, std::less<>> liveIds;
    std::set<std::string, std::less<>> fallbackIds;
};

/// `text` is the value of the index's manifest key, or "" if there is none.
Manifest parseManifest(IndexKind kind, std::string_view text);
/// The manifest that the worker would have published for a generation whose shards have these lengths.
std::string manifestText(IndexKind kind, const std::string& generation, std::span<const std::uint64_t> lengths);

} // namespace bindery::agentmemory
