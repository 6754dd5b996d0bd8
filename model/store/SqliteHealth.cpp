#include "model/store/SqliteHealth.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Tables.h"

#include <sqlite3.h>

namespace bindery::sqlite {

QString Health::whyReadOnly() const
{
    return faults.isEmpty() ? QString() : Tr::tr("The database is damaged, and writing to it could make that worse.");
}

void Health::measure(Database& database)
{
    pageSize = static_cast<std::uint64_t>(database.integer("PRAGMA page_size"));
    pages = static_cast<std::uint64_t>(database.integer("PRAGMA page_count"));
    freePages = std::min(pages, static_cast<std::uint64_t>(database.integer("PRAGMA freelist_count")));
    if (!database.status())
        return;
    renumberedTable = findRenumberedTable(database);
    // Damage is for the integrity check to report.
    if ((database.errorCode() & 0xFF) == SQLITE_CORRUPT)
        std::ignore = database.takeStatus();
}

void Health::checkIntegrity(Database& database)
{
    faults.clear();
    fingerprint.reset();
    if (!database.status())
        return;
    if (sqlite3_libversion_number() >= 3'044'000)
        hasSearchFault = false;
    for (auto rows = database.prepare("PRAGMA integrity_check(20)"); rows.next();) {
        for (const auto line : linesOf(rows.bytes(0))) {
            if (line.contains("inverted index for FTS5 table"))
                hasSearchFault = true;
            else if (line != "ok" && !line.starts_with("***"))
                faults << excerpt(line, 200);
        }
    }
    // What could be read before this is still worth showing.
    if ((database.errorCode() & 0xFF) == SQLITE_CORRUPT)
        faults << database.takeStatus().error().cause;
    if (faults.isEmpty() && hasLeftoverLog())
        fingerprint = fingerprintOf(database);
}

Result<> Health::checkSearchIndex(Database& database, const std::string& table, const Progress& progress)
{
    const auto copy = Database::temporary();
    copyPages(database, *copy, progress);
    if (const auto copied = takeError(*copy, path); !copied)
        return failure(path, Tr::tr("The deep check needs a temporary copy of it, and none could be made. %1")
                                 .arg(copied.error().cause));
    return runWatched(*copy, path, progress, [&](Database& open) {
        open.execute("INSERT INTO " + quotedName(table) + " (" + quotedName(table) + ") VALUES ('integrity-check')");
        hasSearchFault = (open.errorCode() & 0xFF) == SQLITE_CORRUPT;
        if (*hasSearchFault)
            std::ignore = open.takeStatus();
    });
}

std::int64_t Health::growthBySettling() const
{
    return static_cast<std::int64_t>(pages * pageSize)
           - static_cast<std::int64_t>(files.database.size + files.logBytes());
}

std::uint64_t Health::spareLogBytes() const
{
    const bool isSpare = hasLeftoverLog() && !files.hasHotJournal && growthBySettling() < 0;
    return isSpare ? static_cast<std::uint64_t>(-growthBySettling()) : 0;
}

std::uint64_t Health::usedBytes() const
{
    const auto all = files.database.size + files.logBytes();
    return all - std::min(all, freeBytes() + spareLogBytes());
}

void Health::report(Inspection& inspection, const QString& cure) const
{
    // Less than this is reused by the next few writes, and not worth a rewrite of the file.
    constexpr std::uint64_t fewPages = 32;
    constexpr std::uint64_t smallShare = 10;
    const auto add = [&](const FindingKind& kind, Severity severity, const QString& message, const QString& remedy) {
        inspection.findings.push_back({&kind, severity, path, {}, message, remedy});
    };
    if (!faults.isEmpty())
        add(kinds::damaged, Severity::Error,
            Tr::tr("SQLite finds %n fault(s) in the database, such as: %1.", nullptr, static_cast<int>(faults.size()))
                .arg(faults.first()),
            cure);
    if (hasLeftoverLog() && files.hasHotJournal)
        add(kinds::hotJournal, Severity::Warning,
            Tr::tr("A program died while it was writing. Its journal holds the pages as they were before, and Bindery "
                   "shows that state."),
            Tr::tr("Roll the write back. Never delete the journal."));
    else if (hasLeftoverLog())
        add(kinds::leftoverLog, Severity::Warning,
            Tr::tr("The latest changes are only in the write-ahead log (%1), and no program has the database open.")
                .arg(sizeText(files.logBytes())),
            Tr::tr("Write the log into the database. Never delete it, and never copy the database without it."));
    if (freePages >= fewPages && freePages * smallShare >= pages)
        add(kinds::freePages, Severity::Info,
            Tr::tr("%1 of the database's %2 is unused.").arg(sizeText(freeBytes()), sizeText(pages * pageSize)),
            Tr::tr("Compact the database."));
    inspection.statistics.push_back({"pages", Tr::tr("Pages", "of a database file"), pages});
    inspection.statistics.push_back({"freePages", Tr::tr("Unused pages"), freePages});
    if (freePages > 0)
        inspection.storage.push_back({StoragePart::Kind::Spare, Tr::tr("Unused pages"), 1, freeBytes(), {path}});
    if (spareLogBytes() > 0)
        inspection.storage.push_back(
            {StoragePart::Kind::Spare, Tr::tr("Leftover log"), 1, spareLogBytes(), {path + std::string(walSuffix)}});
}

} // namespace bindery::sqlite
