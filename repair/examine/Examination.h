#pragma once

#include "repair/journal/RepairLog.h"
#include "repair/plan/Offer.h"

namespace bindery {

/// Everything that repair code needs from outside.
struct Environment {
    FileSystem& fileSystem;
    Clock& clock;
    Progress& progress;
    /// As ScanContext::isDeep. A repair needs the same as the inspection that it answers.
    bool isDeep = false;
    /// Inspections stop at the first verdict, and leave the search of the owner's graphs to withGraphSearch().
    bool defersGraphSearch = false;
};

/// An inspection whose findings say how each can be repaired, with the repairs on offer and the store's past.
struct Examination {
    Inspection inspection;
    Offers offers;
    RepairLog history;

    /// What the safe repairs would set aside or compact: files, then bytes.
    std::pair<std::size_t, std::uint64_t> reclaimable() const;
    /// False for an offer that is not safe, and is only about ignored findings.
    bool isWanted(const Offer& offer) const;
};

// None of these changes anything. All read from disk, so none is for the GUI thread.
/// `history` lets the reader tell Bindery's own writes from the owner's.
Inspection inspectStore(const Store& store, const RepairLog& history, const Environment& environment,
                        bool holdsOwnerLock = false);
/// It keeps no bytes of any repair, and builds them only where a class depends on them. `earlier` is as ScanContext's.
Examination examine(const Store& store, const Environment& environment, const Inspection* earlier = nullptr);
/// Enough to find records by their names, and to ask for their vectors.
Inspection inspectForLookup(const Store& store, const Environment& environment);
/// Completes an examination that awaits the search of its graphs. Unset if that was cancelled.
std::optional<Examination> withGraphSearch(Examination examination, const Environment& environment);
/// Builds every repair as `selection` leaves it, runs the loss gate on each step and computes the digest. A choice that
/// takes long to build is built only if it is selected, and `progress` can cancel that.
Plan makePlan(const Inspection& inspection, const RepairLog& history, const Selection& selection,
              Progress* progress = nullptr);
/// The same without the loss gate's pass over the whole store, and so without a digest.
Plan draftPlan(const Inspection& inspection, const RepairLog& history, const Selection& selection, Progress* progress);

/// The kinds of finding of every format, and those about the journal.
std::vector<const FindingKind*> allFindingKinds();

} // namespace bindery
