#pragma once

#include "model/formats/wiki/Page.h"
#include "model/io/Progress.h"
#include "model/io/ReadOnlyTree.h"

#include <functional>

// pk's prompt snapshots: whole copies of the wiki, of which agents read only the one that `current` names.
namespace bindery::wiki {

struct SnapshotFile {
    enum class State : std::uint8_t { Valid, Torn, Unmeasured };

    std::string id;
    std::string path;
    State state = State::Unmeasured;
    QString problem;
    std::uint64_t size = 0;
    ContentHash hash;

    // Known only for a valid file.
    std::size_t entries = 0;
    /// It holds every page that parses, with today's title and body, and no page that is gone.
    bool matchesPages = false;
    /// The same, and each type, description and tag agrees too.
    bool matchesFields = false;
    /// The ids that no page which parses has today. The file may hold their only good copy.
    std::vector<std::string> idsOnlyHere;
    /// The damaged pages that it holds a copy of.
    std::vector<const Page*> damagedPagesHeld;
};

struct SnapshotScope {
    std::string name;
    std::string pointerPath;
    /// The pointer's bytes; an error, "no such file" included, if there are none.
    Result<std::string> pointer;
    std::vector<SnapshotFile> files;
    std::vector<std::string> temporaryFiles;
    /// Nothing is known about the generations if their folder could not be listed.
    std::optional<Error> listingError;

    /// The valid file that the pointer names, as an index into `files`.
    std::optional<std::size_t> live;
    /// For each page, whether the live file holds it as it is today.
    std::vector<Freshness> freshness;
    /// Ids in the live file whose pages are gone.
    std::vector<std::string> deletedIds;

    /// The file that the pointer names, valid or not.
    const SnapshotFile* named() const;
    /// True when the pointer is known to be unusable, as opposed to not measured.
    bool pointerIsBroken() const;
};

/// An error means that the snapshots' folder exists and could not be listed.
Result<std::vector<SnapshotScope>> readSnapshots(const ReadOnlyTree& tree, const PageView& pages,
                                                 const Progress& progress);

/// The body that a snapshot file holds for this id.
std::optional<std::string> snapshotBody(const ReadOnlyTree& tree, const SnapshotFile& file, std::string_view id);

} // namespace bindery::wiki
