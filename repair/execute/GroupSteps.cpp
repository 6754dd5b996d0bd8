#include "repair/execute/GroupSteps.h"

#include "repair/journal/Journal.h"

#include <algorithm>

namespace bindery {
namespace {

using Keystone = GroupStanding::Keystone;

} // namespace

GroupSteps::GroupSteps(const Quarantine& quarantine, const JournalEntry& entry, GroupRange range)
    : m_quarantine(quarantine)
    , m_entry(entry)
    , m_range(range)
    , m_keystone(stepAt(range.keystone))
{
}

Result<std::optional<std::string>> GroupSteps::perform(std::size_t index) const
{
    if (index == m_range.first && m_keystone.before) {
        const auto left =
            m_quarantine.takeAway(m_keystone.path, Journal::copySlot(m_range.keystone), *m_keystone.before);
        BINDERY_TRY(left);
        if (!*left)
            return m_keystone.path;
    }
    const auto current = contentAt(m_quarantine.root(), m_keystone.path);
    BINDERY_TRY(current);
    if (current->has_value())
        return m_keystone.path;
    Result<bool> done = true;
    if (index != m_range.keystone)
        done = m_quarantine.perform(index, stepAt(index));
    else if (m_keystone.is<WriteFile>())
        done = m_quarantine.putInPlace(stagedSlot(index), m_keystone);
    BINDERY_TRY(done);
    return *done ? std::nullopt : std::optional(stepAt(index).path);
}

Result<GroupStanding> GroupSteps::look() const
{
    for (auto index = m_range.first; index <= m_range.keystone; ++index)
        BINDERY_TRY(m_quarantine.returnDisplaced(index, stepAt(index)));
    return GroupStanding::of(m_quarantine.root(), m_quarantine.kept(), m_entry, m_range);
}

Result<std::vector<Reverted>> GroupSteps::revert(Occasion occasion) const
{
    const auto standing = look();
    BINDERY_TRY(standing);
    // An earlier attempt may have moved the keystone, and have been stopped before that was durable.
    BINDERY_TRY(m_quarantine.syncPlaceOf(m_keystone));
    if (standing->keystone == Keystone::NotInEffect)
        return standing->steps;
    if (standing->canGoBack()) {
        const auto isBack = revertAll(*standing);
        BINDERY_TRY(isBack);
        return *isBack ? standing->steps : complete();
    }
    if (standing->keystone == Keystone::Away)
        return complete();
    // A program that writes a keystone before ours is in place has seen none of the new files, so it means the old
    // ones. After a crash it may instead have built them all anew, and some of them just like ours.
    const auto unpublished = findNewContent(m_quarantine.kept(), m_range.keystone, m_keystone);
    BINDERY_TRY(unpublished);
    const bool wasNeverInPlace = m_keystone.is<SetAside>() || unpublished->has_value();
    if (occasion == Occasion::AtOnce && wasNeverInPlace && standing->membersCanGoBack()) {
        const auto areBack = revertMembers();
        BINDERY_TRY(areBack);
        if (*areBack)
            return standing->steps;
    }
    return standing->whenLeft();
}

Result<bool> GroupSteps::revertMembers() const
{
    for (auto index = m_range.keystone; index-- > m_range.first;) {
        const auto reverted = m_quarantine.revert(index, stepAt(index));
        BINDERY_TRY(reverted);
        if (*reverted == Reverted::KeptBoth || (*reverted == Reverted::Gone && stepAt(index).is<WriteFile>()))
            return false;
    }
    return true;
}

Result<bool> GroupSteps::revertAll(const GroupStanding& standing) const
{
    const auto index = m_range.keystone;
    if (standing.keystone == Keystone::InPlace) {
        // It holds nothing but a copy from an earlier attempt.
        std::ignore = m_quarantine.kept().remove(restoreSlot(index));
        auto left = m_quarantine.takeAway(m_keystone.path, restoreSlot(index), m_keystone.get<WriteFile>().after);
        if (left != true)
            return left;
    }
    if (auto areBack = revertMembers(); areBack != true)
        return areBack;
    if (!m_keystone.before) {
        // All that is left to do is to remove the folders that were made for it.
        BINDERY_TRY(m_quarantine.revert(index, m_keystone));
        return true;
    }
    // A foreign keystone that lets the group go back is the old one.
    return standing.keystone == Keystone::Foreign ? true
                                                  : m_quarantine.putInPlace(Journal::copySlot(index), m_keystone);
}

Result<std::vector<Reverted>> GroupSteps::complete() const
{
    auto standing = look();
    BINDERY_TRY(standing);
    auto& steps = standing->steps;
    // Without a keystone of its own and without a member of ours, the store is as the group found it.
    if (!m_keystone.before && std::ranges::count(steps, Reverted::Restored) == 0)
        return steps;
    bool isWhole = true;
    for (auto index = m_range.first; index < m_range.keystone; ++index) {
        if (steps[index - m_range.first] != Reverted::Untouched)
            continue;
        const auto redone = m_quarantine.redo(index, stepAt(index));
        BINDERY_TRY(redone);
        isWhole = isWhole && *redone;
        if (*redone)
            steps[index - m_range.first] = Reverted::LeftWithGroup;
    }
    if (standing->keystone != Keystone::Away || m_keystone.is<SetAside>())
        return standing->whenLeft();
    const auto found = findNewContent(m_quarantine.kept(), m_range.keystone, m_keystone);
    BINDERY_TRY(found);
    const auto& slot = *found;
    const auto isInPlace = isWhole && slot ? m_quarantine.putInPlace(*slot, m_keystone) : false;
    BINDERY_TRY(isInPlace);
    if (!*isInPlace)
        steps.back() = m_keystone.before ? Reverted::KeptAway : Reverted::Untouched;
    else if (steps.back() != Reverted::Gone)
        steps.back() = Reverted::LeftWithGroup;
    return standing->whenLeft();
}

} // namespace bindery
