#include "repair/core/DatabaseSteps.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/sqlite/Rows.h"
#include "model/sqlite/Schema.h"
#include "repair/core/LockedDatabase.h"
#include "repair/core/StoreLock.h"

#include <sqlite3.h>

namespace bindery {
namespace {

using Reverted = Quarantine::Reverted;

Result<> backUp(const std::string& original, const std::string& copy, const Progress& progress)
{
    Result<> written;
    BINDERY_TRY(sqlite::ForeignDatabase(original).read(progress, [&](Database& database) {
        written = [&]() -> Result<> {
            if (::truncate(copy.c_str(), 0) != 0)
                return systemFailure(copy);
            const auto backup = Database::openUntrusted(copy, "mode=rw");
            BINDERY_TRY(backup);
            (*backup)->execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
            sqlite::copyPages(database, **backup, progress);
            return sqlite::takeError(**backup, copy);
        }();
    }));
    return written;
}

Result<ContentHash> fingerprintAt(const std::string& path, const Progress& progress)
{
    ContentHash fingerprint;
    BINDERY_TRY(sqlite::ForeignDatabase(path).read(
        progress, [&](Database& database) { fingerprint = sqlite::fingerprintOf(database); }));
    return fingerprint;
}

void run(Database& database, const Query& query)
{
    if (query.rows.empty())
        return database.execute(query.sql);
    auto statement = database.prepare(query.sql);
    for (const auto& row : query.rows) {
        const auto values = sqlite::decodeRow(row);
        if (database.check(values ? SQLITE_OK : SQLITE_MISMATCH))
            statement.with(*values).run();
    }
}

bool isGone(const Error& error)
{
    return error.isAbsent() || error.number == EBADMSG || error.number == EINVAL;
}

} // namespace

DatabaseSteps::DatabaseSteps(const StoreLock& lock, const Folder& record)
    : m_lock(lock)
    , m_record(record)
{
}

Result<> DatabaseSteps::checkRoom(const Step& step, std::uint64_t size) const
{
    // Beside the backup, a vacuum needs a second copy and a journal, each of what is left.
    const auto needed = size + (step.vacuums ? 2 * (size - std::min(size, step.bytes)) : 0);
    const auto free = m_record.freeBytes();
    BINDERY_TRY(free);
    if (*free >= needed)
        return {};
    return failure(step.path,
                   (step.vacuums ? Tr::tr("Backing it up and compacting it needs %1 of free space, and the disk has %2")
                                 : Tr::tr("Backing it up needs %1 of free space, and the disk has %2"))
                       .arg(sizeText(needed), sizeText(*free)),
                   ENOSPC);
}

Result<> DatabaseSteps::prepare(std::size_t index, Step& step, const Progress& progress) const
{
    const auto original = joinPath(m_lock.root().path(), step.path);
    const auto files = sqlite::RawFiles::of(original);
    BINDERY_TRY(files);
    BINDERY_TRY(checkRoom(step, files->database.size + files->logBytes()));
    const auto owner = m_record.attributes();
    BINDERY_TRY(owner);
    const auto slot = Quarantine::copySlot(index);
    if (step.kind == Step::Kind::Replay) {
        for (const auto suffix : std::set{std::string_view(), files->logSuffix()})
            BINDERY_TRY(m_record.writeFrom(
                slot + std::string(suffix),
                [&](const Sink& sink) { return sqlite::streamFile(original, suffix, progress, sink); },
                owner->withMode(0600)));
        return {};
    }
    BINDERY_TRY(m_record.writeBy(
        slot, [&](const std::string& copy) { return backUp(original, copy, progress); }, owner->withMode(0600)));
    // It is taken from the backup, so the comparison before the edit also proves that the backup is whole.
    const auto fingerprint = fingerprintAt(joinPath(m_record.path(), slot), progress);
    BINDERY_TRY(fingerprint);
    step.before = *fingerprint;
    return {};
}

Result<ContentHash> DatabaseSteps::currentFingerprint() const
{
    const auto locked = m_lock.database();
    BINDERY_TRY(locked);
    BINDERY_TRY(m_lock.confirm());
    const auto current = sqlite::fingerprintOf((*locked)->connection());
    BINDERY_TRY((*locked)->takeError());
    return current;
}

Result<bool> DatabaseSteps::holds(const std::optional<ContentHash>& fingerprint) const
{
    const auto current = currentFingerprint();
    BINDERY_TRY(current);
    return *current == fingerprint;
}

Result<bool> DatabaseSteps::replay(const Step& step) const
{
    // Taking the lock has already rolled back a journal.
    if (auto isAsPlanned = holds(step.before); isAsPlanned != true)
        return isAsPlanned;
    BINDERY_TRY(m_lock.database().value()->checkpoint());
    return holds(step.before);
}

Result<bool> DatabaseSteps::edit(Step& step, const std::function<Result<>()>& save) const
{
    if (auto isAsPlanned = holds(step.before); isAsPlanned != true)
        return isAsPlanned;
    const auto& locked = *m_lock.database().value();
    auto& database = locked.connection();
    const auto noteAfter = [&]() -> Result<> {
        const auto fingerprint = sqlite::fingerprintOf(database);
        BINDERY_TRY(locked.takeError());
        if (std::exchange(step.after, fingerprint) != fingerprint)
            BINDERY_TRY(save());
        return m_lock.confirm();
    };
    database.execute("BEGIN EXCLUSIVE");
    for (const auto& query : step.queries)
        run(database, query);
    // A savepoint makes FTS5 write out what it would otherwise hold back until the commit.
    database.execute("SAVEPOINT flush; RELEASE flush");
    auto done = noteAfter();
    if (done) {
        database.execute("COMMIT");
        done = locked.takeError();
    }
    if (!done) {
        database.execute("ROLLBACK");
        std::ignore = database.takeStatus();
        return std::unexpected(done.error());
    }
    if (step.vacuums) {
        const auto committed = step.after;
        database.execute("VACUUM");
        BINDERY_TRY(noteAfter());
        if (step.after != committed)
            return failure(step.path, Tr::tr("Compacting it changed its rows"));
    }
    BINDERY_TRY(locked.checkpoint());
    return true;
}

Result<DatabaseSteps::Standing> DatabaseSteps::standingOf(const Step& step) const
{
    if (!step.after)
        return Standing::AsFound;
    const auto current = currentFingerprint();
    if (!current && isGone(current.error()))
        return Standing::MovedOn;
    BINDERY_TRY(current);
    if (*current == step.after)
        return Standing::AsLeft;
    return *current == step.before ? Standing::AsFound : Standing::MovedOn;
}

Result<bool> DatabaseSteps::hasMovedOn(const Step& step) const
{
    const auto standing = standingOf(step);
    BINDERY_TRY(standing);
    return *standing == Standing::MovedOn;
}

Result<Reverted> DatabaseSteps::revert(std::size_t index, const Step& step) const
{
    const auto standing = standingOf(step);
    BINDERY_TRY(standing);
    if (*standing != Standing::AsLeft)
        return *standing == Standing::AsFound ? Reverted::Untouched : Reverted::KeptBoth;

    const auto& locked = *m_lock.database().value();
    const Progress uninterrupted;
    bool isWhole = false;
    const auto read = sqlite::ForeignDatabase(joinPath(m_record.path(), Quarantine::copySlot(index)))
                          .read(uninterrupted, [&](Database& backup) {
                              isWhole = sqlite::fingerprintOf(backup) == step.before;
                              if (isWhole)
                                  sqlite::copyPages(backup, locked.connection(), uninterrupted);
                          });
    BINDERY_TRY(locked.takeError());
    if (read ? !isWhole : isGone(read.error()))
        return Reverted::Gone;
    BINDERY_TRY(read);
    BINDERY_TRY(locked.checkpoint());
    return Reverted::Restored;
}

} // namespace bindery
