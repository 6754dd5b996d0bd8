#pragma once

#include "model/store/Formats.h"
#include "model/store/Gate.h"

// What only some formats can do. A format has a capability by deriving from it as well.
namespace bindery {

/// An index that its owner derives from source files, so that not every change is a loss.
class DerivedIndex
{
public:
    virtual ~DerivedIndex() = default;

    /// The verdict on putting `candidate` in the place of `active`, if the format can give one. It reads no source.
    virtual std::optional<Gate> gate(const VersionContents& active, const VersionContents& candidate,
                                     const Progress& progress) const = 0;
    /// A finding for each loss since `earlier`, which is the version with this id.
    virtual std::vector<Finding> findLossesSince(const Inspection& inspection, const VersionContents& earlier,
                                                 const std::string& version) const = 0;
};

/// A store that is one file, with locks, backups and temporary files of its own beside it.
class HasSidecars
{
public:
    virtual ~HasSidecars() = default;

    /// For a name in a canonical folder that is missing or a symbolic link, and that may still be a store's place.
    virtual std::optional<Store> detectUnresolved(const std::string& folder, const std::string& name) const = 0;
    /// Whether the owner or Bindery would take a file at this path from the root for part of the store.
    virtual bool claims(const Store& store, std::string_view path) const = 0;
};

/// A format whose generations have files in common, which a comparison of two need not read.
class SharesAmongGenerations
{
public:
    virtual ~SharesAmongGenerations() = default;

    /// Both, without the items that they are known to share. Null stands for the store as it is now. It needs no more
    /// than an outline.
    virtual Result<std::pair<VersionContents, VersionContents>> readApart(const Inspection& inspection,
                                                                          const Generation* one,
                                                                          const Generation* other,
                                                                          Progress& progress) const = 0;
};

/// A format whose items are pages: texts that people edit, and that link to each other.
class HasPages
{
public:
    virtual ~HasPages() = default;

    /// What an inspection would find in the page with this key, by itself, if it held these bytes.
    virtual std::vector<Finding> judge(const Inspection& inspection, const std::string& key,
                                       std::string_view bytes) const = 0;
    /// The text of a page without what a rename changes in its links.
    virtual QString withoutLinkTargets(QString text) const = 0;
    /// For each item, the other items that it links to, each once. All are places in Inspection::items.
    virtual std::vector<std::vector<std::uint32_t>> linksOf(const Inspection& inspection) const = 0;
};

/// Null if the store's format lacks it.
template <typename Capability>
const Capability* capabilityOf(const Store& store)
{
    return dynamic_cast<const Capability*>(&formatOf(store));
}

} // namespace bindery
