#include "model/codecs/sqlite/ForeignDatabase.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/PrivateCopy.h"
#include "model/io/FileSource.h"
#include "model/io/Paths.h"
#include "model/io/Scratch.h"
#include "model/io/Text.h"

#include <sqlite3.h>

namespace bindery::sqlite {
namespace {

std::map<std::string, Database*>& loans()
{
    thread_local std::map<std::string, Database*> lent;
    return lent;
}

int isCancelled(void* progress)
{
    return static_cast<const Progress*>(progress)->cancelled() ? 1 : 0;
}

/// A writer shuts readers out only while it commits.
int keepWaiting(void* progress, int tries)
{
    constexpr int pauseMilliseconds = 10;
    constexpr int mostTries = 100;
    if (tries >= mostTries || isCancelled(progress) != 0)
        return 0;
    sqlite3_sleep(pauseMilliseconds);
    return 1;
}

/// SQLite reports a read that failed with EIO as damage, or as one more line of an integrity check. Its handles on the
/// database and the log remember the truth.
bool hasMetDiskError(const Database& database)
{
    return std::ranges::any_of(std::array{SQLITE_FCNTL_FILE_POINTER, SQLITE_FCNTL_JOURNAL_POINTER}, [&](int which) {
        sqlite3_file* file = nullptr;
        int number = 0;
        sqlite3_file_control(database.handle(), "main", which, static_cast<void*>(&file));
        if (file != nullptr && file->pMethods != nullptr)
            file->pMethods->xFileControl(file, SQLITE_FCNTL_LAST_ERRNO, &number);
        return number == EIO;
    });
}

/// For a write-ahead log that nobody has open and that is too large to copy. In exclusive mode SQLite indexes the log
/// in memory and needs no `-shm`. It takes no lock, so the result is false if the files changed meanwhile.
Result<bool> readBesideLog(const std::string& path, const RawFiles& files, const Progress& progress,
                           const ForeignDatabase::Work& work)
{
    const auto database = Database::openUntrusted(path, "mode=ro&vfs=unix-none");
    BINDERY_TRY(database);
    const auto done = runWatched(**database, path, progress, [&](Database& open) {
        open.check(sqlite3_db_config(open.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr));
        open.execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN; SELECT count(*) FROM sqlite_schema");
        work(open);
    });
    if (!progress.cancelled() && RawFiles::of(path) != files)
        return false;
    BINDERY_TRY(done);
    return true;
}

} // namespace

struct ForeignDatabase::Copy {
    static inline const std::string name = "copy";

    Scratch folder;
    std::string path = joinPath(folder.path(), name);
    RawFiles original;
};

Result<> runWatched(Database& database, const std::string& path, const Progress& progress,
                    const ForeignDatabase::Work& work)
{
    constexpr int instructionsBetweenLooks = 5000;
    auto* watched = const_cast<Progress*>(&progress);
    sqlite3_progress_handler(database.handle(), instructionsBetweenLooks, isCancelled, watched);
    sqlite3_busy_handler(database.handle(), keepWaiting, watched);
    work(database);
    sqlite3_progress_handler(database.handle(), 0, nullptr, nullptr);
    sqlite3_busy_handler(database.handle(), nullptr, nullptr);
    auto status = takeError(database, path);
    if (status && hasMetDiskError(database))
        status = std::unexpected(Error::system(EIO, path));
    return progress.cancelled() ? cancelledReading() : status;
}

void copyPages(Database& from, Database& to, const Progress& progress)
{
    constexpr int pagesAtATime = 2048;
    if (!from.status() || !to.status())
        return;
    auto* backup = sqlite3_backup_init(to.handle(), "main", from.handle(), "main");
    int code = backup == nullptr ? sqlite3_errcode(to.handle()) : SQLITE_OK;
    while (code == SQLITE_OK)
        code = progress.cancelled() ? SQLITE_INTERRUPT : sqlite3_backup_step(backup, pagesAtATime);
    const int finished = sqlite3_backup_finish(backup);
    to.check(code == SQLITE_DONE ? finished : code);
}

Result<> takeError(Database& database, const std::string& path)
{
    const int code = database.errorCode() & 0xFF;
    const auto status = database.takeStatus();
    if (status)
        return {};
    if (code == SQLITE_BUSY || code == SQLITE_LOCKED)
        return failure(path, Tr::tr("It is busy: another program has it locked"), EBUSY);
    if (code == SQLITE_FULL)
        return std::unexpected(Error::system(ENOSPC, path));
    if (code == SQLITE_INTERRUPT)
        return cancelledReading();
    if (hasMetDiskError(database))
        return std::unexpected(Error::system(EIO, path));
    if (code != SQLITE_CORRUPT && code != SQLITE_NOTADB)
        return failure(path, Tr::tr("SQLite says: %1").arg(status.error().cause), EIO);
    const auto files = RawFiles::of(path);
    if (files && files->hasHotJournal)
        return failure(path, Tr::tr("Its journal could not be read and rolled back"), Error::Kind::Damaged);
    if (files && files->promisedBytes > files->database.size)
        return failure(path,
                       Tr::tr("It is cut short: it has %1 of the %2 that its header promises")
                           .arg(sizeText(files->database.size), sizeText(files->promisedBytes)),
                       Error::Kind::Damaged);
    return failure(path, Tr::tr("It is damaged (%1)").arg(status.error().cause), Error::Kind::Damaged);
}

Result<Schema> schemaAt(const std::string& path)
{
    const auto files = RawFiles::of(path);
    BINDERY_TRY(files);
    const auto database = Database::openUntrusted(path, "mode=ro&immutable=1");
    BINDERY_TRY(database);
    auto schema = Schema::of(**database);
    const auto status = takeError(**database, path);
    // A young database may have all of its tables in the log.
    if (!files->logSuffix().empty() && (!status || schema.tables().empty()))
        BINDERY_TRY(ForeignDatabase(path).read(Progress(), [&](Database& open) { schema = Schema::of(open); }));
    else
        BINDERY_TRY(status);
    return schema;
}

ForeignDatabase::Loan::Loan(std::string path, Database& database)
    : m_path(std::move(path))
{
    loans()[m_path] = &database;
}

ForeignDatabase::Loan::~Loan()
{
    loans().erase(m_path);
}

ForeignDatabase::ForeignDatabase(std::string path)
    : m_path(std::move(path))
{
}

Result<std::shared_ptr<const ForeignDatabase>> ForeignDatabase::in(const FileSource& files, const std::string& path)
{
    if (auto place = files.locate(path)) {
        auto database = std::make_shared<ForeignDatabase>(std::move(*place));
        database->m_home = files.keeperOf(path);
        return database;
    }
    const auto bytes = files.read(path);
    BINDERY_TRY(bytes);
    const auto home = std::make_shared<Copy>();
    BINDERY_TRY(home->folder.add(Copy::name, *bytes));
    auto database = std::make_shared<ForeignDatabase>(home->path);
    database->m_home = home;
    return database;
}

bool ForeignDatabase::isLent() const
{
    return loans().contains(m_path);
}

Result<> ForeignDatabase::read(const Progress& progress, const Work& work) const
{
    if (const auto lent = loans().find(m_path); lent != loans().end())
        return runWatched(*lent->second, m_path, progress, work);
    constexpr int mostTries = 4;
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto files = RawFiles::of(m_path);
        BINDERY_TRY(files);
        const auto isConsistent = attempt(*files, progress, work);
        BINDERY_TRY(isConsistent);
        if (*isConsistent)
            return {};
    }
    return failure(m_path, Tr::tr("It is busy: it keeps changing while it is read"), EBUSY);
}

