#pragma once

#include "model/versions/Diff.h"
#include "repair/examine/Examination.h"

// Every version of a store, wherever it is kept. None of this changes anything, and all of it reads from disk.
namespace bindery {

/// The store as it is now. Beside a generation of an index, the live generation of that index.
inline const std::string currentVersion = "current";

struct Version {
    enum class Kind : std::uint8_t { Generation, Checkpoint, BeforeRepair, Commit };

    /// What the command line takes: a generation's key, "checkpoint:N", "repair:N" or "git:REVISION".
    std::string id;
    Kind kind = Kind::Generation;
    QString label;
    std::optional<QDateTime> time;
    std::uint64_t bytes = 0;
};
QString idOf(Version::Kind kind);

struct VersionList {
    /// Newest first.
    std::vector<Version> versions;
    /// Why checkpoints or commits are missing from it, if they are.
    QStringList problems;
    /// For a checkout with no change of its own, the version before its last commit. Otherwise "".
    std::string beforeCleanCheckout;
};
VersionList listVersions(const Inspection& inspection, const RepairLog& history);
/// Whether the id is one of those that can be opened with nothing of the inspection but its store.
bool isStoredVersion(std::string_view id);
/// As the list of versions calls it, for the middle of a sentence.
QString nameOfVersion(const Inspection& inspection, const std::string& id);

using SharedContents = std::shared_ptr<const VersionContents>;
Result<SharedContents> readCurrent(const Store& store, Progress& progress);
/// The store at a path, or the generation that a file at that path belongs to. UnknownVersion if it is neither.
Result<SharedContents> readPath(const std::string& path, const std::string& format, Progress& progress);
/// `id` may also be a path. UnknownVersion if there is no such version.
Result<SharedContents> openVersion(const Inspection& inspection, const RepairLog& history, const std::string& id,
                                   Progress& progress);
/// Whether the sides of a diff may leave out what an owner's two versions share, which is quicker.
enum class Sides : std::uint8_t { MayBePartial, Whole };
Result<Diff> compareVersions(const Inspection& inspection, const RepairLog& history, const std::string& from,
                             const std::string& to, Progress& progress, Sides sides = Sides::MayBePartial);

} // namespace bindery
