#include "model/formats/agentmemory/Detection.h"

#include "model/formats/agentmemory/Names.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/ReadOnlyTree.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

using Rank = Match::Rank;

/// Every path that is opened passes through here, so a huge folder of something else must cost little.
constexpr std::size_t mostEntries = 2000;

bool isScopeOfMemories(const FolderEntry& entry)
{
    return entry.kind != FileKind::Folder && scopeOfFile(entry.name).value_or("").starts_with("mem:");
}

bool holdsScopes(const std::string& folder)
{
    constexpr std::size_t mostTried = 50;
    const auto tree = ReadOnlyTree::open(folder);
    const bool hasUsualName = nameOf(folder) == storeFolderName;
    const auto entries =
        tree ? tree->list("", hasUsualName ? limits::items : mostEntries) : std::unexpected(tree.error());
    std::size_t tried = 0;
    for (const auto& entry : entries.value_or(std::vector<FolderEntry>())) {
        if (!isScopeOfMemories(entry))
            continue;
        // Under its usual name, a store all of whose files are damaged is still a store.
        if (hasUsualName || decodeScope(tree->read(entry.name, 16 * limits::mebibyte).value_or("")))
            return true;
        if (++tried == mostTried)
            break;
    }
    return false;
}

void addIfStore(std::vector<Match>& matches, const std::string& folder, Rank rank)
{
    const auto root = canonicalPath(folder);
    if (!root)
        return;
    const Store store{std::string(formatName), *root};
    if (std::ranges::count(matches, store, &Match::store) == 0 && holdsScopes(*root))
        matches.push_back({store, rank});
}

std::vector<std::string> subfoldersOf(const std::string& folder)
{
    std::vector<std::string> paths;
    for (const auto& [name, kind] : glanceInto(folder)) {
        if (kind == FileKind::Folder && !isRecordsFolder(name))
            paths.push_back(joinPath(folder, name));
    }
    return paths;
}

void addDataFolder(std::vector<Match>& matches, const std::string& folder, Rank rank)
{
    addIfStore(matches, joinPath(folder, storeFolderName), rank);
    for (const auto& path : subfoldersOf(folder)) {
        if (nameOf(path).starts_with("instance-"))
            addIfStore(matches, joinPath(path, storeFolderName), rank);
    }
}

} // namespace

std::vector<Match> detectStores(const std::string& path)
{
    std::vector<Match> matches;
    const std::string parent(parentOf(path));
    if (!ReadOnlyTree::open(path)) {
        if (nameOf(path) == "iii-config.yaml")
            addIfStore(matches, joinPath(parent, storeFolderName), Rank::Named);
        else if (nameOf(path).contains(scopeSuffix) || nameOf(parent) == storeFolderName)
            addIfStore(matches, parent, Rank::Named);
        return matches;
    }
    addIfStore(matches, path, Rank::Named);
    if (!matches.empty())
        return matches;
    addDataFolder(matches, path, Rank::UsualPlace);
    for (const auto* place : {"data", ".agentmemory", ".agentmemory/data", "agentmemory", ".local/share/agentmemory"})
        addDataFolder(matches, joinPath(path, place), Rank::UsualPlace);
    for (const auto& folder : subfoldersOf(path)) {
        addIfStore(matches, joinPath(folder, storeFolderName), Rank::Below);
        addIfStore(matches, joinPath(joinPath(folder, "data"), storeFolderName), Rank::Below);
    }
    return matches;
}

bool isStore(const FolderListing& listing)
{
    return std::ranges::any_of(listing.entries, isScopeOfMemories) && holdsScopes(listing.folder.root());
}

} // namespace bindery::agentmemory
