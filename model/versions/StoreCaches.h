#pragma once

#include "model/io/Error.h"
#include "model/store/Store.h"

#include <optional>
#include <vector>

// The files that hold what can be made again from a store, and whose each one is.
namespace bindery {

class Database;

enum class CacheKind : std::uint8_t { SearchIndex, Maps };

struct CacheFile {
    std::string path;
    CacheKind kind = CacheKind::SearchIndex;
    /// Where its store was when it was last used. The format is "" if that was not recorded, and everything is if
    /// the file is damaged.
    Store store;
    /// The FileIdentity of the store's location, or "".
    std::string identity;
    std::uint64_t bytes = 0;

    /// Where its store is now, if it can be found.
    std::optional<Store> findStore() const;
};

std::string cachePath(const Store& store, CacheKind kind);
inline std::string searchIndexPath(const Store& store)
{
    return cachePath(store, CacheKind::SearchIndex);
}
std::vector<CacheFile> listCaches();
/// Those at the store's path, and any that it left behind under an earlier name.
std::vector<CacheFile> cachesOf(const Store& store);
/// Erases what another store has left at this one's path, and what this one has left under an earlier name.
Result<> claimCache(const Store& store, CacheKind kind);
/// Records in an open cache whose it is. It must have a table `store`.
void labelCache(Database& cache, const Store& store);
Result<> eraseCache(const std::string& path);

} // namespace bindery
