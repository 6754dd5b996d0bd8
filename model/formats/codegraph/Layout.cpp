#include "model/formats/codegraph/Layout.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/io/Paths.h"

namespace bindery::codegraph {
namespace {

using Rank = Match::Rank;

bool hasSchema(const std::string& path)
{
    return isCodeGraph(sqlite::schemaAt(path).value_or(sqlite::Schema()));
}

std::vector<FolderEntry> foldersIn(const std::string& path)
{
    const auto tree = ReadOnlyTree::open(path);
    auto entries = glanceInto(path);
    std::erase_if(entries, [](const FolderEntry& entry) { return entry.kind != FileKind::Folder; });
    if (tree && tree->has(".codegraph", FileKind::Folder)
        && std::ranges::count(entries, ".codegraph", &FolderEntry::name) == 0)
        entries.push_back({".codegraph", FileKind::Folder});
    std::ranges::sort(entries, std::less(), &FolderEntry::name);
    return entries;
}

} // namespace

Layout Layout::of(const Store& store)
{
    const auto tree = ReadOnlyTree::open(store.root);
    if (tree && tree->has(store.content, FileKind::Regular))
        return {{}, store.content};
    return {store.content, joinPath(store.content, databaseName)};
}

bool isCodeGraph(const sqlite::Schema& schema)
{
    return schema.has("schema_versions") && schema.has("nodes") && schema.has("edges")
           && schema.has("files", {"content_hash"});
}

Result<> requireCodeGraph(const sqlite::Schema& schema, const std::string& path)
{
    if (isCodeGraph(schema))
        return {};
    return failure(path, Tr::tr("It is a SQLite database, but does not have CodeGraph's tables"), Error::Kind::Damaged);
}

/// Under its usual name even a database that cannot be read is CodeGraph's, so that its damage can be named.
std::optional<Store> storeOfFolder(const std::string& folder)
{
    const auto tree = ReadOnlyTree::open(folder);
    if (folder == "/" || !tree || !tree->status(databaseName))
        return std::nullopt;
    if (!nameOf(folder).starts_with(".codegraph") && !hasSchema(joinPath(folder, databaseName)))
        return std::nullopt;
    return Store{std::string(formatName), std::string(parentOf(folder)), std::string(nameOf(folder))};
}

std::vector<Match> detectStores(const std::string& path)
{
    if (!ReadOnlyTree::open(path)) {
        const std::string folder(parentOf(path));
        const auto store = storeOfFolder(folder);
        if (store && (store->content.starts_with('.') || nameOf(path).starts_with(databaseName)))
            return {{*store, Rank::Named}};
        if (hasSchema(path))
            return {{{std::string(formatName), folder, std::string(nameOf(path))}, Rank::Named}};
        return {};
    }
    if (const auto store = storeOfFolder(path))
        return {{*store, Rank::Named}};
    std::vector<Match> matches;
    for (const auto& [name, kind] : foldersIn(path)) {
        const auto folder = joinPath(path, name);
        if (const auto store = storeOfFolder(folder))
            matches.push_back({*store, name.starts_with('.') ? Rank::UsualPlace : Rank::Below});
        else if (const auto below =
                     name.starts_with('.') ? std::nullopt : storeOfFolder(joinPath(folder, ".codegraph")))
            matches.push_back({*below, Rank::Below});
    }
    return matches;
}

} // namespace bindery::codegraph
