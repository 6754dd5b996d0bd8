#pragma once

#include "model/store/Format.h"
#include "repair/disk/FileSystem.h"
#include "repair/journal/JournalEntry.h"

namespace bindery {

/// What a store's journal says about its repairs.
struct RepairLog {
    std::string path;
    /// Oldest first.
    std::vector<JournalEntry> records;
    /// Why the records could not be read, if they could not.
    std::optional<QString> problem;
    /// Another Bindery holds the store's lock, so an unsettled record is running and not interrupted.
    bool busy = false;
    /// Why no repair could keep a record, if none could.
    std::optional<Refusal> noPlace;

    const JournalEntry* unsettled() const;
    /// The repair that Undo reverts: the latest that is in effect, or one that is interrupted.
    const JournalEntry* latestInEffect() const;
    std::uint64_t heldBytes() const;
    /// Every content that a repair or its undo may have put into a file.
    OwnWrites ownWrites() const;
    /// By JournalEntry::hashOfKey(), each record and file that a repair since then took away on purpose, and that no
    /// later one restored.
    std::set<std::uint64_t> takenAway(const QDateTime& since = {}) const;
    /// The copies that Keep steps made and that were not purged, from the store's root.
    std::vector<std::string> keptFiles(const Store& store) const;
    /// A record in a newer format may be unsettled, so it stops every change to the store.
    std::optional<Refusal> newerRefusal() const;
};

Refusal noPlaceRefusal(const Error& cause);
/// It changes nothing, but reads from disk, so it is not for the GUI thread.
RepairLog readHistory(FileSystem& fileSystem, const Store& store);

} // namespace bindery
