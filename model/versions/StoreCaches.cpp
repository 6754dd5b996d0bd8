#include "model/versions/StoreCaches.h"

#include "model/codecs/sqlite/Database.h"
#include "model/io/FileIdentity.h"
#include "model/store/Formats.h"
#include "model/versions/Whereabouts.h"

#include <QDir>

#include <array>
#include <unistd.h>

namespace bindery {
namespace {

/// The database itself goes last, so that no log outlives it.
constexpr std::array suffixes{"-wal", "-shm", "-journal", ""};

std::string prefixOf(CacheKind kind)
{
    return kind == CacheKind::Maps ? "maps-" : "search-";
}

CacheFile describe(const std::string& path, CacheKind kind)
{
    CacheFile file{path, kind};
    for (const auto* suffix : suffixes)
        file.bytes += FileIdentity::at(path + suffix).value_or(FileIdentity()).size;
    const auto database = Database::open(path, false);
    if (!database)
        return file;
    for (auto rows = (*database)->prepare("SELECT root, content FROM store"); rows.next();)
        file.store = {{}, std::string(rows.bytes(0)), std::string(rows.bytes(1))};
    for (auto rows = (*database)->prepare("SELECT format, identity FROM owner"); rows.next();) {
        file.store.format = rows.bytes(0);
        file.identity = rows.bytes(1);
    }
    return file;
}

bool isOfFamily(const CacheFile& file, const Store& store)
{
    return file.store.format.empty() || store.format.empty()
           || findFormat(file.store.format) == findFormat(store.format);
}

} // namespace

std::optional<Store> CacheFile::findStore() const
{
    if (const auto renamed = findMoved(locationOf(store), identity))
        return movedTo(store, *renamed);
    const auto there = FileIdentity::at(locationOf(store));
    // A file is replaced each time that its owner saves it, and a folder that is closed may well hold the store.
    const bool isThere =
        there ? identity.empty() || there->id == identity || !there->isFolder : !there.error().leadsNowhere();
    return isThere ? std::optional(store) : std::nullopt;
}

std::string cachePath(const Store& store, CacheKind kind)
{
    return ownDataPath(prefixOf(kind) + ContentHash::of(store.root + '\0' + store.content).hex() + ".sqlite");
}

std::vector<CacheFile> listCaches()
{
    std::vector<CacheFile> files;
    const QDir folder(QFile::decodeName(ownDataPath({}).c_str()));
    for (const auto kind : {CacheKind::SearchIndex, CacheKind::Maps}) {
        for (const auto& name : folder.entryList({QString::fromStdString(prefixOf(kind)) + "*.sqlite"}, QDir::Files))
            files.push_back(describe(ownDataPath(name.toStdString()), kind));
    }
    return files;
}

std::vector<CacheFile> cachesOf(const Store& store)
{
    const auto own = FileIdentity::at(locationOf(store));
    auto files = listCaches();
    std::erase_if(files, [&](const CacheFile& file) {
        const bool isAtItsPlace =
            file.path == cachePath(store, file.kind) && !findMoved(locationOf(store), file.identity);
        return !isOfFamily(file, store) || (!isAtItsPlace && !(own && file.identity == own->id));
    });
    return files;
}

Result<> claimCache(const Store& store, CacheKind kind)
{
    const auto path = cachePath(store, kind);
    if (FileIdentity::at(path)) {
        const auto file = describe(path, kind);
        // The file is erased, since an update would leave the other store's words in it.
        if (file.identity.empty() || (isOfFamily(file, store) && file.findStore() == file.store))
            return {};
    }
    for (const auto& file : cachesOf(store))
        BINDERY_TRY(file.kind == kind ? eraseCache(file.path) : Result<>());
    return eraseCache(path);
}

void labelCache(Database& cache, const Store& store)
{
    const auto identity = FileIdentity::at(locationOf(store)).value_or(FileIdentity()).id;
    cache.execute("CREATE TABLE IF NOT EXISTS owner (format TEXT NOT NULL, identity TEXT NOT NULL); DELETE FROM owner");
    cache.prepare("INSERT INTO owner VALUES (?, ?)").with({store.format, identity}).run();
    cache.prepare("INSERT OR IGNORE INTO store VALUES (?, ?)")
        .with({Database::Blob{store.root}, Database::Blob{store.content}})
        .run();
}

Result<> eraseCache(const std::string& path)
{
    for (const auto* suffix : suffixes) {
        if (const auto file = path + suffix; ::unlink(file.c_str()) != 0 && errno != ENOENT)
            return systemFailure(file);
    }
    return {};
}

} // namespace bindery
