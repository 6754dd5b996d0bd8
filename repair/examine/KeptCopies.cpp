#include "repair/examine/KeptCopies.h"

#include "model/Tr.h"
#include "model/discovery/Forgetting.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "model/versions/StoreCaches.h"
#include "model/versions/Whereabouts.h"
#include "repair/journal/Journal.h"
#include "repair/journal/RecordsFolder.h"

#include <QFile>
#include <QStandardPaths>

#include <algorithm>

namespace bindery {
namespace {

using Kind = KeptCopy::Kind;

std::string idFor(const std::string& handle)
{
    constexpr std::size_t digits = 8;
    return std::string(keptPrefix) + ContentHash::of(handle).hex().substr(0, digits);
}

KeptCopy copyOf(const CheckpointSeries& series)
{
    // A row's number is given out again, so the time of its first checkpoint goes into the id too.
    const auto since = series.checkpoints.empty() ? 0 : series.checkpoints.front().time.toMSecsSinceEpoch();
    return {idFor(std::to_string(series.row) + ' ' + std::to_string(since)),
            Kind::Checkpoints,
            series.store,
            series.isGone,
            checkpointsPath(),
            series.bytes,
            series};
}

KeptCopy copyOf(const CacheFile& cache, const std::optional<Store>& store)
{
    const auto kind = cache.kind == CacheKind::Maps ? Kind::Maps : Kind::SearchIndex;
    return {idFor(cache.path), kind, store.value_or(cache.store), !store, cache.path, cache.bytes};
}

void addCheckpoints(KeptList& list, const Store* only)
{
    const auto all = listCheckpointSeries(only);
    if (!all)
        list.problem = Tr::tr("The checkpoints cannot be read. %1.").arg(all.error().text());
    for (const auto& series : all.value_or(std::vector<CheckpointSeries>()))
        list.copies.push_back(copyOf(series));
}

/// The label of a folder of records, with the store beside that folder unless the store was moved away from it. One
/// that has no label is known by its name.
RecordsLabel labelAt(FileSystem& fileSystem, const std::string& path)
{
    const auto records = WritableFolder::open(fileSystem, path);
    const std::string beside(parentOf(parentOf(path)));
    auto label = records ? readLabel(*records).value_or(std::nullopt) : std::nullopt;
    if (!label)
        return {.store = {{}, joinPath(beside, nameOf(path)), {}}};
    if (const auto location = locationOf(label->store); !FileIdentity::at(std::string(parentOf(location))))
        label->store = movedTo(label->store, joinPath(beside, nameOf(location)));
    return *label;
}

KeptCopy backupsAt(FileSystem& fileSystem, const std::string& path)
{
    const auto label = labelAt(fileSystem, path);
    const auto records = WritableFolder::open(fileSystem, path);
    KeptCopy copy{idFor(path), Kind::Backups, label.store, true, path, records ? Journal::measureAll(*records) : 0};
    const auto last = locationOf(label.store);
    const std::string above(parentOf(parentOf(path)));
    for (const auto& location :
         {findMoved(last, label.identity).value_or(last), joinPath(above, nameOf(last)), above}) {
        const auto store = movedTo(label.store, location);
        const auto there = FileIdentity::at(location);
        const auto own = there ? findRecordsFolder(fileSystem, store) : std::unexpected(there.error());
        // A store whose place cannot be read does not count as gone.
        if (own ? own->path() == path : !own.error().leadsNowhere()) {
            copy.store = store;
            copy.isGone = false;
            break;
        }
    }
    return copy;
}

/// Those that may belong to a store at this path or below it.
std::vector<std::string> recordsFoldersAround(FileSystem& fileSystem, const std::string& path)
{
    auto folders = knownRecordsFolders();
    std::erase_if(folders, [&](const std::string& folder) { return !pathBelow(parentOf(path), folder); });
    for (auto& near : recordsFoldersNear(fileSystem, path)) {
        if (std::ranges::count(folders, near) == 0)
            folders.push_back(std::move(near));
    }
    return folders;
}

} // namespace

QString KeptCopy::kindId() const
{
    return QStringList{"backups", "checkpoints", "search-index", "maps", "samples"}.at(static_cast<qsizetype>(kind));
}

QString KeptCopy::label() const
{
    return QStringList{Tr::tr("Backups of repairs"),
                       Tr::tr("%n checkpoint(s)", nullptr, plural(series.checkpoints.size())), Tr::tr("Search index"),
                       Tr::tr("Maps"), Tr::tr("Sample stores")}
        .at(static_cast<qsizetype>(kind));
}

QString KeptCopy::storeText() const
{
    const auto location = store.root.empty() ? Tr::tr("An unknown store") : escapedForDisplay(locationOf(store));
    return isGone ? Tr::tr("%1 (no longer there)").arg(location) : location;
}

std::string KeptCopy::versionOf(const Checkpoint& checkpoint) const
{
    return id + ':' + std::to_string(checkpoint.number);
}

QString KeptCopy::consequence() const
{
    return QStringList{Tr::tr("This deletes every backup and set-aside file of this store for good. No past repair can "
                              "be undone afterwards."),
                       isGone ? Tr::tr("The store is gone, so these checkpoints may be the last copy of what it held.")
                              : Tr::tr("Nothing can be restored from these checkpoints afterwards, and Bindery can no "
                                       "longer tell what has vanished since."),
                       Tr::tr("The next search builds it again."),
                       Tr::tr("Each map is laid out again when it is next shown."),
                       Tr::tr("These are the damaged stores that Bindery wrote for you to try.")}
        .at(static_cast<qsizetype>(kind));
}

std::uint64_t KeptList::bytes() const
{
    std::uint64_t total = 0;
    for (const auto& copy : copies)
        total += copy.bytes;
    return total;
}

std::string samplesFolder()
{
    const auto cache =
        QFile::encodeName(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)).toStdString();
    return joinPath(canonicalPath(cache).value_or(cache), "bindery/samples");
}

