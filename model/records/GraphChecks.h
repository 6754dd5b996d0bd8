#pragma once

#include "model/store/Inspection.h"
#include "model/vectors/SearchGraph.h"

// Which records an owner's search graph hides, for any format that stores one.
namespace bindery {

struct StoredGraph {
    struct Member {
        /// An index into Inspection::items.
        std::size_t item = 0;
        Slot slot = 0;
    };

    const SearchGraph& graph;
    /// The records that the owner finds through it, in the order of their items.
    std::vector<Member> members;
    /// Findings start as copies of this. Its message is the pattern for theirs, with %1.
    Finding place;

    /// Reports those to which no path leads, and marks them as failed. It reads no vector.
    void walk(Inspection& inspection) const;
    /// All members of a small graph or if `isDeep`, and otherwise a sample that is the same each time.
    std::vector<Slot> slotsToSearchFor(bool isDeep) const;
    /// Reports `missed`, which are among the `searched` that slotsToSearchFor() gave, and the unreachable with them.
    void reportMissed(Inspection& inspection, std::span<const Slot> missed, std::size_t searched) const;
};

/// States the result of reportMissed() for all graphs, also if it is 0.
void addMissedStatistic(Inspection& inspection);

} // namespace bindery