Result<bool> ForeignDatabase::attempt(const RawFiles& files, const Progress& progress, const Work& work) const
{
    // Beside a torn log, a reader that may not write to the `-shm` tries for ten seconds and then gives up.
    const bool isShared = files.wal && files.hasSharedMemory && !files.hasHotJournal && !files.hasTornWal;
    const bool needsCopy = !isShared && !files.logSuffix().empty();
    if (needsCopy && !files.hasHotJournal && !files.hasTornWal
        && !hasScratchRoom(files.database.size + files.logBytes()))
        return readBesideLog(m_path, files, progress, work);
    std::shared_ptr<const Copy> copy;
    if (needsCopy) {
        const auto made = copyOf(files, progress);
        BINDERY_TRY(made);
        if (!*made)
            return false;
        copy = *made;
    }
    // Opening a file in WAL mode in any other way would create its two companions.
    const bool isUnlocked = !isShared && (copy || files.isInWalMode || files.wal);
    const auto database = Database::openUntrusted(copy ? copy->path : m_path,
                                                  isUnlocked ? "mode=ro&immutable=1" : "mode=ro&readonly_shm=1");
    BINDERY_TRY(database);
    const auto done = runWatched(**database, m_path, progress, [&](Database& open) {
        open.execute("BEGIN; SELECT count(*) FROM sqlite_schema");
        work(open);
    });
    if (!copy && !progress.cancelled() && (isUnlocked || (!done && done.error().number != EBUSY))) {
        const auto now = RawFiles::of(m_path);
        if (!now || now->database != files.database || (!done && *now != files))
            return false;
    }
    BINDERY_TRY(done);
    return true;
}

Result<std::shared_ptr<const ForeignDatabase::Copy>> ForeignDatabase::copyOf(const RawFiles& files,
                                                                             const Progress& progress) const
{
    const std::scoped_lock guard(m_mutex);
    if (m_copy && m_copy->original == files)
        return m_copy;
    m_copy.reset();
    const auto copy = std::make_shared<Copy>();
    copy->original = files;
    Result<> copied;
    for (const auto suffix : {std::string_view(), files.logSuffix()}) {
        if (copied)
            copied = copy->folder.add(Copy::name + std::string(suffix),
                                      [&](const Sink& sink) { return streamFile(m_path, suffix, progress, sink); });
    }
    if (RawFiles::of(m_path) != files)
        return nullptr;
    BINDERY_TRY(copied);
    const auto database = Database::openUntrusted(copy->path, "mode=rw");
    BINDERY_TRY(database);
    (*database)->execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = DELETE");
    BINDERY_TRY(takeError(**database, m_path));
    // SQLite takes a log that it cannot look at for none.
    if (::access((copy->path + std::string(files.logSuffix())).c_str(), F_OK) == 0 || errno != ENOENT)
        return failure(m_path, Tr::tr("Its log could not be read"), EIO);
    return m_copy = copy;
}

} // namespace bindery::sqlite
