#include "model/formats/jsonrag/Detection.h"

#include "model/formats/jsonrag/Contents.h"
#include "model/formats/jsonrag/Names.h"
#include "model/io/Paths.h"
#include "model/io/ReadOnlyTree.h"

#include <algorithm>
#include <set>

namespace bindery::jsonrag {
namespace {

using Rank = Match::Rank;

constexpr std::size_t mostEntries = 5000;

enum class Likeness : std::uint8_t {
    Foreign,        ///< It is clearly something else.
    Unidentifiable, ///< Empty, zeroed, garbage, or JSON without any member.
    Start,          ///< It starts as a store does.
    Store,
};

bool hasUsualName(std::string_view name)
{
    return name == "index.json" || name == "knowledge-index.json";
}

bool holdsRecords(const Contents& contents)
{
    return contents.isValid() || std::ranges::any_of(contents.chunks, &Element::looksLikeChunk);
}

/// Whether any record has all but one of the fields of a document or a chunk, sound or not.
bool hasFamiliarRecord(const Layout& layout)
{
    const auto isFamiliar = [](const Element& record) {
        const auto countOf = [&](std::initializer_list<Field> fields) {
            return std::ranges::count_if(fields, [&](Field field) { return !record[field].empty(); });
        };
        return countOf({Field::Id, Field::Title, Field::Source, Field::Type, Field::CreatedAt}) >= 4
               || countOf({Field::Id, Field::DocumentId, Field::UploadId, Field::Text, Field::Embedding, Field::Index})
                      >= 4;
    };
    return std::ranges::any_of(
        layout.members, [&](const RootMember& member) { return std::ranges::any_of(member.records, isFamiliar); });
}

/// `mayReadAll` allows for a store whose first member is another, or whose name says nothing.
Likeness likenessOf(const ReadOnlyTree& tree, const std::string& name, bool mayReadAll)
{
    constexpr std::size_t startSize = 4096;
    const auto start = tree.readStart(name, startSize);
    if (!start)
        return Likeness::Unidentifiable;
    const auto text = fromUtf16(*start).value_or(*start);
    const auto layout = readLayout(text);
    const bool startsWell = !layout.members.empty() && layout.members.front().isList;
    if (startsWell && hasUsualName(name) && hasFamiliarRecord(layout))
        return Likeness::Start;
    const bool isLikely = hasUsualName(name) && std::ranges::any_of(layout.members, &RootMember::isList);
    if (startsWell || isLikely || (mayReadAll && (layout.breakage || layout.isObject))) {
        const auto bytes = tree.read(name, 2 * mostBytes).value_or("");
        const Contents contents(bytes);
        if (holdsRecords(contents))
            return Likeness::Store;
        // Other programs have lists of “documents” and “chunks” too.
        if (startsWell && !contents.layout.breakage && !hasFamiliarRecord(contents.layout))
            return Likeness::Foreign;
    }
    if (startsWell)
        return Likeness::Start;
    const auto rest = trimmed(withoutBom(text));
    const bool isOtherJson = !layout.members.empty() || (rest.starts_with('[') && rest.size() > 2);
    return isOtherJson ? Likeness::Foreign : Likeness::Unidentifiable;
}

/// The names of the stores that a lock directory, a temporary file or Bindery's records in this folder point to.
std::set<std::string> storesWithCompanions(const ReadOnlyTree& tree, std::span<const FolderEntry> entries)
{
    std::set<std::string> names;
    for (const auto& entry : entries) {
        const auto store = storeOfCompanion(entry.name);
        if (store
            && (entry.name.contains(lockSuffix)
                || (store->ends_with(".json") && likenessOf(tree, entry.name, false) == Likeness::Store)))
            names.emplace(*store);
    }
    // A store that a repair has moved aside must still be found, for the undo.
    for (const auto& [name, kind] : tree.list(recordsFolderName, mostEntries).value_or(std::vector<FolderEntry>())) {
        if (name.ends_with(".json") && !tree.has(name, FileKind::Folder))
            names.insert(name);
    }
    return names;
}

Store storeAt(const ReadOnlyTree& tree, std::string name)
{
    return {std::string(formatName), tree.root(), std::move(name)};
}

/// Stores under other names count only if `triesAllNames`, and rank below those with a usual one.
void addFolder(std::vector<Match>& matches, const std::string& folder, Rank rank, bool triesAllNames)
{
    constexpr std::size_t mostTried = 100;
    const auto root = canonicalPath(folder);
    const auto tree = root ? ReadOnlyTree::open(*root) : std::unexpected(root.error());
    if (!tree)
        return;
    const auto entries = triesAllNames ? glanceInto(tree->root()) : std::vector<FolderEntry>();
    const auto accompanied = storesWithCompanions(*tree, entries);
    for (const auto& name : accompanied)
        matches.push_back({storeAt(*tree, name), rank});
    for (const std::string name : {"index.json", "knowledge-index.json"}) {
        if (accompanied.contains(name) || !tree->status(name))
            continue;
        const auto likeness = likenessOf(*tree, name, true);
        if (likeness >= Likeness::Start)
            matches.push_back({storeAt(*tree, name), rank});
        else if (rank != Rank::Below)
            matches.push_back({storeAt(*tree, name), likeness == Likeness::Foreign ? Rank::OnRequest : Rank::Guess});
    }
    std::size_t tried = 0;
    for (const auto& [name, kind] : entries) {
        if (kind == FileKind::Regular && name.ends_with(".json") && !hasUsualName(name) && !accompanied.contains(name)
            && ++tried <= mostTried && likenessOf(*tree, name, false) == Likeness::Store)
            matches.push_back({storeAt(*tree, name), Rank::Below});
    }
}

std::optional<Match> matchFile(const std::string& path)
{
    const std::string name(nameOf(path));
    const auto tree = ReadOnlyTree::open(std::string(parentOf(path)));
    if (!tree)
        return std::nullopt;
    if (storesWithCompanions(*tree, glanceInto(tree->root())).contains(name))
        return Match{storeAt(*tree, name), Rank::Named};
    const auto likeness = likenessOf(*tree, name, name.contains(".json"));
    if (const auto store = storeOfCompanion(name); store && (likeness >= Likeness::Start || hasUsualName(*store)))
        return Match{storeAt(*tree, std::string(*store)), Rank::Named};
    if (likeness >= Likeness::Start)
        return Match{storeAt(*tree, name), Rank::Named};
    return Match{storeAt(*tree, name),
                 likeness == Likeness::Unidentifiable && hasUsualName(name) ? Rank::Named : Rank::OnRequest};
}

} // namespace

std::vector<Match> detectStores(const std::string& path)
{
    std::vector<Match> matches;
    for (const auto inner : {std::string_view(path), parentOf(path)}) {
        if (const auto store = storeOfCompanion(nameOf(inner)); store && nameOf(inner).contains(lockSuffix))
            return {{{std::string(formatName), std::string(parentOf(inner)), std::string(*store)}, Rank::Named}};
    }
    const auto tree = ReadOnlyTree::open(path);
    if (!tree) {
        if (auto match = matchFile(path))
            matches.push_back(std::move(*match));
        return matches;
    }
    addFolder(matches, path, Rank::UsualPlace, true);
    addFolder(matches, joinPath(path, "data"), Rank::UsualPlace, true);
    for (const auto& [name, kind] : glanceInto(tree->root())) {
        if (kind != FileKind::Folder || name == "data" || isRecordsFolder(name))
            continue;
        addFolder(matches, joinPath(path, name), Rank::Below, false);
        addFolder(matches, joinPath(joinPath(path, name), "data"), Rank::Below, false);
    }
    return matches;
}

std::vector<Store> recogniseStores(const FolderListing& listing)
{
    constexpr std::size_t mostTried = 20;
    const auto& tree = listing.folder;
    auto names = storesWithCompanions(tree, listing.entries);
    // Bindery's records of a store that has been deleted since are no store.
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::none_of(listing.entries,
                                    [&](const FolderEntry& entry) { return entry.name.starts_with(name); });
    });
    const bool isUsualFolder = nameOf(tree.root()) == "data";
    std::size_t tried = 0;
    for (const auto& [name, kind] : listing.entries) {
        if (kind != FileKind::Regular || !name.ends_with(".json"))
            continue;
        const bool isUsual = hasUsualName(name);
        if (!isUsual && ++tried > mostTried)
            continue;
        // In the owner's own place, a file that a crash has emptied is the very thing to find.
        const auto least = isUsualFolder ? Likeness::Unidentifiable : Likeness::Start;
        if (likenessOf(tree, name, isUsual && isUsualFolder) >= (isUsual ? least : Likeness::Store))
            names.insert(name);
    }
    std::vector<Store> stores;
    for (const auto& name : names) {
        if (!listing.has(name, FileKind::Symlink))
            stores.push_back(storeAt(tree, name));
    }
    return stores;
}

std::optional<Store> detectUnresolved(const std::string& folder, const std::string& name)
{
    const auto tree = ReadOnlyTree::open(folder);
    if (!tree)
        return std::nullopt;
    const bool isLink = tree->has(name, FileKind::Symlink);
    if ((isLink && hasUsualName(name)) || storesWithCompanions(*tree, glanceInto(tree->root())).contains(name))
        return storeAt(*tree, name);
    const auto store = storeOfCompanion(name);
    return isLink && store && name.contains(lockSuffix) ? std::optional(storeAt(*tree, std::string(*store)))
                                                        : std::nullopt;
}

} // namespace bindery::jsonrag
