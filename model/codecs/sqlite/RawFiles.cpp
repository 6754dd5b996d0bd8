#include "model/codecs/sqlite/RawFiles.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Database.h"
#include "model/io/Paths.h"

#include <QtEndian>

#include <sqlite3.h>

namespace bindery::sqlite {
namespace {

using namespace std::string_view_literals;

constexpr auto databaseMagic = "SQLite format 3\0"sv;
constexpr auto journalMagic = "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7"sv;
constexpr auto walMagic = "\x37\x7F\x06"sv;
constexpr std::size_t headerBytes = 100;

/// SQLite puts off closing its descriptor for as long as another connection has a lock.
class Handle
{
public:
    static Result<Handle> open(const std::string& path)
    {
        auto database = Database::openUntrusted(path, "mode=ro&immutable=1");
        BINDERY_TRY(database);
        Handle handle;
        handle.m_database = std::move(*database);
        sqlite3_file_control(handle.m_database->handle(), "main", SQLITE_FCNTL_FILE_POINTER,
                             static_cast<void*>(&handle.m_file));
        if (handle.m_file == nullptr || handle.m_file->pMethods == nullptr)
            return std::unexpected(Error::system(EIO, path));
        return handle;
    }

    bool read(std::string& bytes, std::uint64_t offset) const
    {
        return m_file->pMethods->xRead(m_file, bytes.data(), static_cast<int>(bytes.size()),
                                       static_cast<sqlite3_int64>(offset))
               == SQLITE_OK;
    }

