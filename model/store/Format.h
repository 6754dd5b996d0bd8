#pragma once

#include "model/io/Clock.h"
#include "model/io/Progress.h"
#include "model/io/ReadOnlyTree.h"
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

/// What can be said of a format without code.
struct FormatTraits {
    /// The values of Store::format that it answers to.
    std::vector<std::string_view> names;
    Shape shape = Shape::FolderOfFiles;
    std::span<const FindingKind* const> findingKinds;
    /// A folder that has all these entries is a store. A format without any must override detect() and recognise().
    std::vector<std::string_view> markers;
    /// Where the owner puts its stores, from a project or home folder.
    std::vector<std::string_view> usualPlaces;
    /// Environment variables that name such a place.
    std::vector<const char*> placeVariables;
};

/// Reads one family of stores, and never writes to one. Stateless, so safe on any thread.
class Format
{
public:
    explicit Format(FormatTraits traits);
    virtual ~Format() = default;

    std::span<const std::string_view> names() const { return m_traits.names; }
    std::span<const FindingKind* const> findingKinds() const { return m_traits.findingKinds; }
    Shape shape() const { return m_traits.shape; }
    /// Its items are texts with vectors, and so can be compared with those of another such format.
    virtual bool holdsRecords() const { return false; }
    virtual Vocabulary vocabulary(std::string_view name) const = 0;
    /// The folder by whose name people know the store.
    virtual std::string_view displayFolder(const Store& store) const { return store.root; }

    /// Every store of this family that the canonical `path` may mean.
    virtual std::vector<Match> detect(const std::string& path) const;
    /// The stores that this very folder is, or directly holds. Every folder of a search comes here, so it goes by names
    /// before it reads anything. It follows no symbolic link, and leaves out what detect() would only guess.
    virtual std::vector<Store> recognise(const FolderListing& listing) const;
    /// Where the owner puts its stores for this user, and for a canonical project or home folder. They need not exist.
    virtual std::vector<std::string> usualPlaces(const std::string& project) const;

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
                                                   Progress& progress) const;
    /// Takes apart a blob of one of its versions. The record needs nothing else to stay alive.
    virtual Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                          const std::string& blob) const = 0;

private:
    std::optional<Store> markedStoreAt(const std::string& folder) const;

    FormatTraits m_traits;
};

} // namespace bindery
