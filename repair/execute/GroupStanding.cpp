#include "repair/execute/GroupStanding.h"

#include "repair/journal/Journal.h"

#include <algorithm>
#include <span>

namespace bindery {
namespace {

using Keystone = GroupStanding::Keystone;
using KeystoneStanding = std::pair<Keystone, Reverted>;

bool isNoObstacle(Reverted forecast)
{
    return forecast == Reverted::Restored || forecast == Reverted::Untouched;
}

/// In a repair that did not finish, nothing has been purged. A file that is neither in the store nor in quarantine was
/// then removed by somebody else, before its step.
Result<Reverted> forecastIn(const WritableFolder& root, const WritableFolder& kept, const JournalEntry& entry,
                            std::size_t index)
{
    const auto& logged = entry.steps[index];
    auto forecast = logged.purged ? Reverted::Gone : forecastRevert(root, kept, index, logged.step);
    if (forecast == Reverted::Gone && logged.step.is<SetAside>() && entry.state == JournalEntry::State::Applying)
        return Reverted::Untouched;
    return forecast;
}

/// For a keystone that the group creates or sets aside, the step alone tells where it is.
Result<KeystoneStanding> lookAtOneWayKeystone(const Step& step, const Result<Reverted>& forecast)
{
    BINDERY_TRY(forecast);
    if (!isNoObstacle(*forecast))
        return KeystoneStanding{Keystone::Foreign, *forecast};
    if (step.is<SetAside>())
        return KeystoneStanding{*forecast == Reverted::Restored ? Keystone::Away : Keystone::NotInEffect, *forecast};
    return KeystoneStanding{*forecast == Reverted::Restored ? Keystone::InPlace : Keystone::Away, *forecast};
}

Result<KeystoneStanding> lookAtReplacedKeystone(const WritableFolder& kept, std::size_t index, const Step& step,
                                                const std::optional<ContentHash>& current, bool hasChangedMembers)
{
    const auto old = contentOf(kept, Journal::copySlot(index));
    BINDERY_TRY(old);
    const auto unpublished = findNewContent(kept, index, step);
    BINDERY_TRY(unpublished);
    if (!*old)
        return *unpublished ? KeystoneStanding{Keystone::NotInEffect, Reverted::Untouched}
                            : KeystoneStanding{Keystone::Foreign, Reverted::Gone};
    if (current == step.after())
        return KeystoneStanding{Keystone::InPlace, *old == step.before ? Reverted::Restored : Reverted::Gone};
    if (current || !*unpublished)
        return KeystoneStanding{Keystone::Foreign, current == step.before ? Reverted::Untouched : Reverted::KeptBoth};
    // Another program may have written to the keystone just as it left. That goes back too, if nothing else has
    // changed.
    const auto status = kept.status(Journal::copySlot(index));
    BINDERY_TRY(status);
    const bool fits = *old == step.before || (!hasChangedMembers && S_ISREG(status->st_mode));
    return KeystoneStanding{Keystone::Away, fits ? Reverted::Restored : Reverted::Gone};
}

} // namespace

GroupRange GroupRange::around(const JournalEntry& entry, std::size_t index)
{
    const auto isMember = [&](std::size_t at) { return entry.steps[at].step.grouping == Grouping::Member; };
    GroupRange range{index, index};
    while (range.first > 0 && isMember(range.first - 1))
        --range.first;
    while (range.keystone + 1 < entry.steps.size() && isMember(range.keystone))
        ++range.keystone;
    return range;
}

Result<GroupStanding> GroupStanding::of(const WritableFolder& root, const WritableFolder& kept,
                                        const JournalEntry& entry, GroupRange range)
{
    GroupStanding standing;
    for (auto index = range.first; index < range.keystone; ++index) {
        const auto forecast = forecastIn(root, kept, entry, index);
        BINDERY_TRY(forecast);
        standing.steps.push_back(*forecast);
    }
    const auto& step = entry.steps[range.keystone].step;
    const auto current = contentAt(root, step.path);
    BINDERY_TRY(current);
    auto keystone = step.is<WriteFile>() && step.before
                        ? lookAtReplacedKeystone(kept, range.keystone, step, *current,
                                                 std::ranges::count(standing.steps, Reverted::Restored) > 0)
                        : lookAtOneWayKeystone(step, forecastIn(root, kept, entry, range.keystone));
    BINDERY_TRY(keystone);
    // A keystone that was never created is away only while its name is free.
    if (keystone->first == Keystone::Away && *current)
        keystone = KeystoneStanding{Keystone::Foreign, Reverted::KeptBoth};
    standing.keystone = keystone->first;
    if (standing.keystone == Keystone::NotInEffect)
        std::ranges::fill(standing.steps, Reverted::Untouched);
    standing.steps.push_back(keystone->second);
    return standing;
}

bool GroupStanding::membersCanGoBack() const
{
    return std::ranges::all_of(std::span(steps).first(steps.size() - 1), isNoObstacle);
}

bool GroupStanding::canGoBack() const
{
    return std::ranges::all_of(steps, isNoObstacle);
}

std::vector<Reverted> GroupStanding::whenLeft() const
{
    auto results = steps;
    std::ranges::replace(results, Reverted::Restored, Reverted::LeftWithGroup);
    return results;
}

} // namespace bindery
