#include "model/history/Checkpoints.h"

#include "model/Tr.h"
#include "model/io/Database.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <mutex>

namespace bindery {
namespace {

using Blob = Database::Blob;

constexpr std::int64_t formatVersion = 1;

// A row of `entries` holds from checkpoint `since` up to, and not including, `until`. So an item that has not changed
// costs a new checkpoint nothing.
constexpr const char* schema = R"(
    CREATE TABLE stores (id INTEGER PRIMARY KEY, root BLOB NOT NULL, content BLOB NOT NULL, format TEXT NOT NULL,
        UNIQUE (root, content));
    CREATE TABLE checkpoints (store INTEGER NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL,
        automatic INTEGER NOT NULL, items INTEGER NOT NULL, bytes INTEGER NOT NULL, PRIMARY KEY (store, number));
    CREATE TABLE entries (store INTEGER NOT NULL, key BLOB NOT NULL, since INTEGER NOT NULL, until INTEGER,
        hash TEXT NOT NULL, bytes INTEGER NOT NULL, item INTEGER NOT NULL, PRIMARY KEY (store, key, since)) WITHOUT ROWID;
    CREATE TABLE blobs (hash TEXT PRIMARY KEY, content BLOB NOT NULL);
    PRAGMA user_version = 1;)";

std::int64_t asInteger(std::uint64_t number)
{
    return static_cast<std::int64_t>(number);
}

/// Null if there is no history and none is to be written. For writing, a transaction has begun.
Result<std::unique_ptr<Database>> openHistory(bool mayCreate, bool forWriting)
{
    auto database = Database::open(checkpointsPath(), mayCreate);
    if (!database && database.error().isAbsent() && !mayCreate)
        return nullptr;
    BINDERY_TRY(database);
    auto& file = **database;
    if (forWriting)
        file.execute("PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
    const auto version = file.integer("PRAGMA user_version");
    if (version > formatVersion)
        return failure(checkpointsPath(), Tr::tr("A newer Bindery wrote it, so this one leaves it alone"), ENOTSUP);
    if (version == 0 && mayCreate)
        file.execute(schema);
    BINDERY_TRY(file.status());
    return version == 0 && !mayCreate ? nullptr : std::move(*database);
}

/// 0 for a store that has no checkpoints.
std::int64_t idOf(Database& file, const Store& store)
{
    return file.integer("SELECT id FROM stores WHERE root = ? AND content = ?",
                        {Blob{store.root}, Blob{store.content}});
}

std::vector<Checkpoint> checkpointsOf(Database& file, std::int64_t store)
{
    std::vector<Checkpoint> all;
    auto rows =
        file.prepare("SELECT number, time, automatic, items, bytes FROM checkpoints WHERE store = ? ORDER BY number");
    for (rows.with({store}); rows.next();)
        all.push_back({rows.integer(0), QDateTime::fromMSecsSinceEpoch(rows.integer(1), Qt::UTC), rows.integer(2) != 0,
                       static_cast<std::size_t>(rows.integer(3)), static_cast<std::uint64_t>(rows.integer(4))});
    return all;
}

Edition entriesOf(Database& file, std::int64_t store, std::int64_t number)
{
    Edition edition;
    auto rows = file.prepare("SELECT key, hash, bytes, item FROM entries WHERE store = ?1 AND since <= ?2 AND (until "
                             "IS NULL OR until > ?2) ORDER BY key");
    for (rows.with({store, number}); rows.next();)
        edition.entries.push_back({std::string(rows.bytes(0)),
                                   ContentHash::fromHex(rows.bytes(1)).value_or(ContentHash()),
                                   static_cast<std::uint64_t>(rows.integer(2)), rows.integer(3) != 0});
    return edition;
}

/// Returns the number of entries that came, went or changed.
Result<std::size_t> writeEntries(Database& file, std::int64_t store, std::int64_t number, const Edition& edition,
                                 Progress& progress)
{
    const auto last = entriesOf(file, store, number);
    const auto has = [](const Edition& side, const Edition::Entry& entry) {
        const auto* found = side.find(entry.key);
        return found != nullptr && found->hash == entry.hash;
    };
    std::size_t changes = 0;
    auto close = file.prepare("UPDATE entries SET until = ? WHERE store = ? AND key = ? AND until IS NULL");
    for (const auto& entry : last.entries) {
        if (!has(edition, entry)) {
            close.with({number, store, Blob{entry.key}}).run();
            ++changes;
        }
    }
    auto addBlob = file.prepare("INSERT OR IGNORE INTO blobs VALUES (?, ?)");
    auto addEntry = file.prepare("INSERT INTO entries VALUES (?, ?, ?, NULL, ?, ?, ?)");
    progress.begin(Progress::Phase::Reading, edition.entries.size());
    for (const auto& entry : edition.entries) {
        progress.advance();
        if (progress.cancelled())
            return failure({}, Tr::tr("The checkpoint was cancelled"), ECANCELED);
        if (has(last, entry))
            continue;
        const auto blob = edition.load(entry);
        BINDERY_TRY(blob);
        const auto hash = entry.hash.hex();
        addBlob.with({hash, Blob{*blob}}).run();
        addEntry
            .with({store, Blob{entry.key}, number, hash, asInteger(entry.bytes), std::int64_t{entry.isItem ? 1 : 0}})
            .run();
        ++changes;
    }
    return changes;
}

void dropUnusedEntries(Database& file, std::int64_t store)
{
    file.prepare("DELETE FROM entries WHERE store = ?1 AND NOT EXISTS (SELECT 1 FROM checkpoints c WHERE c.store = ?1 "
                 "AND c.number >= since AND (until IS NULL OR c.number < until))")
        .with({store})
        .run();
}

constexpr const char* dropUnusedBlobs = "DELETE FROM blobs WHERE hash NOT IN (SELECT hash FROM entries)";

void keepToCap(Database& file, std::int64_t store, const CheckpointCap& cap)
{
    auto automatic = checkpointsOf(file, store);
    std::erase_if(automatic, [](const Checkpoint& checkpoint) { return !checkpoint.isAutomatic; });
    const auto heldBytes = [&] {
        return file.integer("SELECT sum(bytes) FROM entries WHERE store = ?1 AND EXISTS (SELECT 1 FROM checkpoints c "
                            "WHERE c.store = ?1 "
                            "AND c.automatic AND c.number >= since AND (until IS NULL OR c.number < until))",
                            {store});
    };
    std::size_t dropped = 0;
    for (; dropped + 1 < automatic.size()
           && (automatic.size() - dropped > cap.count || heldBytes() > asInteger(cap.bytes));
         ++dropped)
        file.prepare("DELETE FROM checkpoints WHERE store = ? AND number = ?")
            .with({store, automatic[dropped].number})
            .run();
    if (dropped > 0) {
        dropUnusedEntries(file, store);
        file.execute(dropUnusedBlobs);
    }
}

Result<std::optional<Checkpoint>> write(const Edition& edition, const QDateTime& time, Progress& progress,
                                        const std::optional<CheckpointCap>& cap)
{
    if (!edition.gaps.empty())
        return failure({},
                       Tr::tr("Part of the store cannot be read, and a checkpoint would record that part as empty. %1")
                           .arg(edition.gaps.front().reason),
                       EINVAL);
    const auto database = openHistory(true, true);
    BINDERY_TRY(database);
    auto& file = **database;
    file.prepare("INSERT INTO stores VALUES (NULL, ?1, ?2, ?3) ON CONFLICT DO UPDATE SET format = ?3")
        .with({Blob{edition.store.root}, Blob{edition.store.content}, edition.store.format})
        .run();
    const auto store = idOf(file, edition.store);
    Checkpoint checkpoint{
        file.integer("SELECT max(number) FROM checkpoints WHERE store = ?", {store}) + 1, time, cap.has_value(),
        static_cast<std::size_t>(std::ranges::count(edition.entries, true, &Edition::Entry::isItem)), edition.bytes()};
    const auto changes = writeEntries(file, store, checkpoint.number, edition, progress);
    BINDERY_TRY(changes);
    BINDERY_TRY(file.status());
    if (cap && *changes == 0)
        return std::nullopt;
    file.prepare("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?, ?)")
        .with({store, checkpoint.number, std::int64_t{time.toMSecsSinceEpoch()}, std::int64_t{cap ? 1 : 0},
               asInteger(checkpoint.items), asInteger(checkpoint.bytes)})
        .run();
    if (cap)
        keepToCap(file, store, *cap);
    file.execute("COMMIT");
    BINDERY_TRY(file.status());
    return checkpoint;
}

} // namespace

std::string checkpointsPath()
{
    return ownDataPath("history.sqlite");
}

Result<std::vector<Checkpoint>> listCheckpoints(const Store& store)
{
    const auto database = openHistory(false, false);
    BINDERY_TRY(database);
    if (!*database)
        return {};
    auto all = checkpointsOf(**database, idOf(**database, store));
    BINDERY_TRY((*database)->status());
    return all;
}

Result<Edition> openCheckpoint(const Store& store, std::int64_t number)
{
    auto database = openHistory(false, false);
    BINDERY_TRY(database);
    const std::shared_ptr<Database> file = std::move(*database);
    const auto id = file ? idOf(*file, store) : 0;
    if (!file || std::ranges::count(checkpointsOf(*file, id), number, &Checkpoint::number) == 0) {
        BINDERY_TRY(file ? file->status() : Result<>());
        return failure({}, Tr::tr("This store has no checkpoint %1").arg(number), ENOENT);
    }
    auto edition = entriesOf(*file, id, number);
    BINDERY_TRY(file->status());
    edition.store = store;
    edition.source = [file,
                      mutex = std::make_shared<std::mutex>()](const Edition::Entry& entry) -> Result<std::string> {
        const std::scoped_lock lock(*mutex);
        const auto hash = entry.hash.hex();
        auto row = file->prepare("SELECT content FROM blobs WHERE hash = ?");
        if (row.with({hash}).next() && ContentHash::of(row.bytes(0)) == entry.hash)
            return std::string(row.bytes(0));
        BINDERY_TRY(file->status());
        return failure(checkpointsPath(), Tr::tr("The checkpoint's copy is missing or damaged"));
    };
    return edition;
}

Result<Checkpoint> takeCheckpoint(const Edition& edition, const QDateTime& time, Progress& progress)
{
    auto checkpoint = write(edition, time, progress, std::nullopt);
    BINDERY_TRY(checkpoint);
    return checkpoint->value();
}

Result<std::optional<Checkpoint>> takeAutomaticCheckpoint(const Edition& edition, const QDateTime& time,
                                                          Progress& progress, CheckpointCap cap)
{
    if (edition.bytes() > cap.bytes)
        return std::nullopt;
    return write(edition, time, progress, cap);
}

std::vector<Store> checkpointedStores()
{
    std::vector<Store> stores;
    if (const auto database = openHistory(false, false); database && *database) {
        for (auto rows = (*database)->prepare("SELECT format, root, content FROM stores"); rows.next();)
            stores.push_back({std::string(rows.bytes(0)), std::string(rows.bytes(1)), std::string(rows.bytes(2))});
    }
    return stores;
}

Result<std::size_t> forgetCheckpoints(const Store& store)
{
    const auto database = openHistory(false, true);
    BINDERY_TRY(database);
    if (!*database)
        return 0;
    auto& file = **database;
    const auto id = idOf(file, store);
    const auto count = checkpointsOf(file, id).size();
    for (const auto* sql : {"DELETE FROM checkpoints WHERE store = ?", "DELETE FROM entries WHERE store = ?",
                            "DELETE FROM stores WHERE id = ?"})
        file.prepare(sql).with({id}).run();
    file.execute(dropUnusedBlobs);
    file.execute("COMMIT");
    BINDERY_TRY(file.status());
    // The text is overwritten already. This only gives the space back, and may fail for want of some.
    file.execute("VACUUM");
    return count;
}

} // namespace bindery
