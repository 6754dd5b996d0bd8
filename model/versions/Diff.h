#pragma once

#include "model/io/Progress.h"
#include "model/store/Gate.h"
#include "model/versions/ContentDiff.h"

#include <memory>
#include <set>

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
    /// The id that it had, if both sides have it.
    std::string oldId;
    Differences differences;
    /// Why it is broken or unreadable.
    QString problem;
    /// It is a record of which nothing but the id has changed. People see all of those as one line.
    bool hasOnlyNewId = false;
    /// Those of its record.
    std::string source;
    std::string collection;

    const VersionContents::Entry& entry() const { return after != nullptr ? *after : *before; }
    bool isLoss() const { return kind == Kind::Removed || kind == Kind::Broken || differences.isLoss; }
    /// Its two sides have different keys.
    bool hasMoved() const { return before != nullptr && after != nullptr && before->key != after->key; }
    /// The second side lacks it, or has only its remains. Restoring what is missing brings it back.
    bool isMissing() const { return after == nullptr || kind == Kind::Broken || differences.cut != Cut::None; }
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
    /// Between formats: the fields that no record of the other side has, and that are therefore not compared.
    std::set<std::string> fieldsOnlyBefore;
    std::set<std::string> fieldsOnlyAfter;

    /// Of items, and not of attachments or the store's own files.
    std::size_t count(Change::Kind kind) const;
    std::size_t countAttachments(Change::Kind kind) const;
    bool comparesAttachments() const { return !before->lacksAttachments && !after->lacksAttachments; }
    /// What either side could not read. While there is any, an empty list of changes does not prove the versions equal.
    QStringList gaps() const;
    /// Sentences on what was not compared.
    QStringList notes() const;
    QString summary() const;
    /// Reads both sides of a change again, so it is not for the GUI thread.
    Result<std::vector<Section>> sectionsOf(const Change& change) const;
};

/// The one line for so many changes that have only a new id.
QString newIdsSentence(std::size_t count);

/// Two stores of records can be compared whatever their formats, chunk by chunk. It fails with BadRequest for any other
/// versions of different formats or aspects. It decodes only the entries whose bytes differ.
Result<Diff> compareContents(std::shared_ptr<const VersionContents> before,
                             std::shared_ptr<const VersionContents> after, Progress& progress);

} // namespace bindery
