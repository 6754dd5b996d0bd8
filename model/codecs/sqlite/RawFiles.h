#pragma once

#include "model/io/Progress.h"
#include "model/io/ReadOnlyTree.h"

#include <optional>

// A SQLite database and its companions as plain files. Closing any ordinary descriptor on a database drops every lock
// that this process has on it, so its bytes are read only here, through SQLite's own handle.
namespace bindery::sqlite {

inline constexpr std::string_view walSuffix = "-wal";
inline constexpr std::string_view journalSuffix = "-journal";
inline constexpr std::string_view sharedMemorySuffix = "-shm";

/// What is on disk at one moment.
struct RawFiles {
    FileStatus database;
    std::optional<FileStatus> wal;
    std::optional<FileStatus> journal;
    bool hasSharedMemory = false;
    /// The `-wal` is not empty, and breaks off in or right after its header, or has none.
    bool hasTornWal = false;
    bool isInWalMode = false;
    /// A writer died, and its changes must be rolled back before anything can be read.
    bool hasHotJournal = false;
    /// The size that the header gives, or 0.
    std::uint64_t promisedBytes = 0;

    /// Fails, with the cause, for what is no SQLite database. `path` is absolute and has no links in it.
    static Result<RawFiles> of(const std::string& path);
    /// The suffix of the file that merely locking the database would replay, or "".
    std::string_view logSuffix() const;
    std::uint64_t logBytes() const;
    bool operator==(const RawFiles&) const = default;
};

/// Whether the file starts as a SQLite database does.
bool isDatabase(const std::string& path);
/// Whether the name ends as those of SQLite databases usually do.
bool hasDatabaseName(std::string_view name);

/// Hands over, piece by piece, the database itself or its companion with this suffix.
Result<> streamFile(const std::string& path, std::string_view suffix, const Progress& progress, const Sink& sink);

} // namespace bindery::sqlite
