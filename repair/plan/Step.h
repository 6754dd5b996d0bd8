#pragma once

#include "model/io/Access.h"
#include "model/io/Error.h"
#include "model/io/Hash.h"
#include "model/versions/TextDiff.h"

#include <QString>

#include <set>
#include <variant>

namespace bindery {

struct FileStatus;
struct FolderStamp;

/// SQL that a planner wrote. Whatever comes from a store is a value or a quoted name.
struct Query {
    std::string sql;
    /// One statement runs once for each of these, as sqlite::encodeRow() makes them. Without any, `sql` is a script.
    std::vector<std::string> rows;
};

/// Gives a file's content to the sink, piece by piece, and stops at the sink's first failure.
using Producer = std::function<Result<>(const Sink&)>;

/// Replaces a file, or creates it if the step has no `before`.
struct WriteFile {
    /// Both versions, in memory. They are empty in a step that was read from the journal.
    struct Held {
        std::string oldBytes;
        std::string newBytes;
    };
    /// Neither version is ever in memory: see streamedWrite().
    struct Streamed {
        Producer produce;
        /// What a preview shows in place of a diff.
        QString summary;
    };

    ContentHash after;
    std::variant<Held, Streamed> content;
    /// Set if the content has the time at which it was planned: the hash of all the rest, for the digest of the plan.
    std::optional<ContentHash> timeless;
    /// The mode of a file that is created, before the umask.
    unsigned newMode = 0644;
    /// Who could read a file that is restored, if that is known. It takes the place of `newMode`, and narrows the mode
    /// of a file that is replaced.
    std::optional<Access> access;
    /// The same for each folder that must be made for it, outermost first. One that is not known is private.
    std::vector<std::optional<Access>> newFolderAccess;
    /// How many of the folders above a created file are new too. The Executor fills it in.
    std::size_t newFolders = 0;
    /// Set if the new content has all that is of use in the old, which has this size. A purge that the user confirmed
    /// then deletes the backup. The journal does not keep it.
    std::optional<std::uint64_t> spareBytes;
    /// The KSyntaxHighlighting definition for a preview, if there is one.
    QString language;
    /// Turns either content into text for a preview, where the file is not text as it stands.
    std::string (*readable)(std::string_view content) = nullptr;

    /// Null for a streamed write.
    const Held* held() const { return std::get_if<Held>(&content); }
    /// Gives the new content to `sink`, whether it is held or streamed.
    Result<> produce(const Sink& sink) const;
};

/// Moves a file or folder into quarantine. For a folder, `before` is the hash of its FolderStamp.
struct SetAside {
    /// Nothing refers to it, so a purge that the user confirmed may delete it at once.
    bool provenOrphan = false;
    bool isFolder = false;
    /// The folder fits only the rows that the database had before this repair, so it comes back only with them.
    bool needsOldRows = false;
    /// A folder holds subfolders or links.
    bool isNested = false;
    /// How many files it is, at any depth.
    std::size_t files = 1;
    /// Of the step's `bytes`, those that another hard link keeps on the disk. The journal does not keep it.
    std::uint64_t sharedBytes = 0;
    /// Its owner never writes to a file twice, so `before` is stampOf() the file, and gigabytes need not be read.
    bool isStamped = false;
};

/// Copies a file into quarantine, before any other step runs.
struct Keep {
    std::string content;
};

/// Moves a stale or wedged lock into quarantine. `before` is its fingerprint.
struct ClearLock {
};

/// What a step that goes through SQLite keeps, and what it does to the disk.
struct DatabaseBackup {
    /// The whole database is copied first. Otherwise an edit keeps the rows that it changes, and a replay nothing.
    bool copiesDatabase = false;
    /// A purge that the user confirmed deletes what the step keeps.
    bool goesWithPurge = false;
    /// What the step adds to the size of the database and its log, and the size of what it keeps. For an edit, these
    /// are known once it has run.
    std::int64_t growth = 0;
    std::uint64_t keptBytes = 0;
};

/// Lets SQLite apply a log or roll back a journal. `before` is the fingerprint of the rows that must result.
struct ReplayLog {
    DatabaseBackup backup;
};

/// Runs one transaction. The Executor fills in `before` and `after`, as fingerprints of the rows.
struct EditDatabase {
    std::vector<Query> queries;
    /// Compact the database after the transaction.
    bool vacuums = false;
    /// Runs before the compaction, and may only merge a search index. Nothing is kept of what it changes.
    std::vector<Query> upkeep;
    std::optional<ContentHash> after;
    /// The tables that `before` and `after` leave out.
    std::set<std::string> ignoredTables;
    DatabaseBackup backup;

