#pragma once

#include "model/io/Clock.h"
#include "model/io/Progress.h"
#include "model/io/ReadOnlyTree.h"
#include "model/store/Gate.h"
#include "model/store/Inspection.h"
#include "model/store/VersionContents.h"

#include <map>
#include <span>

namespace bindery {

class FileSource;

/// What Bindery itself has put into a store's files, by path.
using OwnWrites = std::multimap<std::string, ContentHash>;

struct ScanContext {
    Progress& progress;
    const Clock& clock;
    /// The caller holds the owner's lock, so finding it taken says nothing about the owner.
    bool holdsOwnerLock = false;
    /// A recent file time is no sign of the owner where the file holds one of these.
    OwnWrites ownWrites;
    /// The copies that repairs have kept of the owner's temporary files, by their path from the store's root.
    std::vector<std::string> keptFiles;
    /// Also run the checks that need a copy of the store.
    bool isDeep = false;
    /// An earlier inspection of the same store. Every file is read again, but one with the same bytes need not be
    /// parsed again. A repair never gives one.
    const Inspection* earlier = nullptr;
};

/// A store that a path may mean. Detection keeps only the matches of the best rank.
struct Match {
    enum class Rank : std::uint8_t {
        Named,      ///< The path is the store, or lies in it.
        UsualPlace, ///< The path is a project that holds the store where its owner puts it.
        Below,      ///< The store is in a subfolder.
        Guess,
        OnRequest, ///< Only for a user who names the format.
    };
    Store store;
    Rank rank = Rank::Guess;
};

/// A folder that a search for stores has listed.
struct FolderListing {
    const ReadOnlyTree& folder;
    std::span<const FolderEntry> entries;
    /// It is part of a store that was found already, so a mere likeness to one proves nothing.
    bool isInStore = false;

    bool has(std::string_view name, FileKind kind) const;
};

/// How a store lies on disk.
enum class Shape : std::uint8_t {
    FileForEachItem, ///< The key of an item is its path, and people edit the files.
    FolderOfFiles,
    OneFile,
    Database,
};

/// How the window and the command line name a format and its items.
struct Vocabulary {
    QString format;
    QString items;
    QString generations;
    /// Untranslated sentences about %n items that are fine, and %n that are not.
    const char* sound;
    const char* failed;
    /// The same two without a number, as captions.
    QString soundCaption;
    QString failedCaption;
    /// Sentences on what an inspection checks, and on what it does not.
    QString scope;

    QString soundText(std::size_t count) const;
    QString failedText(std::size_t count) const;
};

/// Reads one family of stores, and never writes to one. Stateless, so safe on any thread.
class Format
{
public:
    virtual ~Format() = default;

    /// The values of Store::format that it answers to.
    virtual std::span<const std::string_view> names() const = 0;
    virtual std::span<const FindingKind* const> findingKinds() const = 0;
    virtual Vocabulary vocabulary(std::string_view name) const = 0;
    virtual Shape shape() const = 0;

    /// Every store of this family that the canonical `path` may mean.
    virtual std::vector<Match> detect(const std::string& path) const = 0;
    /// For a name in a canonical folder that is missing or a symbolic link, and that may still be a store's place.
    virtual std::optional<Store> detectUnresolved(const std::string& /*folder*/, const std::string& /*name*/) const
    {
        return std::nullopt;
    }
    /// The stores that this very folder is, or directly holds. Every folder of a search comes here, so it goes by names
    /// before it reads anything. It follows no symbolic link, and leaves out what detect() would only guess.
    virtual std::vector<Store> recognise(const FolderListing& listing) const = 0;
    /// Where the owner puts its stores for this user, and for a canonical project or home folder. They need not exist.
    virtual std::vector<std::string> usualPlaces(const std::string& project) const = 0;
    /// Damage is a result: this reports it and carries on.
    virtual Inspection inspect(const Store& store, const ScanContext& context) const = 0;
    /// The generations and sizes alone, where they can be had in a small part of the time that inspect() takes.
    virtual std::optional<Inspection> outline(const Store& /*store*/) const { return std::nullopt; }
    /// For an owner that has no lock to take: whether it is running, without inspecting the store.
    virtual std::optional<LockReport> lookForOwner(const Store& /*store*/, const ScanContext& /*context*/) const
    {
        return std::nullopt;
    }
    /// What these files hold as a version of the store. It fails if none of that can be told.
    virtual Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                                 Progress& progress) const = 0;
    virtual Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                                   Progress& progress) const = 0;
    /// Takes apart a blob of one of its versions.
    virtual Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                          const std::string& blob) const = 0;
    /// For an index that is derived from files, where not every change is a loss. It reads stored rows only.
    virtual std::optional<Gate> gate(const VersionContents& /*active*/, const VersionContents& /*candidate*/,
                                     const Progress& /*progress*/) const
    {
        return std::nullopt;
    }
    /// For the same kind of store: a finding for each loss since `earlier`, which is the version with this id. By
    /// default, every item that has gone is a loss.
    virtual std::optional<std::vector<Finding>> findLossesSince(const Inspection& /*inspection*/,
                                                                const VersionContents& /*earlier*/,
                                                                const std::string& /*version*/) const
    {
        return std::nullopt;
    }
    /// Whether the owner or Bindery would take a file at this path from the root for part of the store, although it
    /// lies beside its content.
    virtual bool claims(const Store& /*store*/, std::string_view /*path*/) const { return false; }
    /// Writes one collection of a version as JSON Lines. EINVAL if it has no such collection.
    virtual Result<Exported> exportVersion(const VersionContents& version, const std::string& collection,
                                           const Sink& sink) const;
    /// The folder by whose name people know the store.
    virtual std::string_view displayFolder(const Store& store) const = 0;
};

} // namespace bindery
