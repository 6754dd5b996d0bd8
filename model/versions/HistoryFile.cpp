#include "model/versions/HistoryFile.h"

#include "model/Tr.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "model/versions/Checkpoints.h"
#include "model/versions/Ownership.h"

#include <mutex>

namespace bindery::history {
namespace {

using Blob = Database::Blob;

constexpr std::int64_t formatVersion = 3;
constexpr std::int64_t itemRole = 1;
constexpr std::int64_t attachmentRole = 2;

constexpr const char* storesTable = R"(
    CREATE TABLE stores (id INTEGER PRIMARY KEY, root BLOB NOT NULL, content BLOB NOT NULL, format TEXT NOT NULL,
        identity TEXT NOT NULL, above TEXT NOT NULL);)";
// A row holds from checkpoint `since` up to, and not including, `until`. So an item that has not changed costs a new
// checkpoint nothing.
constexpr const char* entriesTable = R"(
    CREATE TABLE entries (store INTEGER NOT NULL, key BLOB NOT NULL, since INTEGER NOT NULL, until INTEGER,
        hash TEXT NOT NULL, bytes INTEGER NOT NULL, item INTEGER NOT NULL, PRIMARY KEY (store, key, since)) WITHOUT ROWID;)";
constexpr const char* otherTables = R"(
    CREATE TABLE checkpoints (store INTEGER NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL,
        automatic INTEGER NOT NULL, items INTEGER NOT NULL, bytes INTEGER NOT NULL, access TEXT NOT NULL DEFAULT '',
        attachments INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (store, number));
    CREATE TABLE blobs (hash TEXT PRIMARY KEY, content BLOB NOT NULL);)";

// Version 1 had one row for a folder that held both pages and a Chroma store, with the format of whichever came last.
// Only the keys of pages end in ".md", so the checkpoints of the other get a row of their own, 1,000,000 further on.
constexpr const char* separateFamilies = R"(
    CREATE TEMP TABLE strays AS SELECT c.store, c.number FROM checkpoints c JOIN stores s ON s.id = c.store
        WHERE length(s.content) = 0 AND s.format <> 'agentmemory' AND (s.format = 'chroma') =
            (SELECT min(CAST(key AS TEXT) LIKE '%.md' OR CAST(key AS TEXT) LIKE '%.markdown') FROM entries e
             WHERE e.store = c.store AND since <= c.number AND (until IS NULL OR until > c.number))
        AND (s.format <> 'chroma' OR EXISTS (SELECT 1 FROM entries e JOIN blobs b USING (hash)
             WHERE e.store = c.store AND since <= c.number AND (until IS NULL OR until > c.number)
             AND instr(b.content, x'00') = 0));
    INSERT INTO stores SELECT id + 1000000, root, content, iif(format = 'chroma', 'markdown', 'chroma'), '', ''
        FROM stores WHERE id IN (SELECT store FROM strays);
    INSERT INTO entries SELECT store + 1000000, key, since, until, hash, bytes, item FROM entries
        WHERE store IN (SELECT store FROM strays);
    UPDATE checkpoints SET store = store + 1000000 WHERE (store, number) IN strays;
    DELETE FROM entries WHERE store % 1000000 IN (SELECT store FROM strays) AND NOT EXISTS (SELECT 1 FROM checkpoints c
        WHERE c.store = entries.store AND c.number >= since AND (until IS NULL OR c.number < until));
    UPDATE entries SET until = NULL WHERE store % 1000000 IN (SELECT store FROM strays)
        AND until > (SELECT max(number) FROM checkpoints c WHERE c.store = entries.store);)";

void migrateFromVersion1(Database& file)
{
    for (const auto* script : {"ALTER TABLE stores RENAME TO old_stores; ALTER TABLE entries RENAME TO old_entries",
                               storesTable, entriesTable})
        file.execute(script);
    file.execute(R"(
        ALTER TABLE checkpoints ADD COLUMN access TEXT NOT NULL DEFAULT '';
        INSERT INTO stores SELECT id, root, content, format, '', '' FROM old_stores;
        INSERT INTO entries SELECT store, iif(format = 'pk' AND length(content) > 0, substr(key, length(content) + 2), key),
            since, until, hash, bytes, item FROM old_entries JOIN old_stores ON id = store;
        DROP TABLE old_stores; DROP TABLE old_entries;)");
    file.execute(separateFamilies);
    // Version 1 knew a store by its path. What was made there after its last checkpoint may be another store.
    const std::shared_ptr<Database> borrowed(std::shared_ptr<Database>(), &file);
    for (const auto& row : storeRows(file)) {
        const auto last = file.integer("SELECT max(time) FROM checkpoints WHERE store = ?", {row.id});
        const auto there = FileIdentity::at(locationOf(row.store));
        if (there && findFormat(row.store.format) != nullptr
            && (there->born / 1'000'000 <= last || findRowOf(borrowed, row.store) == row.id))
            saveStoreRow(file, row.id, row.store);
    }
}

