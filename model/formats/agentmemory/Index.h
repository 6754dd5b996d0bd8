#pragma once

#include "model/formats/agentmemory/Shards.h"
#include "model/store/Inspection.h"

namespace bindery::agentmemory {

/// The shard files of one generation.
struct ShardSet {
    struct Shard {
        std::size_t number = 0;
        ScopeFile* file = nullptr;
    };

    struct Vector {
        std::string id;
        std::size_t dimension = 0;

        auto operator<=>(const Vector&) const = default;
    };

    IndexKind kind = IndexKind::Bm25;
    std::string id;
    /// Milliseconds since the epoch, if the id holds a time.
    std::optional<std::int64_t> time;
    GenerationRole role = GenerationRole::Undetermined;
    /// Sorted by number.
    std::vector<Shard> shards;
    /// The memories that its text names. Not looked for in a live one.
    std::set<std::string> memoryIds;
    /// The size of its first vector, if a skim saw one.
    std::optional<std::size_t> dimension;
    /// The vectors of existing rows that the live index lacks. Each is listed in one generation, which must stay for
    /// it.
    std::vector<Vector> onlyVectors;

    /// The same as Generation::key().
    std::string key() const;
    std::uint64_t bytes() const;
    /// Its numbers run from 0 without a gap. Only parsing shows whether the last shard is there.
    bool isGapless() const;
    std::vector<ShardSlot> shardSlots() const;
};

/// One of the two indexes: where the worker would load it from, and every generation of it on disk.
struct Index {
    enum class Layout : std::uint8_t {
        None, ///< The root scope says nothing about it.
        Shards,
        Unsharded,
        Buckets, ///< Vectors lie in buckets, and BM25 is not stored.
        Retired, ///< BM25 is not stored any more, and there are no buckets. Its content is empty.
        Unknown, ///< The root scope or the manifest cannot be trusted.
    };

    IndexKind kind = IndexKind::Bm25;
    Layout layout = Layout::None;
    /// What the live version holds. Null if there is none, or it was not read. With buckets, both indexes have theirs.
    std::shared_ptr<const IndexContent> content;
    /// Oldest first.
    std::vector<ShardSet> generations;
    /// Why its generations must stay although the live one is sound, and what would lift that.
    QString whyHeld;

    bool isSound() const { return content && !content->problem; }
    /// It is proven that the worker cannot load it.
    bool isBroken() const { return content && content->problem && !content->isUncertain; }
    /// Some generation besides the live one may be whole, and has a shard that could not be read.
    bool hasUnreadSpare() const;
    /// Whether it can be said of each row that this index holds it or does not.
    bool listsDocuments() const { return isSound() && !isRetired(); }
    /// The store's agentmemory builds this index at each start, and never saves it.
    bool isRetired() const
    {
        return kind == IndexKind::Bm25 && (layout == Layout::Buckets || layout == Layout::Retired);
    }
    /// Whether vectors of this size can join the live ones.
    bool takes(std::size_t dimension) const;
};

/// Groups the shards and picks the layout. `root` is null if the root scope cannot be read. No file is opened.
Index outlineIndex(IndexKind kind, const Root* root, Listing& listing);
/// agentmemory 0.9.30 deletes the BM25 manifest and, without an embedding provider, leaves nothing in its place.
void detectRetirement(Index& words, const Index& vectors, const Listing& listing);
/// Gives each generation its role, from all that is known so far. `mentions` names generations that must stay.
void assignRoles(Index& index, const Root& root, std::string_view mentions);
/// Why this shard must stay although its generation may go, as a sentence. Empty if it may go too.
QString whyShardStays(const ScopeFile& file);

} // namespace bindery::agentmemory
