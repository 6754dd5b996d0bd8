#pragma once

#include "model/formats/lance/Manifest.h"
#include "model/formats/lance/Names.h"
#include "model/io/FolderStamp.h"
#include "model/io/Progress.h"

#include <set>

namespace bindery::lance {

struct Version {
    ManifestName name;
    /// Why its manifest cannot be read. Nothing but its name and tags is known then.
    std::optional<Error> problem;
    std::optional<QDateTime> time;
    std::uint64_t rows = 0;
    std::vector<std::string> tags;
    /// A data or deletion file of it is lost.
    bool lacksRows = false;
    bool lacksIndex = false;

    std::uint64_t number() const { return name.version; }
    bool isTorn() const { return problem && isLoss(*problem); }
    bool hasAllRows() const { return !problem && !lacksRows; }
    bool isWhole() const { return hasAllRows() && !lacksIndex; }
};

/// Consecutive places in Table::versions.
struct Run {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// A file of a table, or the folder of an index.
struct Entry {
    enum class Kind : std::uint8_t {
        Manifest,
        Data,
        Deletions,
        Transaction,
        Index,
        Temporary,
        Other, ///< No manifest names it, and yet it is no orphan.
    };

    Kind kind = Kind::Other;
    /// Unset for one that a manifest names, and that is not there.
    std::optional<FileStatus> status;
    FolderStamp folder;
    /// The versions that name it.
    std::vector<Run> holders;
    /// Why those cannot use it.
    std::optional<Error> loss;

    std::size_t files() const;
    std::uint64_t bytes() const;
    bool isUnnamed() const { return kind != Kind::Other && holders.empty(); }
};

/// Some of a table's versions.
class VersionSet
{
public:
    VersionSet(std::span<const Version> versions, const std::function<bool(const Version&)>& isIn);

    std::size_t size() const { return m_countsBefore.back(); }
    bool holds(const Entry& entry) const;

private:
    std::vector<std::uint32_t> m_countsBefore{0};
};

/// What the manifests of a table say about its files. Its rows are not read for this.
struct Table {
    std::string name;
    /// From the store's root. It is "" if the root is the table.
    std::string path;
    /// Oldest first.
    std::vector<Version> versions;
    /// The newest, if its manifest can be read.
    std::optional<Manifest> live;
    /// By path from the table's folder.
    std::map<std::string, Entry, std::less<>> entries;

    /// Something of it could not be read, for a reason that says nothing of its content.
    std::optional<Error> unreadable;
    /// Why files of it may be in use that no manifest here names, if that is so.
    QString sharing;
    /// The folders outside it that its manifests name.
    std::set<std::string> basePaths;
    bool hasBothNamings = false;
    /// A version that once existed and is newer than every manifest, with the file that shows it.
    std::optional<std::pair<std::uint64_t, std::string>> lostVersion;
    /// Each with its path from the table's folder.
    std::vector<Error> brokenTags;

    /// It fails only if it is cancelled.
    static Result<Table> scan(const ReadOnlyTree& tree, const std::string& path, Progress& progress);

    /// From the store's root.
    std::string pathOf(std::string_view inner) const;
    /// Notes that an entry cannot be used, in it and in its versions.
    void markLost(Entry& entry, Error error);
    bool hasTornManifest() const;
    /// It has no manifest because its creation was cut short, and so never had a row.
    bool isUnfinished() const;
    /// Whether it has a file that only a Lance table would.
    bool isTable() const;
    /// Why no repair may touch it, or "".
    QString whyReadOnly() const;
    /// Why no file of it may be taken for unused, or "".
    QString whyUncertain() const;
    /// Those that no version needs. It is empty while that is uncertain.
    std::vector<std::string> orphans() const;
};

} // namespace bindery::lance
