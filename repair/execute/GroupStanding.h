#pragma once

#include "repair/execute/Standing.h"
#include "repair/journal/JournalEntry.h"

namespace bindery {

/// Where a group lies among the steps of a journal entry: its members from `first` on, then its keystone.
struct GroupRange {
    std::size_t first = 0;
    std::size_t keystone = 0;

    /// The group of the step at `index`. A step that is in none is its own `first` and `keystone`.
    static GroupRange around(const JournalEntry& entry, std::size_t index);
};

/// How far a group has got, told from the disk alone.
struct GroupStanding {
    enum class Keystone : std::uint8_t {
        NotInEffect, ///< The group never began, or has been reverted to its end.
        Away,        ///< The group is in the middle of a change, or ends without its keystone.
        InPlace,     ///< The store holds the keystone that the group left.
        Foreign,     ///< Somebody else has written or removed it.
    };

    Keystone keystone = Keystone::NotInEffect;
    /// What reverting each step by itself would come to. The keystone is the last.
    std::vector<Reverted> steps;

    /// It changes nothing.
    static Result<GroupStanding> of(const WritableFolder& root, const WritableFolder& kept, const JournalEntry& entry,
                                    GroupRange range);
    bool membersCanGoBack() const;
    bool canGoBack() const;
    /// What becomes of each step if the group is left as it is.
    std::vector<Reverted> whenLeft() const;
};

} // namespace bindery
