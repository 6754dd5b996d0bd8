#pragma once

#include "model/formats/wiki/FolderSet.h"
#include "model/formats/wiki/Listing.h"
#include "model/formats/wiki/Page.h"
#include "model/formats/wiki/TailIndex.h"

#include <mutex>
#include <span>
#include <unordered_map>

namespace bindery::wiki {

/// The same for names that differ only in letter case or Unicode form.
std::string nameKey(std::string_view name);
/// A name or an anchor of a link, as the file or heading is spelt.
std::string unescapedPart(std::string_view part, LinkSyntax syntax);

/// Finds where links lead from the listing alone, so no link can make us touch the disk. Safe on several threads.
class LinkResolver
{
public:
    /// `listing` and `pages` must outlive the resolver, and their paths must not change. `vaults` are the names of the
    /// Dendron vaults that lie in the store.
    LinkResolver(const Listing& listing, const std::vector<Page>& pages, const Store& store, Dialect dialect,
                 const Keeper& keeper = bundleKeeper, std::vector<std::string> vaults = {});

    Destination resolve(std::string_view fromPath, std::string_view target, LinkSyntax syntax) const;
    /// The first heading or block that the target names and the page lacks, as a view into the target.
    std::optional<std::string_view> missingAnchorOf(const Page& page, std::string_view target, LinkSyntax syntax) const;
    /// Looks up a path from the store's root.
    Destination find(std::string_view path) const;
    /// What a Markdown link would lead to where letter case and Unicode form make no difference, as on macOS.
    std::span<const Destination> resolveLoosely(std::string_view fromPath, std::string_view target) const;
    /// The path from the store's root that a Markdown link spells, whether or not anything is there.
    std::optional<std::string> pathOf(std::string_view fromPath, std::string_view target) const;
    /// Only for a page or a file.
    const std::string& pathOf(Destination destination) const;
    const Keeper& keeper() const { return m_keeper; }
    /// The name of the store's own folder.
    const std::string& rootName() const { return m_rootName; }

private:
    struct Slot {
        std::string_view path;
        std::uint32_t page = 0;
        std::uint32_t hash = 0;
    };

    /// The slot that holds the path, or else the empty one where it belongs.
    std::size_t slotOf(std::string_view path, std::uint32_t hash) const;
    Destination findRelative(std::string_view fromPath, std::string_view spelling) const;
    Destination findWikilink(std::string_view fromPath, const TargetParts& parts) const;
    Destination findMarkdownLink(std::string_view fromPath, const std::string& name, LinkSyntax syntax) const;
    Destination findAddress(std::string_view fromPath, const std::string& name, LinkSyntax syntax) const;
    Destination findFrontPage(const std::string& folder) const;
    Destination findByName(std::string_view name) const;
    void indexNames() const;

    const Listing& m_listing;
    const std::vector<Page>& m_pages;
    std::string m_bundle;
    std::string m_rootName;
    Dialect m_dialect;
    const Keeper& m_keeper;
    std::vector<std::string> m_vaults;
    /// Folders that were not read, and symbolic links, which may be folders.
    FolderSet m_unchecked;
    /// An open hash table: each link is a cache miss or two here, and twice that in std::unordered_map.
    std::vector<Slot> m_pageByPath;
    /// Built on first use, because only wikilinks and vaults need it.
    mutable std::once_flag m_namesIndexed;
    mutable TailIndex m_pageTails;
    mutable std::unordered_map<std::string, Destination> m_byName;
    mutable TailIndex m_fileTails;
    /// Built on first use too, because only broken links need it.
    mutable std::once_flag m_pathsIndexed;
    mutable std::unordered_map<std::string, std::vector<Destination>> m_byLoosePath;
};

} // namespace bindery::wiki
