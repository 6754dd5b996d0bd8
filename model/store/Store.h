#pragma once

#include <string>
#include <string_view>

namespace bindery {

/// The folder beside a store that holds Bindery's journal, backups and quarantine.
inline constexpr std::string_view recordsFolderName = ".bindery";
/// Where that name is another user's, it gets a dash and a user id.
bool isRecordsFolder(std::string_view name);
/// What lies in a folder of this name is another program's test data, a backup, or thrown away.
bool isNeverSearched(std::string_view name);

/// Where a store is, and what kind it is.
struct Store {
    std::string format;
    /// A canonical folder. Every path in an inspection or a plan is relative to it.
    std::string root;
    /// The entry of `root` that the owner scans, or "" if it scans all of `root`.
    std::string content;

    bool operator==(const Store&) const = default;
};

/// The file or folder that is the store. Opening it leads back to this store and no other.
std::string locationOf(const Store& store);
/// The same store, once that file or folder lies elsewhere.
Store movedTo(const Store& store, const std::string& location);

} // namespace bindery
