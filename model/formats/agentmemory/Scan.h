#pragma once

#include "model/formats/agentmemory/Buckets.h"
#include "model/formats/agentmemory/Index.h"

#include <map>
#include <mutex>

namespace bindery::agentmemory {

/// All that the reader knows about one store. The indexes point into the listing, so it never moves.
class Scan final : public Details
{
public:
    /// Lists the store and reads the root scope, which is enough to tell the roles of sharded generations.
    static Result<std::shared_ptr<Scan>> outline(const std::string& folder);
    explicit Scan(ReadOnlyTree opened)
        : tree(std::move(opened))
    {
    }

    ReadOnlyTree tree;
    Listing listing;
    /// Unset if the root scope has a file that cannot be used. That file says why.
    std::optional<Root> root;
    std::array<Index, 2> indexes;
    /// Every string in the manifests of a root file that was written and never put in place.
    std::string pendingMentions;
    /// The ids of all observations and memories, sorted. Unset if some of them cannot be read.
    std::optional<std::vector<std::string>> rowIds;
    /// The ids of the rows that should have a vector, and have none in the live index. Sorted, and empty if that index
    /// is neither sound nor absent.
    std::vector<std::string> unembeddedIds;
    /// Set if there are bucket files that the worker would not load.
    std::optional<BucketSurvey> uncountedBuckets;

    const Index& index(IndexKind kind) const { return indexes.at(static_cast<std::size_t>(kind)); }
    const ScopeFile* rootFile() const { return listing.find(scopes::root); }
    /// The root scope or, if its file is damaged, the rows of it that are whole.
    const Root& rootRemains() const { return root ? *root : m_salvaged; }
    const ShardSet* findGeneration(std::string_view key) const;
    void assignRoles();

    /// Whether the row is known not to exist, which an unreadable file leaves open.
    bool isDeleted(const std::string& id) const;
    bool lacksVector(std::string_view id) const;
    /// Whether putting the trailer back on this file is of any use, which it is not for a shard of a mere leftover.
    bool needsTrailer(const ScopeFile& file) const;
    /// Why nothing of this index may be reclaimed, and what would lift that. Empty if the root scope proves orphans.
    QString whyNoReclaim(const Index& index) const;
    /// Why no manifest may be written for this index. Empty if one may.
    QString whyNoManifest(const Index& index) const;
    /// Why this generation cannot take the live one's place. Empty if it can. It parses the generation.
    QString whyUnfit(const ShardSet& generation, Progress& progress) const;
    /// The generations of this index that can take the live one's place, oldest first.
    std::vector<const ShardSet*> wholeSpares(const Index& index, Progress& progress) const;

    /// These parse on first use, and remember what was certain. Safe on any thread.
    std::shared_ptr<const IndexContent> contentOf(const ShardSet& generation, Depth depth, Progress& progress) const;
    std::shared_ptr<const IndexContent> contentOf(IndexKind kind, std::span<const ShardSlot> shards, Depth depth,
                                                  Progress& progress) const;

    /// Lets the loss gate judge a manifest whose generation a plan has yet to write. The id must follow from the text.
    void foresee(const std::string& generation, IndexContent content) const;
    /// Null unless foresee() was told of it.
    std::shared_ptr<const IndexContent> foreseen(const std::string& generation) const;

    Document open(const Inspection& inspection, const std::string& key) const override;
    GenerationContent measure(const Generation& generation, Progress& progress) const override;

private:
    void readRoot();

    Root m_salvaged;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, std::shared_ptr<const IndexContent>> m_contents;
    mutable std::map<std::string, std::shared_ptr<const IndexContent>> m_foreseen;
};

/// The inspection must be one of an agentmemory store that could be read.
const Scan& scanOf(const Inspection& inspection);
GenerationContent summaryOf(const IndexContent& content);

} // namespace bindery::agentmemory
