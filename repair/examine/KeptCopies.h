#pragma once

#include "model/versions/Checkpoints.h"
#include "repair/examine/Examination.h"

// Every byte that Bindery keeps, whether or not its store is still there. All of this reads from disk.
namespace bindery {

inline constexpr std::string_view keptPrefix = "kept:";

struct KeptCopy {
    enum class Kind : std::uint8_t { Backups, Checkpoints, SearchIndex, Maps, Samples };

    /// "kept:" and a few digits, which stay the same for as long as the copy lasts.
    std::string id;
    Kind kind = Kind::Backups;
    /// Where its store is or, if that is gone, where it was last seen. The format may not be known.
    Store store;
    bool isGone = false;
    /// The file or folder that holds it.
    std::string path;
    std::uint64_t bytes = 0;
    /// Only for checkpoints.
    CheckpointSeries series;

    QString kindId() const;
    QString label() const;
    /// The store's location, and whether it is gone.
    QString storeText() const;
    /// The name of one of its checkpoints as a version, which any store can use.
    std::string versionOf(const Checkpoint& checkpoint) const;
    /// What goes with it, for whoever is about to erase it.
    QString consequence() const;
};

struct KeptList {
    std::vector<KeptCopy> copies;
    /// Why checkpoints are missing from it, if they are.
    std::optional<QString> problem;

    std::uint64_t bytes() const;
};

/// Where the window writes its throwaway stores.
std::string samplesFolder();
KeptList listKeptCopies(FileSystem& fileSystem);
KeptList keptCopiesOf(const Store& store, const RepairLog& history);
/// The backups of the stores that once lay at this resolved path, or directly in it, and do not any more.
std::vector<KeptCopy> backupsLeftAt(FileSystem& fileSystem, const std::string& path);
/// The stores that lay at a path or below it, and of which anything is kept. `format` narrows them to its family.
std::vector<Store> formerStoresAt(FileSystem& fileSystem, const std::string& given, std::string_view format);
/// The first of those, if it has not merely been renamed, and there are checkpoints or repairs to work with.
std::optional<Store> findFormerStore(FileSystem& fileSystem, const std::string& path, std::string_view format);
/// Where a store of which anything is kept is now, if it has only been given another name in its folder.
std::optional<Store> findRenamedStore(FileSystem& fileSystem, const Store& former);
/// A store like `former` at a resolved path, which is its root unless the store is one file.
Store storeAtNewPath(const Store& former, const std::string& path);
/// The series and number that "kept:DIGITS:N" names. UnknownVersion if there is none.
Result<std::pair<CheckpointSeries, std::int64_t>> findKeptCheckpoint(std::string_view version);

} // namespace bindery
