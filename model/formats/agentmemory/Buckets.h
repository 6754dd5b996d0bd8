#pragma once

#include "model/formats/agentmemory/IndexText.h"
#include "model/formats/agentmemory/Listing.h"
#include "model/formats/agentmemory/Root.h"
#include "model/io/Progress.h"

// agentmemory 0.9.30 and later keep their vectors in numbered buckets, and load those that `vectors:meta` counts.
namespace bindery::agentmemory {

/// The vectors that the worker would load: those in the counted buckets, with the pending changes applied.
IndexContent readBuckets(ScopeReader reader, const Listing& listing, const BucketMeta& meta, Depth depth,
                         Progress& progress);

/// What the bucket files hold, whatever the root scope says.
struct BucketSurvey {
    /// What a `vectors:meta` that covers them all would say.
    std::uint64_t buckets = 0;
    std::uint64_t rows = 0;
    /// The ids whose vector would load then and does not now, sorted.
    std::vector<std::string> unloadedIds;
    /// The first file that `vectors:meta` does not count.
    const ScopeFile* firstUncounted = nullptr;
    /// Why no `vectors:meta` can be written for them, as a clause.
    std::optional<QString> problem;
};

/// Nothing if every bucket file is counted. Only then does it read none.
std::optional<BucketSurvey> surveyUncountedBuckets(const ReadOnlyTree& tree, const Listing& listing,
                                                   const BucketMeta& meta, Progress& progress);

} // namespace bindery::agentmemory
