#include "repair/journal/EarlierDatabase.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/PrivateCopy.h"
#include "model/io/Paths.h"
#include "repair/journal/DatabaseEdit.h"
#include "repair/journal/Journal.h"
#include "repair/journal/UndoRows.h"

#include <ranges>

namespace bindery {
namespace {

/// Where the edits of one database keep their old rows, oldest first, up to the first that kept a whole copy.
struct WayBack {
    std::vector<std::string> undoRows;
    std::optional<std::string> wholeCopy;
};

WayBack wayBack(const RepairLog& history, int number, const std::string& path)
{
    WayBack way;
    for (const auto& entry : history.records) {
        for (std::size_t index = 0; entry.number >= number && entry.canUndo() && index < entry.steps.size(); ++index) {
            const auto& logged = entry.steps[index];
            if (!logged.step.is<EditDatabase>() || logged.step.path != path || !logged.changedData() || logged.purged)
                continue;
            auto slot = joinPath(joinPath(history.path, Journal::folderName(entry.number)), Journal::copySlot(index));
            if (logged.step.copiesDatabase())
                return {std::move(way.undoRows), std::move(slot)};
            way.undoRows.push_back(std::move(slot));
        }
    }
    return way;
}

Result<> applyUndoRows(Database& database, const std::string& slot, const std::string& path)
{
    const auto folder = ReadOnlyTree::open(std::string(parentOf(slot)));
    auto file = folder ? folder->openFile(nameOf(slot)) : std::unexpected(folder.error());
    if (!file && file.error().isAbsent())
        return failure(path, Tr::tr("Its backup was purged or is damaged"));
    BINDERY_TRY(file);
    const auto rows = UndoRows::open(std::move(*file), path);
    BINDERY_TRY(rows);
    return inTransaction(database, path, [&] { return rows->applyTo(database); });
}

} // namespace

Result<Replacement> databaseBefore(const Store& store, const RepairLog& history, int number, const std::string& path,
                                   const Progress& progress)
{
    const auto way = wayBack(history, number, path);
    Replacement replacement{
        .load = [path]() -> Result<std::string> { return std::unexpected(Error::system(EFBIG, path)); },
        .place = way.wholeCopy.value_or(joinPath(store.root, path))};
    if (way.undoRows.empty())
        return replacement;
    const auto copy = sqlite::PrivateCopy::of(sqlite::ForeignDatabase(*replacement.place), progress);
    BINDERY_TRY(copy);
    for (const auto& slot : std::views::reverse(way.undoRows))
        BINDERY_TRY((*copy)->change(progress, [&](Database& open) { return applyUndoRows(open, slot, path); }));
    replacement.place = (*copy)->path();
    replacement.keeper = *copy;
    return replacement;
}

} // namespace bindery
