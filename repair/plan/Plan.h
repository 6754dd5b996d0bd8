#pragma once

#include "model/io/Access.h"
#include "model/io/Hash.h"
#include "model/store/Finding.h"
#include "model/store/Gate.h"
#include "model/versions/TextDiff.h"

#include <QStringList>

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

struct Refusal {
    std::string code;
    QString message;
};

/// One thing that a user can take or leave.
struct Repair {
    struct Option {
        std::string id;
        QString label;
    };

    /// "code:path", the same from one scan to the next.
    std::string id;
    RepairClass repairClass = RepairClass::Safe;
    QString title;
    /// What it does, loses or invents; for a refused repair, the reason and what would lift it.
    QStringList details;
    /// The findings that must be gone afterwards, as indexes into Inspection::findings.
    std::vector<std::size_t> answers;
    /// The findings that it helps with and does not cure.
    std::vector<std::size_t> concerns;
    /// The identities of errors that may show afterwards, for damage that is there already.
    std::vector<std::string> mayUncover;
    /// The finding codes that select it.
    std::set<std::string_view> codes;

    std::vector<Option> options;
    /// Set if the option is any text that the user gives. The first of `options` is then a suggestion.
    QString freeOptionLabel;
    /// Choosing the repair without an option takes the first.
    bool hasDefaultOption = false;
    /// The option that `steps` were planned for.
    std::string option;

    bool selected = false;
    std::vector<Step> steps;
    /// The steps were worked out from every item, so a change to any item outdates them.
    bool dependsOnAllItems = false;
    std::vector<Loss> losses;
    /// The items that the user had deleted and that it would bring back, each by an id that no other item has.
    std::vector<std::string> returning;
    /// The items that it would leave incomplete, without losing anything.
    std::vector<Loss> partial;

    void refuse(const QString& reason);
    bool clearsLock() const;
    /// It clears a lock or replays a log, and until then nothing else can be changed.
    bool clearsTheWay() const;
};

/// What the user asked for. By default that is every safe repair and no choice.
struct Selection {
    /// A name is a finding code or a repair id.
    struct Choice {
        std::string name;
        std::string option;
    };

    /// If not empty, the only safe repairs to take.
    std::set<std::string> only;
    /// Repair ids.
    std::set<std::string> skipped;
    std::vector<Choice> chosen;
    /// If set, the plan makes this version the live one and does nothing else.
    std::string version;
    /// If not empty, only these items of that version are restored, by id or key.
    std::set<std::string> items;
    /// Only the items of that version that the store has lost, or that have stopped parsing.
    bool onlyMissing = false;

    /// Sets `selected` and `option`. A planner calls it once the class, codes and options are known.
    void decide(Repair& repair) const;
    static bool names(std::string_view name, const Repair& repair);
};

/// What applying a plan would do to the disk: see forecastOf().
struct Forecast {
    /// By how many bytes the store and its records would grow. Freed space is negative.
    std::int64_t change = 0;
    std::int64_t changeWithPurge = 0;
    /// False if the figures are estimates, and then a note says why.
    bool isMeasured = true;
    /// Among them is for how long the edit of a database can be undone.
    QStringList notes;
};

/// Every repair on offer, and which are selected. Plain data: making one changes nothing.
struct Plan {
    /// In the order of execution. The owner can open the store after any prefix of their steps.
    std::vector<Repair> repairs;
    /// The number of an interrupted repair. Settling it, and clearing the way to that end, is then all that the plan
    /// does.
    std::optional<int> settles;
    /// What stops the whole plan.
    std::vector<Refusal> blockers;
    /// What else the user should know before applying it.
    QStringList notes;
    std::string digest;
    /// The tables that the owner writes to whenever it starts, and that no other row depends on.
    std::set<std::string> startupTables;
    /// Only a preview has one.
    std::optional<Forecast> forecast;

    std::vector<const Step*> steps() const;
    std::vector<Loss> losses() const;
    std::vector<std::string> returning() const;
    std::vector<Loss> partial() const;
    bool isEmpty() const { return !settles && steps().empty(); }
    /// The warnings and errors among the findings that the selected repairs answer.
    std::size_t countAnswered(const std::vector<Finding>& findings) const;
    std::size_t countOf(RepairClass repairClass) const;
    /// The size of the steps that a confirmed purge would delete at once, unless there are none.
    std::optional<std::uint64_t> orphanBytes() const;
    /// It deletes rows to free their space, so a confirmed purge does not keep the edit's old rows.
    bool purgeDeletesRows() const;
    /// Whether a confirmed purge would delete anything.
    bool offersPurge() const;
    /// It has steps, and all of them set proven orphans aside.
    bool onlyReclaims() const;
    /// Whether any repair on offer, selected or not, clears a lock.
    bool canClearLock() const;
};

} // namespace bindery
