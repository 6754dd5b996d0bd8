#include "model/discovery/Detection.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/discovery/Discovery.h"
#include "model/io/Paths.h"
#include "model/io/ReadOnlyTree.h"
#include "model/store/Capabilities.h"
#include "model/versions/Checkpoints.h"

#include <algorithm>

namespace bindery {
namespace {

std::optional<Store> detectUnresolved(const std::string& path)
{
    const std::string name(nameOf(path));
    const auto folder = canonicalPath(path.contains('/') ? std::string(parentOf(path)) : ".");
    const auto tree = folder && isPlainPath(name) ? ReadOnlyTree::open(*folder) : failure(path, {});
    const auto status = tree ? tree->status(name) : failure(path, {});
    if (status ? status->kind != FileKind::Symlink : !status.error().isAbsent())
        return std::nullopt;
    for (const auto* format : allFormats()) {
        const auto* sidecars = dynamic_cast<const HasSidecars*>(format);
        if (auto store = sidecars != nullptr ? sidecars->detectUnresolved(*folder, name) : std::nullopt)
            return store;
    }
    return std::nullopt;
}

/// The first store that was seen below a folder must not pass for the only one.
void addDiscovered(const std::string& folder, std::string_view format, std::vector<Store>& stores)
{
    constexpr std::size_t mostFolders = 2000;
    Progress unwatched;
    for (auto& store : discoverBelow(folder, unwatched, mostFolders).value_or(Discovery()).stores) {
        if ((format.empty() || store.format == format) && pathBelow(folder, locationOf(store))
            && std::ranges::count(stores, store) == 0)
            stores.push_back(std::move(store));
    }
}

/// A store that has lost all its items may have lost all that told its format. Its checkpoints still do.
std::optional<Store> findWipedStore(const std::string& path, std::string_view format, const std::vector<Store>& found,
                                    bool isGuess)
{
    std::optional<Store> wiped;
    for (const auto& store : checkpointedStores()) {
        const auto content = joinPath(store.root, store.content);
        if (std::ranges::any_of(
                found, [&](const Store& other) { return other.root == store.root && other.content == store.content; }))
            return std::nullopt;
        // What is left of its content may pass for a store of another kind.
        const bool isMistaken =
            isGuess || (!store.content.empty() && found.size() == 1 && found.front().root == content);
        if (isMistaken && (store.root == path || content == path) && (format.empty() || store.format == format)
            && findFormat(store.format) != nullptr && canonicalPath(content))
            wiped = store;
    }
    return wiped;
}

} // namespace

Result<std::vector<Store>> detectStores(const std::string& path, std::string_view format)
{
    if (auto store = detectUnresolved(path); store && (format.empty() || store->format == format))
        return std::vector{std::move(*store)};
    const auto canonical = canonicalPath(path);
    BINDERY_TRY(canonical);
    // A folder that cannot be listed must not pass for one that holds no store.
    if (const auto tree = ReadOnlyTree::open(*canonical); !tree && tree.error().number != ENOTDIR)
        return std::unexpected(tree.error());

    std::vector<Match> matches;
    for (const auto* candidate : allFormats())
        std::ranges::move(candidate->detect(*canonical), std::back_inserter(matches));
    std::erase_if(matches, [&](const Match& match) {
        return format.empty() ? match.rank == Match::Rank::OnRequest : match.store.format != format;
    });
    // Whoever names the format that the folder itself seems to have means that folder.
    if (!format.empty() && std::ranges::count(matches, Match::Rank::Guess, &Match::rank) > 0)
        std::erase_if(matches, [](const Match& match) { return match.rank == Match::Rank::Below; });
    std::ranges::stable_sort(matches, std::less(), &Match::rank);

    std::vector<Store> stores;
    for (const auto& match : matches) {
        // A folder that is one store can hold the file of another, and then means both.
        const bool isBeside = match.rank == Match::Rank::UsualPlace && match.store.root == *canonical
                              && matches.front().store.root == *canonical;
        if (match.rank == matches.front().rank || isBeside)
            stores.push_back(match.store);
    }
    if (!matches.empty() && matches.front().rank == Match::Rank::Below)
        addDiscovered(*canonical, format, stores);
    if (auto wiped =
            findWipedStore(*canonical, format, stores, matches.empty() || matches.front().rank == Match::Rank::Guess))
        return std::vector{std::move(*wiped)};
    if (matches.empty())
        addDiscovered(*canonical, format, stores);
    return stores;
}

QString whyNoStore(const std::string& path)
{
    const auto file = canonicalPath(path);
    if (!file || ReadOnlyTree::open(*file) || !(sqlite::hasDatabaseName(path) || sqlite::isDatabase(*file)))
        return {};
    const auto schema = sqlite::schemaAt(*file);
    return schema ? Tr::tr("It is a SQLite database, with the tables of no program that Bindery knows.")
                  : Tr::tr("%1.").arg(schema.error().cause);
}

} // namespace bindery
