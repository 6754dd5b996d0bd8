#include "repair/execute/UndoForecast.h"

#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/io/Paths.h"
#include "repair/execute/GroupStanding.h"
#include "repair/execute/UndoChecks.h"
#include "repair/journal/DatabaseEdit.h"
#include "repair/journal/Journal.h"

#include <algorithm>
#include <span>
#include <utility>

namespace bindery {
namespace {

/// If the database cannot be read just now, the undo is offered, and itself says why not.
Reverted forecastDatabase(const WritableFolder& root, const WritableFolder& kept, std::size_t index, const Step& step,
                          const Progress& progress)
{
    std::optional<ContentHash> rows;
    const auto read = sqlite::ForeignDatabase(joinPath(root.path(), step.path)).read(progress, [&](Database& database) {
        rows = fingerprintFor(step, database);
    });
    if (!step.after() || (read && rows != step.after()))
        return !step.after() || rows == step.before ? Reverted::Untouched : Reverted::KeptBoth;
    return kept.status(Journal::copySlot(index)) ? Reverted::Restored : Reverted::Gone;
}

/// For the step at `range`, or each of the group there. A file that cannot be read counts as changed, and the undo
/// itself would say why.
std::vector<Reverted> forecastRange(const Result<WritableFolder>& root, const Result<WritableFolder>& kept,
                                    const JournalEntry& entry, GroupRange range, const Progress& progress)
{
    const auto steps = std::span(entry.steps).subspan(range.first, range.keystone + 1 - range.first);
    std::vector<Reverted> noneGoesBack(steps.size(), Reverted::Gone);
    if (!root || !kept
        || std::ranges::any_of(steps, [](const auto& logged) { return logged.purged || logged.isOutOfReach; }))
        return noneGoesBack;
    const auto& step = steps.back().step;
    if (step.is<EditDatabase>())
        return {forecastDatabase(*root, *kept, range.first, step, progress)};
    if (step.grouping == Grouping::Alone)
        return {forecastRevert(*root, *kept, range.first, step).value_or(Reverted::KeptBoth)};
    const auto standing = GroupStanding::of(*root, *kept, entry, range);
    if (!standing)
        return noneGoesBack;
    return standing->canGoBack() ? standing->steps : standing->whenLeft();
}

UndoForecast forecastUpTo(std::size_t most, FileSystem& fileSystem, const Store& store, const RepairLog& history,
                          const JournalEntry& entry, const Progress& progress)
{
    UndoForecast forecast;
    bool hasMovedOn = false;
    const bool isFinal = findFinalCommit(store, entry).value_or(std::nullopt).has_value();
    const auto root = WritableFolder::open(fileSystem, store.root);
    const auto kept = WritableFolder::open(fileSystem, joinPath(history.path, Journal::folderName(entry.number)));
    const auto putBack = [&](const Step* step) {
        forecast.restored.push_back(step->path);
        forecast.files += std::max<std::size_t>(step->files(), 1);
    };
    // These go back only if every later step does.
    std::vector<const Step*> prerequisites;
    for (std::size_t index = 0; index < entry.steps.size() && forecast.restored.size() < most;) {
        if (!entry.steps[index].changedData()) {
            ++index;
            continue;
        }
        const auto range = GroupRange::around(entry, index);
        index = range.first;
        for (const auto result : forecastRange(root, kept, entry, range, progress)) {
            const auto& step = entry.steps[index++].step;
            hasMovedOn = hasMovedOn || (step.is<EditDatabase>() && result == Reverted::KeptBoth);
            const bool goesBack = result == Reverted::Restored && !isFinal && !(hasMovedOn && step.needsOldRows());
            if (goesBack && step.order != Order::Free) {
                prerequisites.push_back(&step);
            } else if (goesBack && !step.comesBackUnchanged()) {
                putBack(&step);
            } else if (!goesBack && result != Reverted::Untouched) {
                for (const auto* earlier : std::exchange(prerequisites, {}))
                    forecast.left.push_back(earlier->path);
                forecast.left.push_back(step.path);
            }
        }
    }
    std::ranges::for_each(prerequisites, putBack);
    return forecast;
}

} // namespace

UndoForecast forecastUndo(FileSystem& fileSystem, const Store& store, const RepairLog& history,
                          const JournalEntry& entry, const Progress& progress)
{
    return forecastUpTo(entry.steps.size(), fileSystem, store, history, entry, progress);
}

void markOutdated(FileSystem& fileSystem, const Store& store, RepairLog& history, const Progress& progress)
{
    for (auto& entry : history.records)
        entry.isOutdated =
            entry.canUndo() && !forecastUpTo(1, fileSystem, store, history, entry, progress).isPossible();
}

} // namespace bindery
