#pragma once

#include "model/chroma/Contents.h"
#include "model/io/Holders.h"
#include "model/sqlite/Health.h"

namespace bindery::chroma {

/// An entry of the store that has a UUID for its name, and that no segment has.
struct Orphan {
    std::string name;
    /// Unset for a link, or a folder that cannot be listed.
    std::optional<FolderStamp> stamp;
};

struct Scan final : Details {
    Contents contents;
    sqlite::Health health;
    std::vector<Orphan> orphans;

    Document open(const Inspection& inspection, const std::string& key) const override;
    Result<Exported> exportLines(const Inspection& inspection, const std::string& key, Progress& progress,
                                 const Sink& sink) const override;
};

const Scan& scanOf(const Inspection& inspection);

/// Adds the items, the collections and the storage. For an outline, nothing is judged.
void describe(const Scan& scan, Inspection& inspection);
void check(const Scan& scan, Inspection& inspection);
/// It holds nothing but files that Chroma writes.
bool isVectorFolder(const FolderStamp& stamp);
/// Why a folder that no segment has may be needed all the same, or "".
QString whyNotOrphans(const Contents& contents);
/// No lock excludes a client, so this is `held` if a process has any file of the store open, and otherwise `unknown`.
LockReport lookForClient(const std::string& root);

} // namespace bindery::chroma