    bool onlyCompacts() const { return vacuums && queries.empty(); }
};

/// A group is a run of members that ends with its keystone, the file without which the owner refuses to load.
enum class Grouping : std::uint8_t { Alone, Member, Keystone };

/// What the steps after a step need of it. Without a group, the owner's view then changes with one step alone.
enum class Order : std::uint8_t {
    Free,
    /// They run only if it has, and it goes back only once all of them have.
    Prerequisite,
    /// A prerequisite that makes or takes back the owner's newest commit: see HasCommits.
    Commit,
};

/// One atomic change to one file.
struct Step {
    std::variant<WriteFile, SetAside, Keep, ClearLock, ReplayLog, EditDatabase> operation;
    std::string path;
    /// What the file must still hold when the step runs.
    std::optional<ContentHash> before;
    /// The size of what is written, set aside, replayed or compacted away.
    std::uint64_t bytes = 0;
    /// asGroup() sets it.
    Grouping grouping = Grouping::Alone;
    Order order = Order::Free;

    static Step write(std::string path, std::optional<std::string> oldContent, std::string newContent);
    static Step setAside(std::string path, ContentHash hash, std::uint64_t bytes, bool provenOrphan);
    static Step setAside(std::string path, const FolderStamp& stamp, bool provenOrphan);
    static Step setAsideStamped(std::string path, const FileStatus& status, bool provenOrphan);
    static Step keep(std::string path, std::string content);
    static Step clearLock(std::string path, ContentHash fingerprint, std::uint64_t bytes);
    static Step database(std::string path, std::vector<Query> queries);

    // clang-format off
    template <typename Operation> bool is() const { return std::holds_alternative<Operation>(operation); }
    /// Null for a step of another kind.
    template <typename Operation> const Operation* as() const { return std::get_if<Operation>(&operation); }
    template <typename Operation> Operation* as() { return std::get_if<Operation>(&operation); }
    /// For a step whose kind is known.
    template <typename Operation> const Operation& get() const { return std::get<Operation>(operation); }
    template <typename Operation> Operation& get() { return std::get<Operation>(operation); }
    // clang-format on

    /// The hash of what a write or an edit leaves.
    std::optional<ContentHash> after() const;
    /// Null unless the step goes through SQLite.
    const DatabaseBackup* databaseBackup() const;
    /// Undo reverts it. It does not put back a lock, nor what changed no row: a log's replay or a compaction.
    bool changesData() const;
    /// It is a keystone that only leaves the store while its group changes.
    bool comesBackUnchanged() const { return grouping == Grouping::Keystone && before == after(); }
    bool vacuums() const;
    bool onlyCompacts() const;
    bool copiesDatabase() const;
    bool isProvenOrphan() const;
    bool movesFolder() const;
    bool isStamped() const;
    /// As SetAside::needsOldRows.
    bool needsOldRows() const;
    /// How many files it touches.
    std::size_t files() const;
    /// The space that it gives back, once what it keeps has been purged. A compaction often frees more.
    std::uint64_t reclaimedBytes() const;
    bool reclaims() const { return is<SetAside>() || reclaimedBytes() > 0; }
    bool isPurgedOnRequest() const;
    /// "replace", "create", "set-aside", "set-aside-folder", "keep", "clear-lock", "replay-log" or "edit-database".
    QString action() const;
    /// All that decides what the step does, for the digest of a plan.
    std::string identity() const;
    QString describe() const;
    /// For a write that is held in memory, the old content beside the new.
    std::vector<AlignedRow> rows() const;
};

} // namespace bindery
