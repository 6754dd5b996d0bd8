#pragma once

#include "model/inspection/Format.h"
#include "repair/core/FileSystem.h"
#include "repair/core/Record.h"

namespace bindery {

/// Everything that repair code needs from outside.
struct Environment {
    FileSystem& fileSystem;
    Clock& clock;
    Progress& progress;
    /// As ScanContext::isDeep. A repair needs the same as the inspection that it answers.
    bool isDeep = false;
};

struct History {
    std::string path;
    /// Oldest first.
    std::vector<Record> records;
    /// Why the records could not be read, if they could not.
    std::optional<QString> problem;
    /// Another Bindery holds the store's lock, so an unsettled record is running and not interrupted.
    bool busy = false;

    const Record* unsettled() const;
    /// The repair that Undo reverts: the latest that is in effect, or one that is interrupted.
    const Record* latestInEffect() const;
    std::uint64_t heldBytes() const;
    /// Every content that a repair or its undo may have put into a file.
    OwnWrites ownWrites() const;
    /// The copies that Keep steps made and that were not purged, from the store's root.
    std::vector<std::string> keptFiles(const Store& store) const;
    /// A record in a newer format may be unsettled, so it stops every change to the store.
    std::optional<Refusal> newerRefusal() const;
};

/// An inspection whose findings say how each can be repaired, with the plan of all safe repairs and the store's past.
struct Examination {
    Inspection inspection;
    Plan plan;
    History history;

    /// What the safe repairs would set aside or compact: files, then bytes.
    std::pair<std::size_t, std::uint64_t> reclaimable() const;
};

// None of these changes anything. All read from disk, so none is for the GUI thread.
History readHistory(FileSystem& fileSystem, const Store& store);
/// `history` lets the reader tell Bindery's own writes from the owner's.
Inspection inspectStore(const Store& store, const History& history, const Environment& environment,
                        bool holdsOwnerLock = false);
/// `earlier` is as ScanContext's.
Examination examine(const Store& store, const Environment& environment, const Inspection* earlier = nullptr);
/// Plans `selection`, runs the loss gate on each step and computes the digest.
Plan makePlan(const Inspection& inspection, const History& history, const Selection& selection);

/// The kinds of finding of every format, and those about the journal.
std::vector<const FindingKind*> allFindingKinds();

} // namespace bindery
