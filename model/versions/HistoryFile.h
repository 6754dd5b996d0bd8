#pragma once

#include "model/codecs/sqlite/Database.h"
#include "model/store/VersionContents.h"

// Bindery's file of checkpoints: opening it, bringing it up to date, and reading its rows. docs/history.md gives its
// form.
namespace bindery::history {

enum class Purpose : std::uint8_t { Read, Erase, Add };

/// A store that has checkpoints, as it was when the last one was taken.
struct StoreRow {
    std::int64_t id = 0;
    Store store;
    /// The FileIdentity of its location, and of the folder above that. Either is "" if it is not known.
    std::string identity;
    std::string above;
};

/// Null if there is no history and nothing is to be added. Unless it is for reading, a transaction has begun.
Result<std::unique_ptr<Database>> open(Purpose purpose);
/// The newest come first.
std::vector<StoreRow> storeRows(Database& file);
/// Records where the store is now, in the row with this id or, for 0, in a new one. Returns the row's id.
std::int64_t saveStoreRow(Database& file, std::int64_t id, const Store& store);

/// What the keys of the store's entries start with. It is not stored, so that a checkpoint fits its store however that
/// is opened.
std::string keyPrefixOf(const Store& store);
/// Its value in the column `item`.
std::int64_t roleOf(const VersionContents::Entry& entry);
/// A checkpoint of the row `id` as a version of `store`. It reads from `file` for as long as it lives.
VersionContents contentsOfVersion(const std::shared_ptr<Database>& file, std::int64_t id, std::int64_t number,
                                  const Store& store);

} // namespace bindery::history
