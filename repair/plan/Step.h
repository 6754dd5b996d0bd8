#pragma once

#include "model/io/Access.h"
#include "model/io/Hash.h"
#include "model/versions/TextDiff.h"

#include <QString>

#include <set>

namespace bindery {

struct FolderStamp;

/// SQL that a planner wrote. Whatever comes from a store is a value or a quoted name.
struct Query {
    std::string sql;
    /// One statement runs once for each of these, as sqlite::encodeRow() makes them. Without any, `sql` is a script.
    std::vector<std::string> rows;
};

/// One atomic change to one file.
struct Step {
    enum class Kind : std::uint8_t {
        Write,     ///< Replace the file, or create it if `before` is unset.
        SetAside,  ///< Move the file or folder into quarantine.
        Keep,      ///< Copy the file into quarantine, before any other step runs.
        ClearLock, ///< Move a stale or wedged lock into quarantine. `before` is its fingerprint.
        Replay,    ///< Let SQLite apply a log or roll back a journal. `before` is the fingerprint of the rows to be.
        Database,  ///< Run one transaction. The Executor fills in `before` and `after`, as fingerprints of the rows.
    };

    Kind kind = Kind::Write;
    std::string path;
    /// What the file must still hold when the step runs.
    std::optional<ContentHash> before;
    std::optional<ContentHash> after;
    /// The size of what is written, set aside, replayed or compacted away.
    std::uint64_t bytes = 0;
    /// Nothing refers to it, so a purge that the user confirmed may delete it at once.
    bool provenOrphan = false;
    /// What is set aside is a folder of this many files, and `before` is its FolderStamp.
    bool isFolder = false;
    std::size_t files = 1;
    /// Of `bytes` that are set aside, those that another hard link keeps on the disk. It is not kept in the journal.
    std::uint64_t sharedBytes = 0;
    /// For a file that is created: how many of the folders above it are new too. The Executor fills it in.
    std::size_t newFolders = 0;

    // Only for a write or a copy, and not kept in the journal.
    std::string oldContent;
    std::string newContent;
    /// The mode of a file that is created, before the umask.
    unsigned newMode = 0644;
    /// Who could read a file that is restored, if that is known. It takes the place of `newMode`, and narrows the mode
    /// of a file that is replaced.
    std::optional<Access> access;
    /// The same for each folder that must be made for it, outermost first. One that is not known is private.
    std::vector<std::optional<Access>> newFolderAccess;
    /// The KSyntaxHighlighting definition for a preview, if there is one.
    QString language;
    /// Turns either content into text for a preview, where the file is not text as it stands.
    std::string (*readable)(std::string_view content) = nullptr;

    // Only for a database, and not kept in the journal.
    std::vector<Query> queries;
    /// Compact it after the transaction.
    bool vacuums = false;
    /// Runs before that, and may only merge a search index. Nothing is kept of what it changes.
    std::vector<Query> upkeep;

    // For a database or its log. The journal keeps the first two.
    /// The whole database is copied first. Otherwise an edit keeps the rows that it changes, and a replay nothing.
    bool copiesDatabase = false;
    /// The tables that `before` and `after` leave out.
    std::set<std::string> ignoredTables;
    /// A purge that the user confirmed deletes what it keeps.
    bool goesWithPurge = false;
    /// What it adds to the size of the database and its log, and the size of what it keeps. For an edit, these are
    /// known once it has run.
    std::int64_t growth = 0;
    std::uint64_t keptBytes = 0;

    static Step write(std::string path, std::optional<std::string> oldContent, std::string newContent);
    static Step setAside(std::string path, ContentHash hash, std::uint64_t bytes, bool provenOrphan);
    static Step setAside(std::string path, const FolderStamp& stamp, bool provenOrphan);
    static Step keep(std::string path, std::string content);
    static Step clearLock(std::string path, ContentHash fingerprint, std::uint64_t bytes);
    static Step database(std::string path, std::vector<Query> queries);
    bool onlyCompacts() const { return kind == Kind::Database && vacuums && queries.empty(); }
    /// Undo reverts it. It does not put back a lock, nor what changed no row: a log's replay or a compaction.
    bool changesData() const;
    /// The space that it gives back, once what it keeps has been purged. A compaction often frees more.
    std::uint64_t reclaimedBytes() const;
    bool reclaims() const { return kind == Kind::SetAside || reclaimedBytes() > 0; }
    bool isPurgedOnRequest() const { return provenOrphan || goesWithPurge; }
    /// It sets aside a folder that belongs with the rows of a database.
    bool movesLiveFolder() const { return isFolder && !provenOrphan; }
    /// "replace", "create", "set-aside", "set-aside-folder", "keep", "clear-lock", "replay-log" or "edit-database".
    QString action() const;
    QString describe() const;
    /// For a write, the old content beside the new.
    std::vector<AlignedRow> rows() const;
};

} // namespace bindery
