#include "model/wiki/Detection.h"

#include "model/io/Paths.h"
#include "model/wiki/Fences.h"
#include "model/wiki/Listing.h"
#include "model/wiki/PkIndex.h"

#include <algorithm>
#include <deque>

namespace bindery::wiki {
namespace {

using Rank = Match::Rank;

constexpr std::string_view pkBundleName = "wiki";
constexpr std::size_t sampledBytes = 16 * std::size_t{1024};

/// The frontmatter as far as it goes, even if it is damaged; "" if the text has none.
std::string_view frontmatterOf(std::string_view text)
{
    text = trimmedStart(withoutBom(text));
    return text.starts_with("---") ? text.substr(0, text.find("\n---")) : std::string_view();
}

struct Sample {
    std::size_t markdownFiles = 0;
    std::size_t pages = 0;
    std::size_t withFrontmatter = 0;
    std::size_t typed = 0;
    std::size_t writtenByPk = 0;

    void add(std::string_view text)
    {
        const auto yaml = frontmatterOf(text);
        const auto has = [&](std::string_view key) { return rawField(yaml, key).has_value(); };
        ++pages;
        withFrontmatter += yaml.empty() ? 0U : 1U;
        typed += has("type") ? 1U : 0U;
        writtenByPk += has("id") && has("created_at") && has("updated_at") && has("revision") ? 1U : 0U;
    }
    bool isMostlyTyped() const { return typed > 0 && typed * 2 >= pages; }
    bool isMostlyPk() const { return writtenByPk > 0 && writtenByPk * 2 >= withFrontmatter; }
};

/// Looks at the first pages, shallowest first, and at a bounded number of folders.
Sample samplePages(const Tree& tree)
{
    constexpr std::size_t mostPages = 64;
    constexpr std::size_t mostFolders = 2000;
    constexpr std::size_t mostEntries = 4096;
    Sample sample;
    std::deque<std::string> pending{""};
    for (std::size_t visited = 0; !pending.empty() && visited < mostFolders && sample.pages < mostPages; ++visited) {
        auto entries = tree.list(pending.front(), mostEntries).value_or(std::vector<FolderEntry>());
        std::ranges::sort(entries, std::less(), &FolderEntry::name);
        for (const auto& [name, kind] : entries) {
            const auto path = joinPath(pending.front(), name);
            if (isSkippedName(name, Dialect::Markdown))
                continue;
            if (kind == FileKind::Folder)
                pending.push_back(path);
            else if (isPageName(name, Dialect::Markdown))
                ++sample.markdownFiles;
            if (kind == FileKind::Regular && isPageName(name, Dialect::Okf) && sample.pages < mostPages) {
                if (const auto text = tree.readStart(path, sampledBytes))
                    sample.add(*text);
            }
        }
        pending.pop_front();
    }
    return sample;
}

bool exists(const std::string& folder, std::string_view name)
{
    const auto tree = Tree::open(folder);
    return tree && tree->status(name).has_value();
}

bool isPkBundle(const Tree& tree)
{
    if (tree.status(lockName))
        return true;
    const auto sample = samplePages(tree);
    if (sample.isMostlyPk())
        return true;
    // Other tools use pk's heading too, so it only ever backs up a page of pk's own.
    return sample.writtenByPk > 0 && tree.readStart(indexName, sampledBytes).value_or("").contains(pkHeading);
}

bool isPkRoot(const std::string& folder)
{
    if (!exists(folder, pkBundleName))
        return false;
    const bool isUsualPlace =
        folder.ends_with("/.prometheus/knowledge") || folder.ends_with("/.prometheus/knowledge/shared");
    if (isUsualPlace || exists(folder, snapshotsName))
        return true;
    const auto bundle = Tree::open(joinPath(folder, pkBundleName));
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

/// The folder at which the bundle or vault of a named page starts.
std::string rootAbove(const std::string& folder)
{
    for (std::string_view above = folder; above != "/"; above = parentOf(above)) {
        const auto tree = Tree::open(std::string(above));
        if (tree && (tree->status(".obsidian") || declaredOkfVersion(*tree)))
            return std::string(above);
    }
    auto root = folder;
    while (root != "/" && exists(std::string(parentOf(root)), indexName))
        root = std::string(parentOf(root));
    return root;
}

/// A store that declares itself, as opposed to one that a sample of pages suggests.
std::optional<Store> declaredStore(const std::string& folder)
{
    if (isPkRoot(folder))
        return pkStore(folder);
    const auto tree = Tree::open(folder);
    if (!tree)
        return std::nullopt;
    // A copy of pk's wiki folder, under another name.
    const bool hasIndex = tree->status(indexName).has_value();
    if ((hasIndex || tree->status(lockName)) && isPkBundle(*tree)
        && (tree->status(lockName) || tree->readStart(indexName, sampledBytes).value_or("").contains(pkHeading)))
        return Store{"pk", folder};
    if (declaredOkfVersion(*tree))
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

void addStoresBelow(const Tree& tree, std::vector<Match>& matches)
{
    constexpr std::size_t mostEntries = 512;
    auto entries = tree.list("", mostEntries).value_or(std::vector<FolderEntry>());
    std::erase_if(entries, [](const FolderEntry& entry) {
        return entry.kind != FileKind::Folder || isSkippedName(entry.name, Dialect::Markdown);
    });
    std::ranges::sort(entries, std::less(), &FolderEntry::name);
    std::vector<Match> found;
    bool anyDeclared = false;
    for (const auto& entry : entries) {
        const auto folder = joinPath(tree.root(), entry.name);
        const auto child = Tree::open(folder);
        if (const auto store = declaredStore(folder)) {
            anyDeclared = true;
            found.push_back({*store, Rank::Below});
        } else if (child && child->status(indexName) && samplePages(*child).isMostlyTyped()) {
            found.push_back({{"okf", folder}, Rank::Below});
        }
    }
    // Undeclared bundles alone are as likely to be the subfolders of one.
    if (anyDeclared)
        std::ranges::move(found, std::back_inserter(matches));
}

} // namespace

std::optional<std::string> declaredOkfVersion(const Tree& tree)
{
    return rawField(frontmatterOf(tree.readStart(indexName, sampledBytes).value_or("")), "okf_version");
}

std::vector<Match> detectWikis(const std::string& path)
{
    const bool isFolder = Tree::open(path).has_value();
    const auto holder = isFolder ? path : std::string(parentOf(path));
    std::vector<Match> matches;
    if (const auto store = enclosingPkStore(holder))
        return {{*store, Rank::Named}};
    if (!isFolder && !isPageName(nameOf(path), Dialect::Markdown) && nameOf(path) != lockName)
        return matches;

    const auto folder = isFolder ? path : rootAbove(holder);
    const auto tree = Tree::open(folder);
    if (!tree)
        return matches;
    const auto declared = declaredStore(folder);
    // A page that lies beside pk's wiki is not part of it.
    if (declared && (isFolder || declared->content.empty()))
        matches.push_back({*declared, Rank::Named});
    if (declared && declared->format == "pk" && !matches.empty())
        return matches;

    const auto sample = samplePages(*tree);
    const bool isVault = tree->status(".obsidian").has_value();
    if (isFolder)
        addUsualPlaces(folder, matches);
    if (isFolder && !isVault && !declared)
        addStoresBelow(*tree, matches);
    if (sample.markdownFiles == 0 && !isVault)
        return matches;
    // Vault templates often set a `type`, which does not make the vault a bundle.
    const bool isBundle = sample.isMostlyTyped() && !isVault;
    if (!declared)
        matches.push_back({{"okf", folder}, isBundle ? Rank::Guess : Rank::OnRequest});
    matches.push_back({{"markdown", folder}, isBundle ? Rank::OnRequest : Rank::Guess});
    return matches;
}

} // namespace bindery::wiki
