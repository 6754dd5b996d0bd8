#pragma once

#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/store/Inspection.h"

#include <array>

namespace bindery::sqlite {

/// What can be wrong with any SQLite file. The codes are a stable interface.
namespace kinds {
// clang-format off
inline constexpr FindingKind damaged{"sqlite.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n database(s) fail SQLite's integrity check")};
inline constexpr FindingKind leftoverLog{"sqlite.log.leftover", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n log(s) were never written into the database")};
inline constexpr FindingKind hotJournal{"sqlite.journal.hot", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n unfinished write(s) must be rolled back")};
inline constexpr FindingKind freePages{"sqlite.free-pages", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n database(s) hold much unused space")};
// clang-format on
inline constexpr std::array all{&damaged, &leftoverLog, &hotJournal, &freePages};
} // namespace kinds

/// The state of a database as a file, whatever its tables mean.
struct Health {
    /// From the store's root.
    std::string path;
    RawFiles files;
    /// Its owner has it open, so a log is no leftover.
    bool isInUse = false;
    std::uint64_t pageSize = 0;
    std::uint64_t pages = 0;
    std::uint64_t freePages = 0;
    /// What SQLite's integrity check said, if not "ok".
    QStringList faults;
    /// Whether a search index contradicts itself. From 3.44 the integrity check tells, and before only
    /// checkSearchIndex().
    std::optional<bool> hasSearchFault;
    /// Set where there is a log to replay: what the database must hold afterwards.
    std::optional<ContentHash> fingerprint;
    /// As findRenumberedTable().
    std::string renumberedTable;

    std::uint64_t freeBytes() const { return freePages * pageSize; }
    bool hasLeftoverLog() const { return !isInUse && !files.logSuffix().empty(); }
    /// What settling a leftover log adds to the size of the database and its log together. It is negative as a rule.
    std::int64_t growthBySettling() const;
    /// What settling a leftover write-ahead log frees. A hot journal is damage, and does not count.
    std::uint64_t spareLogBytes() const;
    /// Why nothing may be written to it, or "".
    QString whyReadOnly() const;

    /// These two belong in the same read as the store's own checks. The second takes long.
    void measure(Database& database);
    void checkIntegrity(Database& database);
    /// FTS5's own check. It counts as a write, so it runs on a copy of the whole database.
    Result<> checkSearchIndex(Database& database, const std::string& table, const Progress& progress);
    /// Adds findings, figures and the free space. `cure` is the remedy for a damaged database.
    void report(Inspection& inspection, const QString& cure) const;
    /// The database and its companions, without the free space and spareLogBytes().
    std::uint64_t usedBytes() const;
};

} // namespace bindery::sqlite
