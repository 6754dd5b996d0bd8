#include "repair/disk/LockedDatabase.h"

#include "model/Tr.h"
#include "model/io/Paths.h"

#include <fcntl.h>
#include <sqlite3.h>

namespace bindery {
namespace {

void checkpointOnClose(Database& connection, bool isWanted)
{
    connection.check(
        sqlite3_db_config(connection.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, isWanted ? 0 : 1, nullptr));
}

bool hasOpenJournal(const Database& connection)
{
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&file));
    return file != nullptr && file->pMethods != nullptr;
}

/// For a journal that looks hot, and that locking has left as it was.
Result<> dismissJournal(Database& connection, const std::string& path)
{
    // SQLite takes a journal that it cannot look at for none, and the first write would then destroy it.
    if (!hasOpenJournal(connection))
        return failure(path, Tr::tr("Its journal could not be read and rolled back"), EIO);
    // Its header is torn, so it holds nothing. Only another transaction makes SQLite clear it.
    connection.execute("BEGIN; PRAGMA user_version = 1; ROLLBACK");
    return sqlite::takeError(connection, path);
}

} // namespace

LockAttempt<LockedDatabase> LockedDatabase::tryTake(const WritableFolder& root, const std::string& path)
{
    const auto folder = root.descend(parentOf(path));
    BINDERY_TRY(folder);
    const auto absolute = joinPath(root.path(), path);
    const auto found = sqlite::RawFiles::of(absolute);
    BINDERY_TRY(found);
    auto connection = Database::openUntrusted(absolute, "mode=rw");
    BINDERY_TRY(connection);
    checkpointOnClose(**connection, false);
    // BEGIN EXCLUSIVE alone succeeds beside an idle connection in WAL mode.
    (*connection)->execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT; PRAGMA synchronous = EXTRA");
    const auto taken = sqlite::takeError(**connection, absolute);
    if (!taken && taken.error().number == EBUSY)
        return lockIsHeld();
    BINDERY_TRY(taken);
    std::unique_ptr<LockedDatabase> locked(new LockedDatabase(absolute, std::move(*connection)));
    const auto files = sqlite::RawFiles::of(absolute);
    if (found->hasHotJournal && files && files->journal == found->journal)
        BINDERY_TRY(dismissJournal(locked->connection(), absolute));
    // Closing should remove the empty log that locking made, and leave one that was there before.
    if (files && files->logSuffix().empty())
        checkpointOnClose(locked->connection(), true);
    auto witness = folder->openRegular(std::string(nameOf(path)));
    BINDERY_TRY(witness);
    locked->m_witness = std::move(*witness);
    BINDERY_TRY(locked->confirm());
    return locked;
}

LockedDatabase::LockedDatabase(std::string path, std::unique_ptr<Database> connection)
    : m_path(std::move(path))
    , m_connection(std::move(connection))
    , m_loan(m_path, *m_connection)
{
}

LockedDatabase::~LockedDatabase()
{
    // Without the lock, a log beside the file may be somebody else's.
    if (m_witness && !confirm())
        checkpointOnClose(*m_connection, false);
}

Result<> LockedDatabase::takeError() const
{
    return sqlite::takeError(*m_connection, m_path);
}

Result<> LockedDatabase::confirm() const
{
    const auto held = statusAt(m_witness.get(), {}, m_path);
    const auto named = statusAt(AT_FDCWD, m_path, m_path);
    BINDERY_TRY(held);
    if (!named && !named.error().leadsNowhere())
        return std::unexpected(named.error());
    if (!named || named->inode != held->inode)
        return failure(m_path, Tr::tr("It was replaced or removed while Bindery had it locked"), ENOLCK);
    // Unlike F_GETLK, this sees the locks of our own process too.
    flock wanted{.l_type = F_RDLCK, .l_whence = SEEK_SET};
    if (::fcntl(m_witness.get(), F_OFD_GETLK, &wanted) == 0 && (wanted.l_type != F_WRLCK || wanted.l_pid != ::getpid()))
        return failure(m_path, Tr::tr("Bindery's lock on it was lost"), ENOLCK);
    return {};
}

Result<> LockedDatabase::checkpoint() const
{
    const bool wasBlocked = m_connection->integer("PRAGMA wal_checkpoint(TRUNCATE)") != 0;
    BINDERY_TRY(takeError());
    if (wasBlocked)
        return failure(m_path, Tr::tr("Its log could not be written into it, because it is in use"), EBUSY);
    checkpointOnClose(*m_connection, true);
    return takeError();
}

} // namespace bindery
