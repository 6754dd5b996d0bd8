#include "repair/examine/Space.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/PrivateCopy.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "repair/journal/DatabaseEdit.h"
#include "repair/journal/Schedule.h"

#include <algorithm>

namespace bindery {
namespace {

Result<> rehearse(const std::string& path, Step& step, const Progress& progress)
{
    const auto copy = sqlite::PrivateCopy::of(sqlite::ForeignDatabase(path), progress);
    BINDERY_TRY(copy);
    const DatabaseEdit edit{
        .keep = [](const Producer& produce) { return produce([](std::string_view) { return Result<>(); }); },
        .beforeCommit = [] { return Result<>(); }};
    return (*copy)->change(progress, [&](Database& database) -> Result<> {
        if (step.copiesDatabase())
            step.get<EditDatabase>().backup.keptBytes = sqlite::sizeOf(database);
        BINDERY_TRY(edit.run(database, path, step));
        return {};
    });
}

/// Goes by the planner's figure, and takes all of it for rows that must be kept unless the step changes none.
void estimate(const std::string& path, Step& step)
{
    const auto files = sqlite::RawFiles::of(path);
    auto& backup = step.get<EditDatabase>().backup;
    backup.growth = step.vacuums() ? -static_cast<std::int64_t>(step.bytes) : 0;
    backup.keptBytes = step.onlyCompacts() ? 0 : step.bytes;
    if (backup.copiesDatabase && files)
        backup.keptBytes = files->database.size;
}

QStringList undoNotes(const EditDatabase& edit, const RepairLog& history)
{
    QStringList notes;
    if (edit.onlyCompacts())
        notes << Tr::tr("Compacting changes no row, so nothing is kept and there is nothing to undo.");
    else if (edit.ignoredTables.empty())
        notes << Tr::tr("Undo works only until the database's own program changes a row. Its next start may do that.");
    else
        notes << Tr::tr(
            "Undo works until the database's own program stores something. Merely starting it does no harm.");
    // A whole copy is put back only over the very rows that its repair left, those of the search index included.
    for (const auto& record : history.records) {
        if (edit.onlyCompacts() && !edit.upkeep.empty() && record.canUndo()
            && std::ranges::any_of(record.steps, [](const JournalEntry::LoggedStep& entry) {
                   return entry.changedData() && entry.step.copiesDatabase() && !entry.purged;
               }))
            notes << Tr::tr("Afterwards repair %1 can no longer be undone.").arg(record.number);
    }
    return notes;
}

/// How many folders must be made for a new file. The journal notes that, which takes room too.
std::size_t countMissingFolders(const std::string& root, std::string_view path)
{
    std::size_t count = 0;
    for (auto folder = parentOf(path); !folder.empty() && !FileIdentity::at(joinPath(root, folder));
         folder = parentOf(folder))
        ++count;
    return count;
}

/// The record as it will be stored, apart from its time and hashes, whose lengths are fixed.
JournalEntry recordOf(const Inspection& inspection, const Plan& plan)
{
    JournalEntry record{.time = QDateTime::fromSecsSinceEpoch(0),
                        .state = JournalEntry::State::Applied,
                        .digest = plan.digest,
                        .steps = Schedule::of(plan).steps,
                        .format = inspection.store.format,
                        .content = inspection.store.content};
    for (const auto& repair : plan.repairs) {
        if (!repair.selected)
            continue;
        record.add(repair);
        for (const auto index : repair.answers) {
            if (record.answered.size() < Schedule::mostRemembered)
                record.answered.push_back(inspection.findings[index].identity());
        }
    }
    return record;
}

} // namespace

std::int64_t spaceChangeOf(const JournalEntry::LoggedStep& entry)
{
    const auto& step = entry.step;
    const auto bytes = static_cast<std::int64_t>(step.bytes);
    if (entry.skipped || step.is<ClearLock>())
        return 0;
    if (step.is<SetAside>())
        return entry.purged ? -static_cast<std::int64_t>(step.reclaimedBytes()) : 0;
    if (const auto* backup = step.databaseBackup())
        return backup->growth + (entry.purged ? 0 : static_cast<std::int64_t>(backup->keptBytes));
    if (const auto* write = step.as<WriteFile>(); write != nullptr && entry.purged)
        return bytes - static_cast<std::int64_t>(write->spareBytes.value_or(0));
    // Both a kept copy and a write add their full size, since the replaced file stays as a backup.
    return bytes;
}

std::int64_t spaceChangeOf(const JournalEntry& record)
{
    auto change = std::ssize(record.toJson());
    for (const auto& entry : record.steps)
        change += spaceChangeOf(entry);
    return change;
}

std::optional<Forecast> forecastOf(const Inspection& inspection, const RepairLog& history, const Plan& plan,
                                   const Progress& progress)
{
    if (plan.settles || plan.isEmpty())
        return std::nullopt;
    Forecast forecast;
    auto record = recordOf(inspection, plan);
    for (auto& entry : record.steps) {
        auto& step = entry.step;
        if (step.is<WriteFile>() && !step.before)
            step.get<WriteFile>().newFolders = countMissingFolders(inspection.store.root, step.path);
        if (!step.is<EditDatabase>())
            continue;
        const auto path = joinPath(inspection.store.root, step.path);
        if (const auto tried = rehearse(path, step, progress); !tried) {
            estimate(path, step);
            forecast.isMeasured = false;
            forecast.notes << Tr::tr("The figures for disk space are estimates, because the repair could not be tried "
                                     "on a copy. %1.")
                                  .arg(tried.error().text());
        }
        step.before = ContentHash();
        forecast.notes << undoNotes(step.get<EditDatabase>(), history);
    }
    forecast.change = spaceChangeOf(record);
    for (auto& entry : record.steps)
        entry.purged = entry.step.isPurgedOnRequest();
    forecast.changeWithPurge = spaceChangeOf(record);
    return forecast;
}

QString spaceText(std::int64_t change)
{
    return (change < 0 ? Tr::tr("%1 less") : Tr::tr("%1 more"))
        .arg(sizeText(static_cast<std::uint64_t>(std::abs(change))));
}

} // namespace bindery
