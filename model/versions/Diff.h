#pragma once

#include "model/io/Progress.h"
#include "model/store/Gate.h"
#include "model/versions/ContentDiff.h"

#include <memory>

namespace bindery {

struct Change {
    enum class Kind : std::uint8_t {
        Removed,
        Broken,     ///< It is still there, and has stopped parsing.
        Unreadable, ///< One side cannot say what it holds of it.
        Changed,
        Renamed,
        Added,
    };

    Kind kind = Kind::Changed;
    std::string id;
    std::string title;
    /// Null for a side that lacks it. They point into the versions.
    const VersionContents::Entry* before = nullptr;
    const VersionContents::Entry* after = nullptr;
    /// For a renamed one, the id that it had.
    std::string oldId;
    Differences differences;
    /// Why it is broken or unreadable.
    QString problem;

    const VersionContents::Entry& entry() const { return after != nullptr ? *after : *before; }
    bool isLoss() const { return kind == Kind::Removed || kind == Kind::Broken || differences.isLoss; }
    QString summary() const;
};
QString idOf(Change::Kind kind);
QString labelOf(Change::Kind kind);

/// What happened between two versions of a store, for every format alike.
struct Diff {
    std::shared_ptr<const VersionContents> before;
    std::shared_ptr<const VersionContents> after;
    /// Losses first, then by kind and key.
    std::vector<Change> changes;
    /// The number of items that say the same on both sides.
    std::size_t unchanged = 0;
    /// On replacing `before` with `after`, for a format that has a gate between versions.
    std::optional<Gate> gate;

    /// Of items, and not of the store's own files.
    std::size_t count(Change::Kind kind) const;
    /// What either side could not read. While there is any, no change says that nothing changed.
    QStringList gaps() const;
    QString summary() const;
    /// Reads both sides of a change again, so it is not for the GUI thread.
    Result<std::vector<Section>> sectionsOf(const Change& change) const;
};

/// Fails for versions of different formats or aspects. It interprets only the entries whose bytes differ.
Result<Diff> compareContents(std::shared_ptr<const VersionContents> before,
                             std::shared_ptr<const VersionContents> after, Progress& progress);

} // namespace bindery