std::string idAt(const std::string& path)
{
    return FileIdentity::at(path).value_or(FileIdentity()).id;
}

} // namespace

Result<std::unique_ptr<Database>> open(Purpose purpose)
{
    auto database = Database::open(checkpointsPath(), purpose == Purpose::Add);
    if (!database && database.error().isAbsent() && purpose != Purpose::Add)
        return nullptr;
    BINDERY_TRY(database);
    auto& file = **database;
    const auto version = [&] { return file.integer("PRAGMA user_version"); };
    const auto setVersion = "PRAGMA user_version = " + std::to_string(formatVersion);
    file.execute("PRAGMA secure_delete = ON");
    const auto isOld = [&] { return version() > 0 && version() < formatVersion; };
    if (isOld()) {
        // Another Bindery may have got there first.
        file.execute("BEGIN IMMEDIATE");
        if (isOld()) {
            file.execute("ALTER TABLE checkpoints ADD COLUMN attachments INTEGER NOT NULL DEFAULT 0");
            if (version() == 1)
                migrateFromVersion1(file);
            file.execute(setVersion);
        }
        file.execute("COMMIT");
    }
    if (purpose != Purpose::Read)
        file.execute("BEGIN IMMEDIATE");
    const auto found = version();
    if (found > formatVersion)
        return failure(checkpointsPath(), Tr::tr("A newer Bindery wrote it, so this one leaves it alone"), ENOTSUP);
    if (found == 0 && purpose == Purpose::Add) {
        for (const auto* script : {storesTable, entriesTable, otherTables, setVersion.c_str()})
            file.execute(script);
    }
    BINDERY_TRY(file.status());
    return found == 0 && purpose != Purpose::Add ? nullptr : std::move(*database);
}

std::vector<StoreRow> storeRows(Database& file)
{
    std::vector<StoreRow> all;
    auto rows = file.prepare("SELECT id, format, root, content, identity, above FROM stores "
                             "ORDER BY (SELECT max(time) FROM checkpoints WHERE store = id) DESC, id DESC");
    const auto text = [&](int column) { return std::string(rows.bytes(column)); };
    while (rows.next())
        all.push_back({rows.integer(0), {text(1), text(2), text(3)}, text(4), text(5)});
    return all;
}

std::int64_t saveStoreRow(Database& file, std::int64_t id, const Store& store)
{
    const auto location = locationOf(store);
    const auto identity = idAt(location);
    const auto above = idAt(std::string(parentOf(location)));
    file.prepare("INSERT OR REPLACE INTO stores VALUES (nullif(?, 0), ?, ?, ?, ?, ?)")
        .with({id, Blob{store.root}, Blob{store.content}, store.format, identity, above})
        .run();
    return file.lastRowId();
}

std::string keyPrefixOf(const Store& store)
{
    return formatOf(store).shape() == Shape::FileForEachItem && !store.content.empty() ? store.content + '/' : "";
}

std::int64_t roleOf(const VersionContents::Entry& entry)
{
    if (entry.isOwnFile())
        return 0;
    return entry.isItem ? itemRole : attachmentRole;
}

VersionContents contentsOfVersion(const std::shared_ptr<Database>& file, std::int64_t id, std::int64_t number,
                                  const Store& store)
{
    VersionContents contents{store};
    const auto prefix = keyPrefixOf(store);
    auto rows = file->prepare("SELECT key, hash, bytes, item FROM entries WHERE store = ?1 AND since <= ?2 AND (until "
                              "IS NULL OR until > ?2) ORDER BY key");
    for (rows.with({id, number}); rows.next();)
        contents.entries.push_back({prefix + std::string(rows.bytes(0)),
                                    ContentHash::fromHex(rows.bytes(1)).value_or(ContentHash()),
                                    static_cast<std::uint64_t>(rows.integer(2)), rows.integer(3) == itemRole,
                                    rows.integer(3) == attachmentRole});
    auto access = file->prepare("SELECT access, attachments FROM checkpoints WHERE store = ? AND number = ?");
    for (access.with({id, number}); access.next();) {
        contents.access = AccessList::fromText(access.bytes(0));
        contents.lacksAttachments = access.integer(1) == 0;
    }
    contents.source =
        [file, mutex = std::make_shared<std::mutex>()](const VersionContents::Entry& entry) -> Result<std::string> {
        const std::scoped_lock lock(*mutex);
        const auto hash = entry.hash.hex();
        auto row = file->prepare("SELECT content FROM blobs WHERE hash = ?");
        if (row.with({hash}).next() && ContentHash::of(row.bytes(0)) == entry.hash)
            return std::string(row.bytes(0));
        BINDERY_TRY(file->status());
        return failure(checkpointsPath(), Tr::tr("The checkpoint's copy is missing or damaged"));
    };
    return contents;
}

} // namespace bindery::history
