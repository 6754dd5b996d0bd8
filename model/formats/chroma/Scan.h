#pragma once

#include "model/formats/chroma/Contents.h"
#include "model/io/Holders.h"
#include "model/store/SqliteHealth.h"

namespace bindery::chroma {

/// An entry of the store that has a UUID for its name, and that no segment has.
struct Orphan {
    std::string name;
    /// Unset for a link, or a folder that cannot be listed.
    std::optional<FolderStamp> stamp;
    /// Why it may be needed all the same, or "".
    QString doubt;
};

struct Scan final : Details {
    Contents contents;
    sqlite::Health health;
    std::vector<Orphan> orphans;

    Document open(const Inspection& inspection, const std::string& key) const override;
};

const Scan& scanOf(const Inspection& inspection);

/// Adds the items, the collections and the storage. For an outline, nothing is judged.
void describe(const Scan& scan, Inspection& inspection);
void check(const Scan& scan, Inspection& inspection);
/// Gives each orphan that is not proven its doubt. The vectors must have been placed, unless `isOutline`.
void judgeOrphans(Scan& scan, const std::string& root, bool isOutline, const Progress& progress);

/// The processes that have a file of the store open.
struct Clients {
    /// From the store's root. The database comes first.
    std::vector<std::string> files;
    std::vector<Holder> holders;

    static Clients of(const std::string& root);
    /// No lock excludes a client, so this is `held` if there are any, and otherwise `unknown`.
    LockReport report() const;
    /// A sentence on each that has a database open which is no longer the store's, or "".
    QString describeOutdated() const;
};

} // namespace bindery::chroma
