#include "model/formats/wiki/Detection.h"

#include "model/formats/wiki/Collections.h"
#include "model/formats/wiki/Listing.h"
#include "model/formats/wiki/PageSample.h"
#include "model/formats/wiki/PkIndex.h"
#include "model/formats/wiki/Sites.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <deque>

namespace bindery::wiki {
namespace {

using Rank = Match::Rank;

constexpr std::string_view pkBundleName = "wiki";

bool exists(const std::string& folder, std::string_view name)
{
    const auto tree = ReadOnlyTree::open(folder);
    return tree && tree->status(name).has_value();
}

bool isPkBundle(const ReadOnlyTree& tree)
{
    if (tree.status(lockName))
        return true;
    const auto sample = samplePages(tree);
    const auto index = sampleIndex(tree);
    // Other tools use pk's heading too, so it needs a page of pk's own, or pk's exact layout and no page against it.
    return sample.suggestsPk() || (sample.writtenByPk > 0 && index.contains(pkHeading))
           || (sample.writtenByOthers == 0 && isShapedLikePkIndex(index));
}

bool isUsualPkPlace(std::string_view folder)
{
    return folder.ends_with("/.prometheus/knowledge") || folder.ends_with("/.prometheus/knowledge/shared");
}

bool looksLikeBundle(const ReadOnlyTree& tree, const PageSample& sample)
{
    return sample.suggestsOkf() && !siteGeneratorAround(tree.root());
}

bool isPkRoot(const std::string& folder)
{
    if (!exists(folder, pkBundleName))
        return false;
    if (isUsualPkPlace(folder) || exists(folder, snapshotsName))
        return true;
    const auto bundle = ReadOnlyTree::open(joinPath(folder, pkBundleName));
    return bundle && isPkBundle(*bundle);
}

Store pkStore(const std::string& root)
{
    return {"pk", root, std::string(pkBundleName)};
}

/// The pk store whose wiki or snapshots hold this folder. Opening a part as a store of its own would put an index,
/// and Bindery's records, inside what pk scans.
std::optional<Store> enclosingPkStore(std::string_view folder)
{
    for (; folder != "/"; folder = parentOf(folder)) {
        const std::string parent(parentOf(folder));
        if ((nameOf(folder) == pkBundleName || nameOf(folder) == snapshotsName) && isPkRoot(parent))
            return pkStore(parent);
    }
    return std::nullopt;
}

/// The nearest folder, from this one up, that says it is the root of a bundle or vault.
std::optional<std::string> markedRoot(std::string_view folder)
{
    for (; folder != "/"; folder = parentOf(folder)) {
        const auto tree = ReadOnlyTree::open(std::string(folder));
        if (tree && (isTopOfNotes(*tree) || declaredOkfVersion(sampleIndex(*tree))))
            return std::string(folder);
    }
    return std::nullopt;
}

/// The top of an unbroken line of folders with an index, which is how Google's bundles are laid out.
std::string topIndexedFolder(std::string folder)
{
    while (folder != "/" && exists(std::string(parentOf(folder)), indexName))
        folder = std::string(parentOf(folder));
    return folder;
}

/// A store that declares itself, as opposed to one that a sample of pages suggests.
std::optional<Store> declaredStore(const std::string& folder)
{
    if (isPkRoot(folder))
        return pkStore(folder);
    const auto tree = ReadOnlyTree::open(folder);
    if (!tree)
        return std::nullopt;
    // pk's wiki folder, or a copy of it under another name.
    const auto index = sampleIndex(*tree);
    if (tree->status(lockName) || (index.contains(pkHeading) && isPkBundle(*tree)))
        return nameOf(folder) == pkBundleName ? pkStore(std::string(parentOf(folder))) : Store{"pk", folder};
    if (declaredOkfVersion(index))
        return Store{"okf", folder};
    return std::nullopt;
}

void addUsualPlaces(const std::string& folder, std::vector<Match>& matches)
{
    for (const auto* place :
         {".prometheus/knowledge", ".prometheus/knowledge/shared", "knowledge", "knowledge/shared"}) {
        const auto root = canonicalPath(joinPath(folder, place));
        if (root && (*place == '.' || nameOf(folder) == ".prometheus") && isPkRoot(*root))
            matches.push_back({pkStore(*root), Rank::UsualPlace});
    }
}

/// Whether it was repaired as a store of its own, and must stay one for that to be undone.
bool hasOwnRecords(const std::string& folder)
{
    return exists(std::string(parentOf(folder)), joinPath(recordsFolderName, nameOf(folder)));
}

/// The folder that a folder of notes is part of, or else that folder itself.
std::string wholeAround(const std::string& folder, const PageSample& sample)
{
    if (hasOwnRecords(folder))
        return folder;
    const auto marked = markedRoot(folder);
    return marked || !sample.suggestsLinkedNotes() ? marked.value_or(folder) : topOfCollection(folder, sample);
}

void addStoresBelow(const ReadOnlyTree& tree, std::vector<Match>& matches)
{
    constexpr std::size_t mostEntries = 512;
    constexpr std::size_t mostFolders = 512;
    std::vector<Store> found;
    bool anyDeclared = false;
    // The folder is itself the top of a collection.
    bool isNotes = false;
    std::deque<std::string> pending{tree.root()};
    for (std::size_t visited = 0; !pending.empty() && visited < mostFolders; ++visited, pending.pop_front()) {
        const auto& folder = pending.front();
        const auto child = ReadOnlyTree::open(folder);
        const auto entries = child ? child->listSorted("", mostEntries) : std::unexpected(Error());
        if (!entries || std::ranges::any_of(found, [&](const Store& it) {
                return pathBelow(locationOf(it), folder).has_value();
            }))
            continue;
        const auto store = recogniseWiki({*child, *entries, isNotes});
        if (store && store->root != tree.root() && pathBelow(tree.root(), store->root)) {
            anyDeclared = anyDeclared || declaredStore(folder) || (!isNotes && isTopOfNotes(*child));
            // A part of a collection may have passed for one before the whole was known.
            std::erase_if(found, [&](const Store& part) {
                return part.format == "markdown" && pathBelow(store->root, part.root) && !markedRoot(part.root);
            });
            found.push_back(*store);
            continue;
        }
        isNotes = isNotes || (store && store->format == "markdown");
        for (const auto& [name, kind] : *entries) {
            if (kind == FileKind::Folder && !isNeverSearched(name))
                pending.push_back(joinPath(folder, name));
        }
    }
    const auto collections = std::ranges::count(found, "markdown", &Store::format);
    // Undeclared bundles alone are as likely to be the subfolders of one. A single collection reads the same from here.
    for (const auto& store : anyDeclared || (collections >= 2 && !isNotes) ? std::span(found) : std::span<Store>())
        matches.push_back({store, Rank::Below});
}

/// A folder that could not be looked into must not pass for one that holds no store.
void addUnreadable(const ReadOnlyTree& tree, const PageSample& sample, std::vector<Match>& matches)
{
    if (const auto bundle = tree.openFolder(pkBundleName); !bundle && !bundle.error().leadsNowhere())
        matches.push_back({pkStore(tree.root()), Rank::Guess});
    else if (sample.hasUnreadableFolder)
        matches.push_back({{"markdown", tree.root()}, Rank::Guess});
}

/// What a folder may be, when it is taken as a whole.
std::vector<Match> matchFolder(const std::string& folder, bool mayHoldStores)
{
    std::vector<Match> matches;
    const auto tree = ReadOnlyTree::open(folder);
    if (!tree)
        return matches;
    const auto declared = declaredStore(folder);
    if (declared)
        matches.push_back({*declared, Rank::Named});
    if (declared && declared->format == "pk")
        return matches;

    const auto sample = samplePages(*tree);
    const bool isVault = isTopOfNotes(*tree);
    const bool isBundle = !isVault && looksLikeBundle(*tree, sample);
    if (mayHoldStores)
        addUsualPlaces(folder, matches);
    if (mayHoldStores && !isVault && !declared && (!isBundle || !tree->status(indexName)))
        addStoresBelow(*tree, matches);
    if (sample.markdownFiles == 0 && !isVault) {
        addUnreadable(*tree, sample, matches);
        return matches;
    }
    if (!declared)
        matches.push_back({{"okf", folder}, isBundle ? Rank::Guess : Rank::OnRequest});
    matches.push_back({{"markdown", folder}, isBundle ? Rank::OnRequest : Rank::Guess});
    return matches;
}

} // namespace

std::vector<Match> detectWikis(const std::string& path)
{
    const bool isFolder = ReadOnlyTree::open(path).has_value();
    const auto holder = isFolder ? path : std::string(parentOf(path));
    if (const auto store = enclosingPkStore(holder))
        return {{*store, Rank::Named}};
    const auto whole = [&] {
        const auto tree = ReadOnlyTree::open(holder);
        return wholeAround(holder, tree ? samplePages(*tree) : PageSample());
    };
    if (!isFolder) {
        if (!isPageName(nameOf(path), Dialect::Markdown) && nameOf(path) != lockName)
            return {};
        const auto top = whole();
        return matchFolder(top != holder || markedRoot(holder) ? top : topIndexedFolder(holder), false);
    }

    auto matches = matchFolder(path, true);
    // Links start at the root, so a part of a bundle or vault would look broken if it were opened alone.
    if (const auto top = std::ranges::count(matches, Rank::Guess, &Match::rank) > 0 ? whole() : path; top != path) {
        for (auto& match : matches)
            match.rank = match.rank == Rank::Guess ? Rank::OnRequest : match.rank;
        const auto wider = matchFolder(top, false);
        if (const auto best = std::ranges::min_element(wider, std::less(), &Match::rank); best != wider.end())
            matches.push_back({best->store, Rank::Guess});
    }
    return matches;
}

bool isGuessed(const Store& store, const ReadOnlyTree& tree)
{
    if (store.format != "pk")
        return store.format == "okf" && !declaredOkfVersion(sampleIndex(tree));
    // A file that cannot be read may well be pk's.
    const auto mayHold = [&](std::string_view name, std::string_view words) {
        constexpr std::size_t size = 4096;
        const auto start = tree.readStart(joinPath(store.content, name), size);
        return start ? start->contains(words) : !start.error().isAbsent();
    };
    return !isUsualPkPlace(store.root) && !tree.status(joinPath(store.content, lockName)) && !tree.status(snapshotsName)
           && !mayHold(indexName, pkHeading) && !mayHold(logName, "# Update Log");
}

std::optional<Store> recogniseWiki(const FolderListing& listing)
{
    const auto& folder = listing.folder.root();
    const bool hasIndex = listing.has(indexName, FileKind::Regular);
    const bool isVault =
        (nameOf(folder) == "memory" || std::ranges::any_of(listing.entries, mayMarkNotes, &FolderEntry::name))
        && !listing.entries.empty() && isTopOfNotes(listing.folder);
    std::size_t files = 0;
    std::size_t pages = 0;
    for (const auto& [name, kind] : listing.entries) {
        files += kind == FileKind::Regular && !name.starts_with('.') ? 1U : 0U;
        pages += kind == FileKind::Regular && isPageName(name, Dialect::Markdown) ? 1U : 0U;
    }
    const bool mayBeDeclared = hasIndex || listing.has(lockName, FileKind::Regular);
    const bool mayBeGuessed = !listing.isInStore && (hasIndex || (pages >= 2 && pages * 2 > files));
    if (listing.has(pkBundleName, FileKind::Folder) && isPkRoot(folder))
        return enclosingPkStore(folder).value_or(pkStore(folder));
    if (!mayBeDeclared && !mayBeGuessed && !isVault)
        return std::nullopt;
    if (auto store = enclosingPkStore(folder))
        return store;
    if (auto store = mayBeDeclared ? declaredStore(folder) : std::nullopt; store && store->content.empty())
        return store;
    if (isVault)
        return Store{"markdown", folder};
    if (!mayBeGuessed || markedRoot(folder))
        return std::nullopt;
    const auto sample = samplePages(listing.folder);
    if (hasIndex && looksLikeBundle(listing.folder, sample))
        return Store{"okf", folder};
    if (!sample.suggestsLinkedNotes())
        return std::nullopt;
    const auto whole = wholeAround(folder, sample);
    return holdsAnyLinked(whole, sample) ? std::optional(Store{"markdown", whole}) : std::nullopt;
}

} // namespace bindery::wiki
