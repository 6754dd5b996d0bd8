#include "repair/execute/Reversal.h"

#include "model/Tr.h"
#include "repair/execute/Quarantine.h"
#include "repair/plan/Repairer.h"

#include <algorithm>
#include <span>

namespace bindery {
namespace {

/// A folder that needs the old rows of a database stays set aside if those cannot come back.
Result<Reverted> revertInStep(const Quarantine& quarantine, const JournalEntry& entry, std::size_t index)
{
    const auto& step = entry.steps[index].step;
    for (std::size_t earlier = 0; step.needsOldRows() && earlier < index; ++earlier) {
        const auto hasMovedOn = quarantine.hasMovedOn(entry.steps[earlier].step);
        BINDERY_TRY(hasMovedOn);
        if (*hasMovedOn)
            return Reverted::KeptBoth;
    }
    return quarantine.revert(index, step);
}

/// Whether a step that could go back must stay, because a later step or a later commit of the owner's rests on it.
Result<bool> isBuiltUpon(const Store& store, const Quarantine& quarantine, const JournalEntry& entry, std::size_t index,
                         bool doesLaterStepStay)
{
    const auto& step = entry.steps[index].step;
    const auto* commits = step.order == Order::Commit ? repairCapabilityOf<HasCommits>(store) : nullptr;
    if (step.order == Order::Free || (!doesLaterStepStay && commits == nullptr))
        return false;
    const auto forecast = forecastRevert(quarantine.root(), quarantine.kept(), index, step);
    BINDERY_TRY(forecast);
    if (*forecast != Reverted::Restored || doesLaterStepStay)
        return *forecast == Reverted::Restored;
    const auto reason = commits->whyFinal(store, step);
    BINDERY_TRY(reason);
    return !reason->isEmpty();
}

/// Reverts the step at `range`, or the group there.
Result<std::vector<Reverted>> revertRange(const Quarantine& quarantine, const JournalEntry& entry, GroupRange range,
                                          GroupSteps::Occasion occasion)
{
    const auto steps = std::span(entry.steps).subspan(range.first, range.keystone + 1 - range.first);
    if (std::ranges::any_of(steps, &JournalEntry::LoggedStep::purged))
        return std::vector(steps.size(), Reverted::Gone);
    if (steps.back().step.grouping != Grouping::Alone)
        return GroupSteps(quarantine, entry, range).revert(occasion);
    const auto reverted = revertInStep(quarantine, entry, range.first);
    BINDERY_TRY(reverted);
    return std::vector{*reverted};
}

/// Why a step was not reverted, or "" if nothing is left to do. `copy` is the path of its old content.
QString problemOf(Reverted reverted, const Step& step, const QString& copy)
{
    switch (reverted) {
    case Reverted::Restored:
    case Reverted::Untouched:
        break;
    case Reverted::Gone:
        return Tr::tr("Its old version was purged or damaged, so it cannot be put back.");
    case Reverted::KeptBoth:
        if (!step.before)
            return Tr::tr("It has changed since the repair, so it was left as it is.");
        return Tr::tr("It has changed since the repair, so it was left as it is. Its old version is kept as %1.")
            .arg(copy);
    case Reverted::LeftWithGroup:
        return Tr::tr("It belongs with a file that cannot be put back, so it stays as the repair made it.");
    case Reverted::BuiltUpon:
        return Tr::tr("Something that came after it rests on it, so it stays as the repair made it.");
    case Reverted::KeptAway:
        return Tr::tr(
                   "The files that belong with it are neither all old nor all new, so it stays out of the store. Its "
                   "old version is kept as %1.")
            .arg(copy);
    }
    return {};
}

} // namespace

Reversal Reversal::run(const Store& store, const Quarantine& quarantine, JournalEntry& entry,
                       GroupSteps::Occasion occasion, Progress& progress, const Watch& watch)
{
    Reversal reversal;
    progress.begin(Progress::Phase::Restoring, entry.steps.size());
    // Stopping at a failure leaves a prefix of the plan, which is safe for the owner.
    for (auto end = entry.steps.size(); end > 0 && reversal.failed == 0 && !reversal.interruption;) {
        const auto range = GroupRange::around(entry, end - 1);
        reversal.revert(store, quarantine, entry, range, occasion, watch);
        progress.advance(end - range.first);
        end = range.first;
    }
    return reversal;
}

void Reversal::revert(const Store& store, const Quarantine& quarantine, JournalEntry& entry, GroupRange range,
                      GroupSteps::Occasion occasion, const Watch& watch)
{
    const auto steps = std::span(entry.steps).subspan(range.first, range.keystone + 1 - range.first);
    if (!steps.back().changedData())
        return;
    if (std::ranges::any_of(steps, &JournalEntry::LoggedStep::isOutOfReach)) {
        left += steps.size();
        for (auto& logged : steps)
            logged.problem = Tr::tr("It lies outside the folder that was opened, so it was left. Open the store as %1.")
                                 .arg(escapedForDisplay(entry.format));
        return;
    }
    for (const auto& logged : steps) {
        interruption = watch ? watch(logged.step.path) : std::nullopt;
        if (interruption)
            return;
    }
    const auto mustStay = isBuiltUpon(store, quarantine, entry, range.first, left > 0);
    Result<std::vector<Reverted>> results = std::vector{Reverted::BuiltUpon};
    if (mustStay != true)
        results = mustStay ? revertRange(quarantine, entry, range, occasion) : std::unexpected(mustStay.error());
    if (!results) {
        ++failed;
        steps.back().problem = Tr::tr("It could not be put back. %1.").arg(results.error().text());
        return;
    }
    for (auto index = range.first; const auto result : *results) {
        auto& logged = entry.steps[index];
        logged.problem = problemOf(result, logged.step, escapedForDisplay(quarantine.pathOfCopy(index++)));
        left += logged.problem.isEmpty() ? 0U : 1U;
        if (result == Reverted::Restored && !logged.step.comesBackUnchanged())
            restored += std::max<std::size_t>(logged.step.files(), 1);
    }
}

} // namespace bindery
