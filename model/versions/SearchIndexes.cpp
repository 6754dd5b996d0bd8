#include "model/versions/SearchIndexes.h"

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

SearchIndexFile describe(const std::string& path)
{
    SearchIndexFile file{path};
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

bool isOfFamily(const SearchIndexFile& file, const Store& store)
{
    return file.store.format.empty() || store.format.empty()
           || findFormat(file.store.format) == findFormat(store.format);
}

} // namespace

std::optional<Store> SearchIndexFile::findStore() const
{
    if (const auto renamed = findMoved(locationOf(store), identity))
        return movedTo(store, *renamed);
    const auto there = FileIdentity::at(locationOf(store));
    // A file is replaced each time that its owner saves it, and a folder that is closed may well hold the store.
    const bool isThere =
        there ? identity.empty() || there->id == identity || !there->isFolder : !there.error().leadsNowhere();
    return isThere ? std::optional(store) : std::nullopt;
}

std::string searchIndexPath(const Store& store)
{
    return ownDataPath("search-" + ContentHash::of(store.root + '\0' + store.content).hex() + ".sqlite");
}

std::vector<SearchIndexFile> listSearchIndexes()
{
    std::vector<SearchIndexFile> files;
    const QDir folder(QFile::decodeName(ownDataPath({}).c_str()));
    for (const auto& name : folder.entryList({"search-*.sqlite"}, QDir::Files))
        files.push_back(describe(ownDataPath(name.toStdString())));
    return files;
}

std::vector<SearchIndexFile> searchIndexesOf(const Store& store)
{
    const auto own = FileIdentity::at(locationOf(store));
    auto files = listSearchIndexes();
    std::erase_if(files, [&, path = searchIndexPath(store)](const SearchIndexFile& file) {
        const bool isAtItsPlace = file.path == path && !findMoved(locationOf(store), file.identity);
        return !isOfFamily(file, store) || (!isAtItsPlace && !(own && file.identity == own->id));
    });
    return files;
}

Result<> claimSearchIndex(const Store& store)
{
    const auto path = searchIndexPath(store);
    if (FileIdentity::at(path)) {
        const auto file = describe(path);
        // The index is erased, since an update would leave the other store's words in it.
        if (file.identity.empty() || (isOfFamily(file, store) && file.findStore() == file.store))
            return {};
    }
    for (const auto& file : searchIndexesOf(store))
        BINDERY_TRY(eraseSearchIndex(file.path));
    return eraseSearchIndex(path);
}

void labelSearchIndex(Database& index, const Store& store)
{
    const auto identity = FileIdentity::at(locationOf(store)).value_or(FileIdentity()).id;
    index.execute("CREATE TABLE IF NOT EXISTS owner (format TEXT NOT NULL, identity TEXT NOT NULL); DELETE FROM owner");
    index.prepare("INSERT INTO owner VALUES (?, ?)").with({store.format, identity}).run();
    index.prepare("INSERT OR IGNORE INTO store VALUES (?, ?)")
        .with({Database::Blob{store.root}, Database::Blob{store.content}})
        .run();
}

Result<> eraseSearchIndex(const std::string& path)
{
    for (const auto* suffix : suffixes) {
        if (const auto file = path + suffix; ::unlink(file.c_str()) != 0 && errno != ENOENT)
            return systemFailure(file);
    }
    return {};
}

} // namespace bindery
