#include "model/formats/lance/LanceFormat.h"

#include "model/Tr.h"
#include "model/formats/lance/Codes.h"
#include "model/formats/lance/Scan.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::lance {
namespace {

bool isTableIn(const ReadOnlyTree& folder, const FolderEntry& entry)
{
    const auto has = [&](std::string_view inner) { return folder.has(joinPath(entry.name, inner), FileKind::Folder); };
    return entry.kind == FileKind::Folder && entry.name.ends_with(suffix)
           && (has(folders::versions) || has(folders::transactions) || has(folders::data));
}

bool hasManifest(const ReadOnlyTree& folder)
{
    constexpr std::size_t mostTried = 64;
    return std::ranges::any_of(folder.list(folders::versions, mostTried).value_or(std::vector<FolderEntry>()),
                               [](const FolderEntry& entry) { return ManifestName::of(entry.name).has_value(); });
}

/// A table whose name ends in ".lance" is part of the store above it, so that its files have one journal however they
/// are opened.
bool isStore(const FolderListing& listing)
{
    if (listing.has(folders::versions, FileKind::Folder))
        return !listing.folder.root().ends_with(suffix) && hasManifest(listing.folder);
    return std::ranges::any_of(listing.entries, std::bind_front(isTableIn, std::cref(listing.folder)));
}

bool isStoreAt(const std::string& folder)
{
    const auto tree = ReadOnlyTree::open(folder);
    return tree && isStore({*tree, glanceInto(folder)});
}

Store storeAt(std::string_view folder)
{
    return {std::string(formatName), std::string(folder), {}};
}

/// For a table, and for any folder or file of one.
std::optional<Store> storeAround(std::string_view path)
{
    constexpr int deepest = 3;
    for (int depth = 0; depth <= deepest && path.size() > 1; ++depth, path = parentOf(path)) {
        const auto parent = ReadOnlyTree::open(std::string(parentOf(path)));
        const auto name = nameOf(path);
        if (parent
            && (isTableIn(*parent, {std::string(name), FileKind::Folder})
                || (name == folders::versions && isStoreAt(parent->root()))))
            return storeAt(parent->root());
    }
    return std::nullopt;
}

LockReport lockReport()
{
    return {
        LockState::Unknown,
        Tr::tr(
            "LanceDB has no lock, and an idle client cannot be found. Make sure that it is stopped before a repair."),
        {Tr::tr("A client keeps no file of the store open."),
         Tr::tr("If one commits during a repair, Bindery backs off. One that is only idle must open its tables again "
                "afterwards.")}};
}

} // namespace

LanceFormat::LanceFormat()
    : RecordFormat({.names = {formatName},
                    .findingKinds = kinds::all,
                    .usualPlaces = {"lancedb", ".lancedb", "data/lancedb", "output/lancedb", "storage/lancedb",
                                    ".cognee_system/databases", ".continue/index/lancedb", ".openclaw/memory/lancedb",
                                    ".config/anythingllm-desktop/storage/lancedb"}})
{
}

Vocabulary LanceFormat::vocabulary(std::string_view /*name*/) const
{
    return {Tr::tr("LanceDB folder"),
            Tr::tr("Records"),
            Tr::tr("Versions"),
            QT_TRANSLATE_N_NOOP("bindery", "%n record(s) are whole"),
            QT_TRANSLATE_N_NOOP("bindery", "%n record(s) cannot be read"),
            Tr::tr("Whole records"),
            Tr::tr("Cannot be read"),
            Tr::tr("Bindery checks every manifest and the files that it names, reads each live row, and looks for "
                   "duplicates, blank texts and failed vectors. "
                   "Of an index it checks only the files. Lance keeps no checksums, so a changed digit goes unseen.")};
}

std::vector<Match> LanceFormat::detect(const std::string& path) const
{
    if (isStoreAt(path))
        return {{storeAt(path), Match::Rank::Named}};
    if (const auto store = storeAround(path))
        return {{*store, Match::Rank::Named}};
    std::vector<Match> matches;
    for (const auto& place : usualPlaces(path)) {
        if (canonicalPath(place) == place && isStoreAt(place))
            matches.push_back({storeAt(place), Match::Rank::UsualPlace});
    }
    for (const auto& [name, kind] : matches.empty() ? glanceInto(path) : std::vector<FolderEntry>()) {
        if (kind == FileKind::Folder && isStoreAt(joinPath(path, name)))
            matches.push_back({storeAt(joinPath(path, name)), Match::Rank::Below});
    }
    // A store whose only table a repair has set aside must still be opened, to undo that.
    if (matches.empty() && ReadOnlyTree::open(path))
        matches.push_back({storeAt(path), Match::Rank::OnRequest});
    return matches;
}

std::vector<Store> LanceFormat::recognise(const FolderListing& listing) const
{
    // A branch, and the catalogue that newer releases keep of their tables, look like tables.
    const auto& folder = listing.folder.root();
    const bool isPart = nameOf(folder) == "__manifest" || (listing.isInStore && folder.contains("/tree/"));
    return !isPart && isStore(listing) ? std::vector{storeAt(listing.folder.root())} : std::vector<Store>();
}

Inspection LanceFormat::inspect(const Store& store, const ScanContext& context) const
{
    Inspection inspection{.store = store, .lock = lockReport()};
    const auto scan = Scan::of(store, context.progress);
    if (scan)
        listRows(**scan, inspection, context.progress);
    if (context.progress.cancelled())
        return {.store = store, .cancelled = true, .lock = lockReport()};
    if (!scan)
        return {.store = store, .unreadable = asSentence(scan.error().text()), .lock = lockReport()};
    (*scan)->time = context.clock.now();
    inspection.details = *scan;
    lance::describe(**scan, inspection);
    check(**scan, inspection);
    return inspection;
}

std::optional<Inspection> LanceFormat::outline(const Store& store) const
{
    Progress unwatched;
    const auto scan = Scan::of(store, unwatched);
    if (!scan)
        return Inspection{.store = store, .unreadable = asSentence(scan.error().text()), .lock = lockReport()};
    Inspection inspection{.store = store, .isOutline = true, .lock = lockReport(), .details = *scan};
    lance::describe(**scan, inspection);
    return inspection;
}

std::optional<LockReport> LanceFormat::lookForOwner(const Store& /*store*/, const ScanContext& /*context*/) const
{
    return lockReport();
}

} // namespace bindery::lance
