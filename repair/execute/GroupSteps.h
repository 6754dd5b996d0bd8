#pragma once

#include "repair/execute/GroupStanding.h"
#include "repair/execute/Quarantine.h"

namespace bindery {

/// Performs and reverts one group. In either direction, its members change only while its keystone is out of the store.
/// Like Quarantine, it remembers nothing, so it can carry on after a failure or a crash at any point.
class GroupSteps
{
public:
    /// When the way back is taken.
    enum class Occasion : std::uint8_t {
        AtOnce, ///< The repair rolls itself back, and has held the locks throughout.
        Later,  ///< The owner may have run since.
    };

    GroupSteps(const Quarantine& quarantine, const JournalEntry& entry, GroupRange range);

    /// Performs the step at `index`, after taking the keystone away if that is the first. Returns the path that another
    /// program has written to, if one has.
    Result<std::optional<std::string>> perform(std::size_t index) const;
    /// Reverts all of the steps or none, and returns what became of each. A group that is half changed and cannot go
    /// back is completed instead.
    Result<std::vector<Reverted>> revert(Occasion occasion) const;

private:
    const Step& stepAt(std::size_t index) const { return m_entry.steps[index].step; }
    Result<GroupStanding> look() const;
    /// These two return false if another program got in the way.
    Result<bool> revertMembers() const;
    Result<bool> revertAll(const GroupStanding& standing) const;
    Result<std::vector<Reverted>> complete() const;

    const Quarantine& m_quarantine;
    const JournalEntry& m_entry;
    GroupRange m_range;
    const Step& m_keystone;
};

} // namespace bindery
