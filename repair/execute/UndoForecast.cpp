#include "repair/execute/UndoForecast.h"

#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/io/Paths.h"
#include "repair/execute/Quarantine.h"
#include "repair/journal/DatabaseEdit.h"
#include "repair/journal/Journal.h"

namespace bindery {
namespace {

using Reverted = Quarantine::Reverted;

/// A file that cannot be read counts as changed, and the undo itself would say why.
std::optional<ContentHash> contentOf(const WritableFolder& folder, const std::string& name)
{
    return folder.hash(name).value_or(ContentHash{});
}

Reverted forecastFile(const WritableFolder& root, const WritableFolder& kept, std::size_t index, const Step& step)
{
    const auto folder = root.descend(parentOf(step.path));
    if (!folder)
        return step.before ? Reverted::KeptBoth : Reverted::Untouched;
    const std::string name(nameOf(step.path));
    const auto slot = Journal::copySlot(index);
    if (step.is<SetAside>()) {
        const bool isHeld = kept.status(slot).has_value();
        if (!folder->status(name))
            return isHeld ? Reverted::Restored : Reverted::Gone;
        return !isHeld || contentOf(*folder, name) == step.before ? Reverted::Untouched : Reverted::KeptBoth;
    }
    const auto current = contentOf(*folder, name);
    if (current == step.before)
        return Reverted::Untouched;
    if (current != step.after())
        return Reverted::KeptBoth;
    return !step.before || contentOf(kept, slot) == step.before ? Reverted::Restored : Reverted::Gone;
}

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

UndoForecast forecastUpTo(std::size_t most, FileSystem& fileSystem, const Store& store, const RepairLog& history,
                          const JournalEntry& entry, const Progress& progress)
{
    UndoForecast forecast;
    bool hasMovedOn = false;
    const auto root = WritableFolder::open(fileSystem, store.root);
    const auto folder = WritableFolder::open(fileSystem, joinPath(history.path, Journal::folderName(entry.number)));
    for (std::size_t index = 0; index < entry.steps.size() && forecast.restored.size() < most; ++index) {
        const auto& logged = entry.steps[index];
        if (!logged.changedData())
            continue;
        auto result = Reverted::Gone;
        if (root && folder && !logged.purged && !logged.isOutOfReach)
            result = logged.step.is<EditDatabase>() ? forecastDatabase(*root, *folder, index, logged.step, progress)
                                                    : forecastFile(*root, *folder, index, logged.step);
        // A folder that was in use stays set aside once its database has moved on.
        hasMovedOn = hasMovedOn || (logged.step.is<EditDatabase>() && result == Reverted::KeptBoth);
        if (result == Reverted::Restored && !(hasMovedOn && logged.step.needsOldRows())) {
            forecast.restored.push_back(logged.step.path);
            forecast.files += std::max<std::size_t>(logged.step.files(), 1);
        } else if (result != Reverted::Untouched) {
            forecast.left.push_back(logged.step.path);
        }
    }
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
