#include "repair/journal/DatabaseEdit.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/ForeignDatabase.h"
#include "repair/journal/RowRecorder.h"

namespace bindery {
namespace {

using sqlite::TableSums;

void runAll(Database& database, const std::vector<Query>& queries, RowRecorder* recorder)
{
    for (const auto& query : queries) {
        if (recorder != nullptr)
            recorder->run(query);
        else
            runQuery(database, query);
    }
    // A savepoint makes FTS5 write out what it would otherwise hold back until the commit.
    database.execute("SAVEPOINT flush; RELEASE flush");
}

Result<> expectRows(Database& database, const std::string& path, ContentHash fingerprint)
{
    const auto now = TableSums::of(database).fingerprint();
    BINDERY_TRY(sqlite::takeError(database, path));
    return now == fingerprint ? Result<>() : failure(path, Tr::tr("Compacting it changed its rows"));
}

/// Runs the step's queries, keeps the way back, and brings `sums` up to date.
Result<> changeRows(const DatabaseEdit& runner, Database& database, const std::string& path, EditDatabase& edit,
                    TableSums& sums)
{
    std::optional<RowRecorder> recorder;
    if (!edit.backup.copiesDatabase)
        recorder.emplace(database, path, sums);
    runAll(database, edit.queries, recorder ? &*recorder : nullptr);
    sums = TableSums::of(database);
    const auto after = recorder ? sums.fingerprint(edit.ignoredTables) : sqlite::fingerprintOf(database);
    BINDERY_TRY(sqlite::takeError(database, path));
    if (recorder) {
        BINDERY_TRY(runner.keep([&](const Sink& sink) -> Result<> {
            const auto size = recorder->finish(sums, sink);
            BINDERY_TRY(size);
            edit.backup.keptBytes = *size;
            return {};
        }));
    }
    edit.after = after;
    return {};
}

/// Nothing can take a compaction back, so whatever could show it to be harmful is asked before the commit.
Result<> prepareCompaction(Database& database, const std::string& path, const Step& step, ContentHash fingerprint)
{
    const auto renumbered = sqlite::findRenumberedTable(database);
    BINDERY_TRY(sqlite::takeError(database, path));
    if (!renumbered.empty())
        return failure(step.path, sqlite::renumberingReason(renumbered));
    const auto& upkeep = step.get<EditDatabase>().upkeep;
    if (upkeep.empty())
        return {};
    runAll(database, upkeep, nullptr);
    return expectRows(database, path, fingerprint);
}

} // namespace

Result<bool> DatabaseEdit::run(Database& database, const std::string& path, Step& step) const
{
    auto& edit = step.get<EditDatabase>();
    const auto size = sqlite::sizeOf(database);
    auto sums = TableSums::of(database);
    const auto before =
        edit.backup.copiesDatabase ? sqlite::fingerprintOf(database) : sums.fingerprint(edit.ignoredTables);
    BINDERY_TRY(sqlite::takeError(database, path));
    if (step.before && step.before != before)
        return false;
    BINDERY_TRY(inTransaction(database, path, [&]() -> Result<> {
        if (!step.onlyCompacts())
            BINDERY_TRY(changeRows(*this, database, path, edit, sums));
        if (edit.vacuums)
            BINDERY_TRY(prepareCompaction(database, path, step, sums.fingerprint()));
        return beforeCommit();
    }));
    if (edit.vacuums) {
        database.execute("VACUUM");
        BINDERY_TRY(expectRows(database, path, sums.fingerprint()));
    }
    edit.backup.growth = static_cast<std::int64_t>(sqlite::sizeOf(database)) - static_cast<std::int64_t>(size);
    BINDERY_TRY(sqlite::takeError(database, path));
    return true;
}

ContentHash fingerprintFor(const Step& step, Database& database)
{
    return step.is<ReplayLog>() || step.copiesDatabase()
               ? sqlite::fingerprintOf(database)
               : TableSums::of(database).fingerprint(step.get<EditDatabase>().ignoredTables);
}

Result<> inTransaction(Database& database, const std::string& path, const std::function<Result<>()>& work)
{
    database.execute("BEGIN EXCLUSIVE");
    auto done = database.status() ? work() : Result<>();
    if (done)
        database.execute("COMMIT");
    // SQLite's own error is the cause of any other.
    if (auto status = sqlite::takeError(database, path); !status)
        done = std::move(status);
    if (!done) {
        database.execute("ROLLBACK");
        std::ignore = database.takeStatus();
    }
    return done;
}

} // namespace bindery
