#include "model/records/InPlaceFormat.h"

#include "model/Tr.h"

namespace bindery {
namespace {

LockReport lockReport()
{
    return {LockState::Unknown,
            Tr::tr("Its program takes no lock, and cannot be found while it runs. Make sure that it is stopped before "
                   "a repair."),
            {Tr::tr("The program holds the whole store in memory, and keeps no file of it open."),
             Tr::tr("If it stays running, its next save overwrites any repair.")}};
}

} // namespace

Result<> InPlaceFormat::read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const
{
    const auto table = scan(store, files, progress);
    BINDERY_TRY(table);
    return (*table)->give(sink, progress);
}

Inspection InPlaceFormat::inspect(const Store& store, const ScanContext& context) const
{
    Inspection inspection{.store = store, .lock = lockReport(), .folders = {""}};
    context.progress.begin(Progress::Phase::Reading);
    const auto files = filesOnDisk(store.root);
    const auto table = files ? scan(store, **files, context.progress) : std::unexpected(files.error());
    auto outcome = table ? (*table)->inspect(inspection, context.progress) : std::unexpected(table.error());
    // A file that is being saved looks damaged.
    if (auto unchanged = table ? (*table)->confirm() : Result<>(); !unchanged)
        outcome = std::move(unchanged);
    if (context.progress.cancelled())
        return {.store = store, .cancelled = true, .lock = lockReport()};
    if (!outcome)
        return {
            .store = store, .unreadable = asSentence(outcome.error().text()), .lock = lockReport(), .folders = {""}};
    inspection.details = *table;
    return inspection;
}

std::optional<LockReport> InPlaceFormat::lookForOwner(const Store& /*store*/, const ScanContext& /*context*/) const
{
    return lockReport();
}

} // namespace bindery