    bool hasWriter() const
    {
        int isReserved = 0;
        return m_file->pMethods->xCheckReservedLock(m_file, &isReserved) == SQLITE_OK && isReserved != 0;
    }

private:
    std::unique_ptr<Database> m_database;
    sqlite3_file* m_file = nullptr;
};

Result<std::optional<FileStatus>> companion(const ReadOnlyTree& folder, const std::string& name)
{
    const auto status = folder.status(name);
    if (!status && status.error().isAbsent())
        return std::nullopt;
    BINDERY_TRY(status);
    if (status->kind != FileKind::Regular)
        return failure(name, Tr::tr("It is a link, a folder or a device, not a regular file"), EINVAL);
    return *status;
}

/// A finished transaction may leave its journal behind, with the start zeroed.
Result<bool> holdsTransaction(const ReadOnlyTree& folder, const std::string& name, std::uint64_t size)
{
    const auto file = folder.openFile(name);
    if (!file && file.error().isAbsent())
        return false;
    BINDERY_TRY(file);
    std::string bytes(journalMagic.size(), '\0');
    if (size < bytes.size())
        return false;
    if (!readAt(file->get(), bytes, 0))
        return std::unexpected(Error::system(EIO, name));
    if (bytes.front() == '\0')
        return false;
    // Such a journal names another file by any path, which SQLite would delete after rolling back.
    if (size > bytes.size() && readAt(file->get(), bytes, size - bytes.size()) && bytes == journalMagic)
        return failure(name, Tr::tr("It belongs to a transaction over several databases, which Bindery leaves alone"));
    return true;
}

Result<bool> isTornWal(const ReadOnlyTree& folder, const std::string& name)
{
    constexpr std::size_t walHeaderBytes = 32;
    const auto start = folder.readStart(name, walHeaderBytes + 1);
    if (!start && start.error().isAbsent())
        return false;
    BINDERY_TRY(start);
    return !start->empty() && (start->size() <= walHeaderBytes || !start->starts_with(walMagic));
}

std::uint64_t promisedBytesIn(const std::string& header)
{
    const auto field = [&](std::size_t offset) { return qFromBigEndian<std::uint32_t>(&header[offset]); };
    const std::uint64_t pageSize = qFromBigEndian<std::uint16_t>(&header[16]);
    // The page count is valid only if these two counters agree.
    return field(24) == field(92) ? field(28) * (pageSize == 1 ? 65536 : pageSize) : 0;
}

} // namespace

Result<RawFiles> RawFiles::of(const std::string& path)
{
    const auto folder = ReadOnlyTree::open(std::string(parentOf(path)));
    BINDERY_TRY(folder);
    const std::string name(nameOf(path));
    const auto database = companion(*folder, name);
    const auto wal = companion(*folder, name + std::string(walSuffix));
    const auto journal = companion(*folder, name + std::string(journalSuffix));
    const auto sharedMemory = companion(*folder, name + std::string(sharedMemorySuffix));
    for (const auto* file : {&database, &wal, &journal, &sharedMemory})
        BINDERY_TRY(*file);
    if (!*database)
        return std::unexpected(Error::system(ENOENT, path));
    RawFiles files{**database, *wal, *journal, sharedMemory->has_value()};
    if (files.database.size == 0)
        return failure(path, Tr::tr("It is an empty file"), Error::Kind::Damaged);

    const auto handle = Handle::open(path);
    BINDERY_TRY(handle);
    if (files.journal && !handle->hasWriter()) {
        const auto isHot = holdsTransaction(*folder, name + std::string(journalSuffix), files.journal->size);
        BINDERY_TRY(isHot);
        files.hasHotJournal = *isHot;
    }
    const auto isTorn = files.wal ? isTornWal(*folder, name + std::string(walSuffix)) : false;
    BINDERY_TRY(isTorn);
    files.hasTornWal = *isTorn;
    std::string header(std::min<std::uint64_t>(headerBytes, files.database.size), '\0');
    if (!handle->read(header, 0))
        return std::unexpected(Error::system(EIO, path));
    if (!databaseMagic.starts_with(std::string_view(header).substr(0, databaseMagic.size())) && !files.hasHotJournal)
        return failure(path, Tr::tr("It is encrypted, or is not a SQLite database"), Error::Kind::Damaged);
    if (header.size() < headerBytes)
        return failure(path, Tr::tr("It is cut short, within its header"), Error::Kind::Damaged);
    files.isInWalMode = header[19] == 2;
    files.promisedBytes = promisedBytesIn(header);
    return files;
}

std::string_view RawFiles::logSuffix() const
{
    if (hasHotJournal)
        return journalSuffix;
    return wal && wal->size > 0 ? walSuffix : "";
}

std::uint64_t RawFiles::logBytes() const
{
    return (hasHotJournal ? journal : wal).value_or(FileStatus()).size;
}

bool isDatabase(const std::string& path)
{
    const auto folder = ReadOnlyTree::open(std::string(parentOf(path)));
    if (!folder || !folder->has(nameOf(path), FileKind::Regular))
        return false;
    const auto handle = Handle::open(path);
    std::string start(databaseMagic.size(), '\0');
    return handle && handle->read(start, 0) && start == databaseMagic;
}

bool hasDatabaseName(std::string_view name)
{
    return name.ends_with(".db") || name.ends_with(".sqlite") || name.ends_with(".sqlite3");
}

Result<> streamFile(const std::string& path, std::string_view suffix, const Progress& progress, const Sink& sink)
{
    // SQLite reads at most this much at a time.
    constexpr std::uint64_t pieceBytes = 65536;
    const auto folder = ReadOnlyTree::open(std::string(parentOf(path)));
    BINDERY_TRY(folder);
    const auto name = std::string(nameOf(path)) + std::string(suffix);
    const auto status = folder->status(name);
    BINDERY_TRY(status);
    const auto handle = suffix.empty() ? Handle::open(path) : Handle();
    BINDERY_TRY(handle);
    const auto file = suffix.empty() ? Descriptor() : folder->openFile(name);
    BINDERY_TRY(file);
    std::string piece;
    for (std::uint64_t offset = 0; offset < status->size; offset += piece.size()) {
        if (progress.cancelled())
            return cancelledReading();
        piece.resize(std::min(pieceBytes, status->size - offset));
        if (!(suffix.empty() ? handle->read(piece, offset) : readAt(file->get(), piece, offset)))
            return failure(name, Tr::tr("It could not be read to its end"), EAGAIN);
        BINDERY_TRY(sink(piece));
    }
    return {};
}

} // namespace bindery::sqlite
