#include "repair/execute/DatabaseSteps.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "repair/disk/LockedDatabase.h"
#include "repair/execute/StoreLock.h"
#include "repair/journal/DatabaseEdit.h"
#include "repair/journal/Journal.h"
#include "repair/journal/UndoRows.h"

namespace bindery {
namespace {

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

Result<ContentHash> currentFingerprint(const StoreLock& lock, const Step& step)
{
    const auto locked = lock.database();
    BINDERY_TRY(locked);
    BINDERY_TRY(lock.confirm());
    const auto current = fingerprintFor(step, (*locked)->connection());
    BINDERY_TRY((*locked)->takeError());
    return current;
}

Result<bool> isAsPlanned(const StoreLock& lock, const Step& step)
{
    const auto current = currentFingerprint(lock, step);
    BINDERY_TRY(current);
    return *current == step.before;
}

/// The least room that an edit needs, for a database of `size` bytes of which `unused` are free pages.
std::uint64_t roomFor(const Step& step, std::uint64_t size, std::uint64_t unused)
{
    constexpr std::uint64_t fewPages = 65536;
    // Rows that are deleted go to the record and to SQLite's journal.
    const auto deleted = step.bytes - std::min(step.bytes, unused);
    const auto forRows = step.onlyCompacts() ? 0 : fewPages + (2 * deleted);
    // A vacuum needs a second copy and a journal, each of what is left.
    const auto forVacuum = step.vacuums() ? deleted + (2 * (size - std::min(size, unused + deleted))) : 0;
    return (step.copiesDatabase() ? size : 0) + std::max(forRows, forVacuum);
}

bool hasGone(const Error& error)
{
    return error.isAbsent() || error.kind == Error::Kind::Damaged || error.number == EINVAL;
}

} // namespace

DatabaseSteps::DatabaseSteps(const StoreLock& lock, const WritableFolder& kept)
    : m_lock(lock)
    , m_kept(kept)
{
}

Result<> DatabaseSteps::checkRoom(const Step& step, std::uint64_t needed) const
{
    const auto free = m_kept.freeBytes();
    BINDERY_TRY(free);
    if (*free >= needed)
        return {};
    return failure(step.path,
                   (step.vacuums() ? Tr::tr("Compacting it needs %1 of free space, and the disk has %2")
                                   : Tr::tr("Backing it up needs %1 of free space, and the disk has %2"))
                       .arg(sizeText(needed), sizeText(*free)),
                   ENOSPC);
}

Result<> DatabaseSteps::prepareEdit(Step& step, const sqlite::RawFiles& files, const Progress& progress) const
{
    std::uint64_t size = 0;
    std::uint64_t unused = 0;
    BINDERY_TRY(sqlite::ForeignDatabase(joinPath(m_lock.root().path(), step.path)).read(progress, [&](Database& open) {
        size = sqlite::sizeOf(open);
        unused = static_cast<std::uint64_t>(open.integer("PRAGMA freelist_count") * open.integer("PRAGMA page_size"));
        if (!step.copiesDatabase())
            step.before = fingerprintFor(step, open);
    }));
    step.get<EditDatabase>().backup.keptBytes = step.copiesDatabase() ? size : 0;
    // A write-ahead log is settled first, which leaves its room to the edit.
    const auto onDisk = files.database.size + (files.hasHotJournal || step.copiesDatabase() ? 0 : files.logBytes());
    const auto needed = roomFor(step, size, unused);
    return checkRoom(step, needed - std::min(needed, onDisk - std::min(onDisk, size)));
}

Result<> DatabaseSteps::prepare(std::size_t index, Step& step, const Progress& progress) const
{
    const auto original = joinPath(m_lock.root().path(), step.path);
    const auto files = sqlite::RawFiles::of(original);
    BINDERY_TRY(files);
    BINDERY_TRY(step.is<ReplayLog>() ? checkRoom(step, step.get<ReplayLog>().backup.keptBytes)
                                     : prepareEdit(step, *files, progress));
    if (!step.copiesDatabase())
        return {};
    const auto owner = m_kept.attributes();
    BINDERY_TRY(owner);
    const auto slot = Journal::copySlot(index);
    if (step.is<ReplayLog>()) {
        for (const auto suffix : std::set{std::string_view(), files->logSuffix()})
            BINDERY_TRY(m_kept.writeFrom(
                slot + std::string(suffix),
                [&](const Sink& sink) { return sqlite::streamFile(original, suffix, progress, sink); },
                owner->withMode(0600)));
        return {};
    }
    BINDERY_TRY(m_kept.writeBy(
        slot, [&](const std::string& copy) { return backUp(original, copy, progress); }, owner->withMode(0600)));
    // The fingerprint is taken from the backup, so the comparison before the edit also proves that the backup is whole.
    const auto fingerprint = fingerprintAt(joinPath(m_kept.path(), slot), progress);
    BINDERY_TRY(fingerprint);
    step.before = *fingerprint;
    return {};
}

Result<bool> DatabaseSteps::replay(const StoreLock& lock, const Step& step)
{
    // Taking the lock has already rolled back a journal.
    if (auto holds = isAsPlanned(lock, step); holds != true)
        return holds;
    BINDERY_TRY(lock.database().value()->checkpoint());
    return isAsPlanned(lock, step);
}

Result<bool> DatabaseSteps::edit(std::size_t index, Step& step, const std::function<Result<>()>& save) const
{
    const auto locked = m_lock.database();
    BINDERY_TRY(locked);
    BINDERY_TRY(m_lock.confirm());
    const auto keep = [&](const Producer& produce) -> Result<> {
        const auto owner = m_kept.attributes();
        BINDERY_TRY(owner);
        BINDERY_TRY(m_kept.writeFrom(Journal::copySlot(index), produce, owner->withMode(0600)));
        // The old rows must be durable before the record says that they may be needed.
        return m_kept.sync();
    };
    const auto beforeCommit = [&]() -> Result<> {
        if (step.after())
            BINDERY_TRY(save());
        return m_lock.confirm();
    };
    const auto path = joinPath(m_lock.root().path(), step.path);
    if (auto done = DatabaseEdit{keep, beforeCommit}.run((*locked)->connection(), path, step); done != true)
        return done;
    if (step.vacuums())
        step.bytes = static_cast<std::uint64_t>(std::max<std::int64_t>(-step.get<EditDatabase>().backup.growth, 0));
    BINDERY_TRY(m_lock.confirm());
    BINDERY_TRY((*locked)->checkpoint());
    return true;
}

Result<DatabaseSteps::Standing> DatabaseSteps::standingOf(const Step& step) const
{
    if (!step.after())
        return Standing::AsFound;
    const auto current = currentFingerprint(m_lock, step);
    if (!current && hasGone(current.error()))
        return Standing::MovedOn;
    BINDERY_TRY(current);
    if (*current == step.after())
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
    auto reverted = step.copiesDatabase() ? restoreCopy(index, step) : restoreRows(index, step);
    if (reverted == Reverted::Restored)
        BINDERY_TRY(m_lock.database().value()->checkpoint());
    return reverted;
}

Result<Reverted> DatabaseSteps::restoreCopy(std::size_t index, const Step& step) const
{
    const auto& locked = *m_lock.database().value();
    const Progress uninterrupted;
    bool isWhole = false;
    const auto read = sqlite::ForeignDatabase(joinPath(m_kept.path(), Journal::copySlot(index)))
                          .read(uninterrupted, [&](Database& backup) {
                              isWhole = sqlite::fingerprintOf(backup) == step.before;
                              if (isWhole)
                                  sqlite::copyPages(backup, locked.connection(), uninterrupted);
                          });
    BINDERY_TRY(locked.takeError());
    if (read ? !isWhole : hasGone(read.error()))
        return Reverted::Gone;
    BINDERY_TRY(read);
    return Reverted::Restored;
}

Result<Reverted> DatabaseSteps::restoreRows(std::size_t index, const Step& step) const
{
    const auto& locked = *m_lock.database().value();
    auto& database = locked.connection();
    auto file = m_kept.openRegular(Journal::copySlot(index));
    const auto rows = file ? UndoRows::open(std::move(*file), step.path) : std::unexpected(file.error());
    if (!rows && hasGone(rows.error()))
        return Reverted::Gone;
    BINDERY_TRY(rows);
    // The fingerprints leave a search index out, so they cannot tell whether an edit of only that is in effect.
    const bool isUntouched = step.before == step.after() && rows->isAppliedIn(sqlite::TableSums::of(database));
    BINDERY_TRY(locked.takeError());
    if (isUntouched)
        return Reverted::Untouched;

    bool fits = true;
    const auto done = inTransaction(database, joinPath(m_lock.root().path(), step.path), [&]() -> Result<> {
        auto applied = rows->applyTo(database);
        const auto sums = applied ? sqlite::TableSums::of(database) : sqlite::TableSums();
        if (applied && database.status()
            && (sums.fingerprint(step.get<EditDatabase>().ignoredTables) != step.before || !rows->isAppliedIn(sums)))
            applied = failure(step.path, Tr::tr("Its backup was purged or is damaged"), Error::Kind::Damaged);
        fits = applied || applied.error().kind != Error::Kind::Damaged;
        BINDERY_TRY(applied);
        return m_lock.confirm();
    });
    // FTS5 must forget what it remembers of an index that was replaced behind its back.
    database.execute("PRAGMA writable_schema = RESET");
    BINDERY_TRY(locked.takeError());
    if (!fits)
        return Reverted::Gone;
    BINDERY_TRY(done);
    return Reverted::Restored;
}

Result<> DatabaseSteps::purge(std::size_t index) const
{
    for (const auto suffix : {std::string_view(), sqlite::walSuffix, sqlite::journalSuffix}) {
        if (auto removed = m_kept.remove(Journal::copySlot(index) + std::string(suffix));
            !removed && !removed.error().isAbsent())
            return removed;
    }
    return {};
}

} // namespace bindery