KeptList listKeptCopies(FileSystem& fileSystem)
{
    KeptList list;
    auto& copies = list.copies;
    auto folders = knownRecordsFolders();
    // Older journals are on no list, so they are looked for beside each known store.
    for (const auto& store : rememberedStores()) {
        if (const auto records = findRecordsFolder(fileSystem, store);
            records && std::ranges::count(folders, records->path()) == 0)
            folders.push_back(records->path());
    }
    for (const auto& folder : folders) {
        if (auto copy = backupsAt(fileSystem, folder);
            (copy.bytes > 0 || copy.isGone) && !pathBelow(samplesFolder(), folder))
            copies.push_back(std::move(copy));
    }
    addCheckpoints(list, nullptr);
    for (const auto& cache : listCaches())
        copies.push_back(copyOf(cache, cache.findStore()));
    std::ranges::sort(copies, {}, [](const KeptCopy& copy) { return std::pair(locationOf(copy.store), copy.kind); });
    if (const auto samples = WritableFolder::open(fileSystem, samplesFolder()))
        copies.push_back({idFor(samples->path()),
                          Kind::Samples,
                          {{}, samples->path(), {}},
                          false,
                          samples->path(),
                          Journal::measure(*samples)});
    return list;
}

KeptList keptCopiesOf(const Store& store, const RepairLog& history)
{
    KeptList list;
    if (history.heldBytes() > 0)
        list.copies.push_back({idFor(history.path), Kind::Backups, store, false, history.path, history.heldBytes()});
    addCheckpoints(list, &store);
    for (const auto& cache : cachesOf(store))
        list.copies.push_back(copyOf(cache, store));
    return list;
}

std::vector<KeptCopy> backupsLeftAt(FileSystem& fileSystem, const std::string& path)
{
    std::vector<KeptCopy> copies;
    for (const auto& folder : recordsFoldersAround(fileSystem, path)) {
        if (!pathBelow(path, locationOf(labelAt(fileSystem, folder).store)))
            continue;
        if (auto copy = backupsAt(fileSystem, folder); copy.isGone)
            copies.push_back(std::move(copy));
    }
    return copies;
}

std::vector<Store> formerStoresAt(FileSystem& fileSystem, const std::string& given, std::string_view format)
{
    const auto path = resolvedPath(given);
    auto stores = rememberedStores();
    for (const auto& folder : recordsFoldersAround(fileSystem, path))
        stores.push_back(labelAt(fileSystem, folder).store);
    std::erase_if(
        stores, [&](const Store& store) { return !format.empty() && findFormat(store.format) != findFormat(format); });
    stores = storesThatLayAt(path, std::move(stores));
    std::ranges::stable_partition(stores, [](const Store& store) { return findFormat(store.format) != nullptr; });
    return stores;
}

std::optional<Store> findFormerStore(FileSystem& fileSystem, const std::string& path, std::string_view format)
{
    for (auto& store : formerStoresAt(fileSystem, path, format)) {
        if (findFormat(store.format) != nullptr && !findRenamedStore(fileSystem, store)
            && (!listCheckpoints(store).value_or(std::vector<Checkpoint>()).empty()
                || findRecordsFolder(fileSystem, store)))
            return std::move(store);
    }
    return std::nullopt;
}

std::optional<Store> findRenamedStore(FileSystem& fileSystem, const Store& former)
{
    const auto location = locationOf(former);
    auto identities = checkpointedIdentitiesAt(location);
    for (const auto& folder : recordsFoldersAround(fileSystem, location)) {
        if (const auto label = labelAt(fileSystem, folder); locationOf(label.store) == location)
            identities.push_back(label.identity);
    }
    for (const auto& cache : listCaches()) {
        if (locationOf(cache.store) == location)
            identities.push_back(cache.identity);
    }
    for (const auto& identity : findFormat(former.format) != nullptr ? identities : std::vector<std::string>()) {
        if (const auto renamed = findMoved(location, identity))
            return movedTo(former, *renamed);
    }
    return std::nullopt;
}

Store storeAtNewPath(const Store& former, const std::string& path)
{
    const bool namesFile = formatOf(former).shape() == Shape::OneFile && !ReadOnlyTree::open(path);
    return namesFile ? movedTo(former, path) : Store{former.format, path, former.content};
}

Result<std::pair<CheckpointSeries, std::int64_t>> findKeptCheckpoint(std::string_view version)
{
    const auto all = listCheckpointSeries();
    BINDERY_TRY(all);
    for (const auto& series : *all) {
        if (const auto prefix = copyOf(series).id + ':';
            version.starts_with(prefix) && findFormat(series.store.format) != nullptr)
            return std::pair(series, fromUtf8Lossy(version.substr(prefix.size())).toLongLong());
    }
    return failure({}, Tr::tr("Bindery keeps no checkpoint “%1”. “kept” lists them").arg(excerpt(version)),
                   Error::Kind::UnknownVersion);
}

} // namespace bindery
