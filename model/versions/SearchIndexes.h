#pragma once

#include "model/io/Error.h"
#include "model/store/Store.h"

#include <optional>
#include <vector>

// The files of the search indexes, and whose each one is.
namespace bindery {

class Database;

struct SearchIndexFile {
    std::string path;
    /// Where its store was when it was last searched. The format is "" if that was not recorded, and everything is if
    /// the file is damaged.
    Store store;
    /// The FileIdentity of the store's location, or "".
    std::string identity;
    std::uint64_t bytes = 0;

    /// Where its store is now, if it can be found.
    std::optional<Store> findStore() const;
};

std::string searchIndexPath(const Store& store);
std::vector<SearchIndexFile> listSearchIndexes();
/// The one at the store's path, and any that it left behind under an earlier name.
std::vector<SearchIndexFile> searchIndexesOf(const Store& store);
/// Erases what another store has left at this one's path, and what this one has left under an earlier name.
Result<> claimSearchIndex(const Store& store);
/// Records in an open index whose it is.
void labelSearchIndex(Database& index, const Store& store);
Result<> eraseSearchIndex(const std::string& path);

} // namespace bindery
