#include "model/formats/llamaindex/LlamaIndexFormat.h"

#include "model/Tr.h"
#include "model/formats/llamaindex/Codes.h"
#include "model/formats/llamaindex/Scan.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::llamaindex {
namespace {

constexpr std::array ownNames{names::docstore, names::typeScriptDocstore, names::indexes,
                              names::vectors,  names::oldVectors,         names::graphs[0]};

/// Any one file may be lost. A docstore alone is something that programs save on purpose.
bool isStore(const std::function<bool(std::string_view name)>& has)
{
    return std::ranges::count_if(ownNames, has) >= 2
           && (has(names::indexes) || has(names::vectors) || has(names::graphs[0]) || has(names::typeScriptDocstore));
}

bool isStoreAt(const std::string& folder)
{
    const auto tree = ReadOnlyTree::open(folder);
    return tree && isStore([&](std::string_view name) { return tree->status(name).has_value(); });
}

Store storeAt(std::string_view folder)
{
    return {std::string(formatName), std::string(folder), {}};
}

} // namespace

LlamaIndexFormat::LlamaIndexFormat()
    : InPlaceFormat(
          {.names = {formatName}, .findingKinds = kinds::all, .usualPlaces = {"storage", "local_data/private_gpt"}})
{
}

Vocabulary LlamaIndexFormat::vocabulary(std::string_view /*name*/) const
{
    return {Tr::tr("LlamaIndex folder"),
            Tr::tr("Records"),
            Tr::tr("Versions"),
            QT_TRANSLATE_N_NOOP("bindery", "%n node(s) are whole"),
            QT_TRANSLATE_N_NOOP("bindery", "%n node(s) are damaged"),
            Tr::tr("Whole nodes"),
            Tr::tr("Damaged nodes"),
            Tr::tr("Bindery checks that the nodes, the indexes and the vectors agree, the source files that are in the "
                   "project, and for duplicates, "
                   "blank texts and failed vectors. It cannot tell whether an embedding fits its text.")};
}

std::vector<Match> LlamaIndexFormat::detect(const std::string& path) const
{
    if (!ReadOnlyTree::open(path)) {
        const std::string folder(parentOf(path));
        const bool isMeant = std::ranges::count(ownNames, nameOf(path)) > 0 && isStoreAt(folder);
        return isMeant ? std::vector<Match>{{storeAt(folder), Match::Rank::Named}} : std::vector<Match>();
    }
    if (isStoreAt(path))
        return {{storeAt(path), Match::Rank::Named}};
    std::vector<Match> matches;
    for (const auto& place : usualPlaces(path)) {
        if (canonicalPath(place) == place && isStoreAt(place))
            matches.push_back({storeAt(place), Match::Rank::UsualPlace});
    }
    const bool isUsual = !matches.empty();
    for (const auto& [name, kind] : glanceInto(path)) {
        if (!isUsual && kind == FileKind::Folder && isStoreAt(joinPath(path, name)))
            matches.push_back({storeAt(joinPath(path, name)), Match::Rank::Below});
        else if (name == names::docstore || name == names::indexes)
            matches.push_back({storeAt(path), Match::Rank::OnRequest});
    }
    return matches;
}

std::vector<Store> LlamaIndexFormat::recognise(const FolderListing& listing) const
{
    return isStore([&](std::string_view name) { return listing.has(name, FileKind::Regular); })
               ? std::vector{storeAt(listing.folder.root())}
               : std::vector<Store>();
}

Record LlamaIndexFormat::decode(const VersionContents& /*contents*/, const VersionContents::Entry& entry,
                                const std::string& blob) const
{
    const auto stored = StoredNode::of(blob);
    const auto value = stored ? NodeValue::of(stored->node) : std::nullopt;
    if (!value)
        return {.key = entry.key, .id = entry.key, .problem = Tr::tr("Its copy is damaged")};
    auto record = value->record(std::string(stored->id));
    record.chunks.front().vector = VectorRef::holding(
        stored->vectors == StoredNode::Vectors::Json ? vectorIn(stored->vector) : vectorOf(stored->vector));
    record.stored = blob;
    return record;
}

Result<std::shared_ptr<RecordTable>> LlamaIndexFormat::scan(const Store& /*store*/, const FileSource& files,
                                                            Progress& progress) const
{
    return Scan::of(files, progress);
}

} // namespace bindery::llamaindex
