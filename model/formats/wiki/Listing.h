#pragma once

#include "model/formats/wiki/Fault.h"
#include "model/formats/wiki/Keeper.h"
#include "model/io/Progress.h"
#include "model/io/ReadOnlyTree.h"

namespace bindery::wiki {

inline constexpr std::string_view indexName = "index.md";
inline constexpr std::string_view logName = "log.md";
inline constexpr std::string_view lockName = ".index.lock";
inline constexpr std::string_view snapshotsName = ".prompt-snapshots";

/// Everything in a bundle, by path from the store's root.
struct Listing {
    /// Sorted. Each `name` is a whole path.
    std::vector<FolderEntry> pages;
    /// Sorted: indexes, logs, attachments and folders.
    std::vector<std::string> otherPaths;
    /// Sorted.
    std::vector<std::string> folders;
    std::vector<std::string> symlinks;
    /// Folders that the owner does not enter, and so neither did we.
    std::vector<std::string> skippedFolders;
    std::vector<Error> unreadableFolders;
};

bool isPageName(std::string_view name, Dialect dialect);
bool isSkippedName(std::string_view name, Dialect dialect);
/// Whether generators leave such a page out of their indexes as a rule: a README, a brief for agents, "_drafts/a.md".
bool isLeftOutByCustom(std::string_view path);
/// Fails only if the bundle itself cannot be listed or is over the limit. After a cancellation the result is partial.
Result<Listing> listBundle(const ReadOnlyTree& tree, const std::string& bundle, Dialect dialect, const Keeper& keeper,
                           Progress& progress);

} // namespace bindery::wiki
