#include "model/versions/Checkpoints.h"

#include "model/Tr.h"
#include "model/store/Formats.h"
#include "model/versions/Ownership.h"

#include <algorithm>

namespace bindery {
namespace {

using Blob = Database::Blob;

using history::Purpose;

std::int64_t asInteger(std::uint64_t number)
{
    return static_cast<std::int64_t>(number);
}

/// Null if there is no history and nothing is to be added.
Result<std::shared_ptr<Database>> openShared(Purpose purpose)
{
    return history::open(purpose);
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

/// Returns the number of entries that came, went or changed.
Result<std::size_t> writeEntries(const std::shared_ptr<Database>& shared, std::int64_t store, std::int64_t number,
                                 const VersionContents& contents, Progress& progress)
{
    auto& file = *shared;
    const auto last = history::contentsOfVersion(shared, store, number, contents.store);
    const auto keyOf = [skipped = history::keyPrefixOf(contents.store).size()](const VersionContents::Entry& entry) {
        return Blob{std::string_view(entry.key).substr(skipped)};
    };
    const auto has = [](const VersionContents& side, const VersionContents::Entry& entry) {
        const auto* found = side.find(entry.key);
        return found != nullptr && found->hash == entry.hash;
    };
    std::size_t changes = 0;
    auto close = file.prepare("UPDATE entries SET until = ? WHERE store = ? AND key = ? AND until IS NULL");
    for (const auto& entry : last.entries) {
        if (!has(contents, entry)) {
            close.with({number, store, keyOf(entry)}).run();
            ++changes;
        }
    }
    auto addBlob = file.prepare("INSERT OR IGNORE INTO blobs VALUES (?, ?)");
    auto addEntry = file.prepare("INSERT INTO entries VALUES (?, ?, ?, NULL, ?, ?, ?)");
    progress.begin(Progress::Phase::Reading, contents.entries.size());
    for (const auto& entry : contents.entries) {
        progress.advance();
        if (progress.cancelled())
            return failure({}, Tr::tr("The checkpoint was cancelled"), Error::Kind::Cancelled);
        if (has(last, entry))
            continue;
        const auto blob = contents.load(entry);
        BINDERY_TRY(blob);
        const auto hash = entry.hash.hex();
        addBlob.with({hash, Blob{*blob}}).run();
        addEntry.with({store, keyOf(entry), number, hash, asInteger(entry.bytes), history::roleOf(entry)}).run();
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

Result<std::optional<Checkpoint>> write(const VersionContents& contents, const QDateTime& time, Progress& progress,
                                        const std::optional<CheckpointCap>& cap)
{
    if (!contents.gaps.empty())
        return failure({},
                       Tr::tr("Part of the store cannot be read, and a checkpoint would record that part as empty. %1")
                           .arg(contents.gaps.front().reason),
                       Error::Kind::BadRequest);
    const auto database = openShared(Purpose::Add);
    BINDERY_TRY(database);
    auto& file = **database;
    const auto store = history::saveStoreRow(file, history::findRowOf(*database, contents.store), contents.store);
    Checkpoint checkpoint{
        file.integer("SELECT max(number) FROM checkpoints WHERE store = ?", {store}) + 1, time, cap.has_value(),
        static_cast<std::size_t>(std::ranges::count(contents.entries, true, &VersionContents::Entry::isItem)),
        contents.bytes()};
    const auto changes = writeEntries(*database, store, checkpoint.number, contents, progress);
    BINDERY_TRY(changes);
    BINDERY_TRY(file.status());
    const auto accessList = accessOnDisk(contents);
    BINDERY_TRY(accessList);
    const auto access = accessList->toText();
    const bool isNeeded = !cap || *changes > 0;
    // A move or a change of modes updates the last checkpoint, and does not make a new one.
    if (isNeeded)
        file.prepare("INSERT INTO checkpoints (store, number, time, automatic, items, bytes, access, attachments) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
            .with({store, checkpoint.number, std::int64_t{time.toMSecsSinceEpoch()}, std::int64_t{cap ? 1 : 0},
                   asInteger(checkpoint.items), asInteger(checkpoint.bytes), access,
                   std::int64_t{contents.lacksAttachments ? 0 : 1}})
            .run();
    else if (checkpoint.number > 1)
        file.prepare("UPDATE checkpoints SET access = ? WHERE store = ? AND number = ?")
            .with({access, store, checkpoint.number - 1})
            .run();
    else
        return std::nullopt;
    if (cap)
        keepToCap(file, store, *cap);
    file.execute("COMMIT");
    BINDERY_TRY(file.status());
    return isNeeded ? std::optional(checkpoint) : std::nullopt;
}

Result<VersionContents> openOf(const std::shared_ptr<Database>& file, std::int64_t id, std::int64_t number,
                               const Store& store)
{
    if (!file || std::ranges::count(checkpointsOf(*file, id), number, &Checkpoint::number) == 0) {
        BINDERY_TRY(file ? file->status() : Result<>());
        return failure({}, Tr::tr("This store has no checkpoint %1").arg(number), Error::Kind::UnknownVersion);
    }
    auto contents = history::contentsOfVersion(file, id, number, store);
    BINDERY_TRY(file->status());
    return contents;
}

Result<std::size_t> erase(const std::function<std::int64_t(const std::shared_ptr<Database>&)>& findRow)
{
    const auto database = openShared(Purpose::Erase);
    BINDERY_TRY(database);
    if (!*database)
        return 0;
    auto& file = **database;
    const auto id = findRow(*database);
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

} // namespace

std::string checkpointsPath()
{
    return ownDataPath("history.sqlite");
}

Result<AccessList> accessOnDisk(const VersionContents& contents)
{
    std::vector<std::string> files;
    if (formatOf(contents.store).shape() == Shape::FileForEachItem) {
        const auto skipped = history::keyPrefixOf(contents.store).size();
        for (const auto& entry : contents.entries)
            files.push_back(entry.key.substr(skipped));
    }
    return AccessList::of(locationOf(contents.store), files);
}

Result<std::vector<Checkpoint>> listCheckpoints(const Store& store)
{
    const auto database = openShared(Purpose::Read);
    BINDERY_TRY(database);
    if (!*database)
        return {};
    auto all = checkpointsOf(**database, history::findRowOf(*database, store));
    BINDERY_TRY((*database)->status());
    return all;
}

Result<VersionContents> openCheckpoint(const Store& store, std::int64_t number)
{
    const auto file = openShared(Purpose::Read);
    BINDERY_TRY(file);
    return openOf(*file, *file ? history::findRowOf(*file, store) : 0, number, store);
}

Result<VersionContents> openCheckpoint(const CheckpointSeries& series, std::int64_t number, const Store& as)
{
    const auto file = openShared(Purpose::Read);
    BINDERY_TRY(file);
    return openOf(*file, series.row, number, as);
}

Result<Checkpoint> takeCheckpoint(const VersionContents& contents, const QDateTime& time, Progress& progress)
{
    auto checkpoint = write(contents, time, progress, std::nullopt);
    BINDERY_TRY(checkpoint);
    return checkpoint->value();
}

Result<std::optional<Checkpoint>> takeAutomaticCheckpoint(const VersionContents& contents, const QDateTime& time,
                                                          Progress& progress, CheckpointCap cap)
{
    if (contents.bytes() <= cap.bytes)
        return write(contents, time, progress, cap);
    auto lighter = contents;
    std::erase_if(lighter.entries, std::mem_fn(&VersionContents::Entry::isAttachment));
    lighter.lacksAttachments = true;
    return lighter.bytes() <= cap.bytes ? write(lighter, time, progress, cap) : std::nullopt;
}

std::vector<Store> checkpointedStores()
{
    std::vector<Store> stores;
    if (const auto database = history::open(Purpose::Read); database && *database) {
        for (auto& row : history::storeRows(**database))
            stores.push_back(std::move(row.store));
    }
    return stores;
}

std::vector<std::string> checkpointedIdentitiesAt(const std::string& location)
{
    std::vector<std::string> identities;
    if (const auto database = history::open(Purpose::Read); database && *database) {
        for (auto& row : history::storeRows(**database)) {
            if (locationOf(row.store) == location)
                identities.push_back(std::move(row.identity));
        }
    }
    return identities;
}

Result<std::vector<CheckpointSeries>> listCheckpointSeries(const Store* only)
{
    const auto database = openShared(Purpose::Read);
    BINDERY_TRY(database);
    if (!*database)
        return {};
    auto& file = **database;
    const auto wanted = only != nullptr ? history::findRowOf(*database, *only) : 0;
    const auto fileBytes = static_cast<double>(file.integer("PRAGMA page_count") * file.integer("PRAGMA page_size"));
    const auto allBytes = static_cast<double>(file.integer("SELECT sum(bytes + 1) FROM entries"));
    std::vector<CheckpointSeries> all;
    for (const auto& row : history::storeRows(file)) {
        if (only != nullptr && row.id != wanted)
            continue;
        const auto found = only != nullptr ? *only : history::findStoreOf(*database, row);
        const auto own = file.integer("SELECT sum(bytes + 1) FROM entries WHERE store = ?", {row.id});
        all.push_back({row.id, found.value_or(row.store), !found, checkpointsOf(file, row.id),
                       static_cast<std::uint64_t>(fileBytes * static_cast<double>(own) / std::max(allBytes, 1.0))});
    }
    BINDERY_TRY(file.status());
    return all;
}

Result<std::size_t> forgetCheckpoints(const Store& store)
{
    return erase([&](const std::shared_ptr<Database>& file) { return history::findRowOf(file, store); });
}

Result<std::size_t> forgetCheckpoints(const CheckpointSeries& series)
{
    return erase([&](const std::shared_ptr<Database>&) { return series.row; });
}

} // namespace bindery
