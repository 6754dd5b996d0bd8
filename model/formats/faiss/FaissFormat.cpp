#include "model/formats/faiss/FaissFormat.h"

#include "model/Tr.h"
#include "model/formats/faiss/Codes.h"
#include "model/formats/faiss/Scan.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::faiss {
namespace {

using Rank = Match::Rank;

std::vector<Match> pairsAt(const std::string& folder)
{
    const auto tree = ReadOnlyTree::open(folder);
    return tree ? pairsIn({*tree, glanceInto(folder)}) : std::vector<Match>();
}

} // namespace

FaissFormat::FaissFormat()
    : InPlaceFormat({.names = {formatName},
                     .shape = Shape::OneFile,
                     .findingKinds = kinds::all,
                     .usualPlaces = {"faiss_index", "vectorstore", "vector_store", "db_faiss"}})
{
}

Vocabulary FaissFormat::vocabulary(std::string_view /*name*/) const
{
    return {Tr::tr("LangChain FAISS store"),
            Tr::tr("Records"),
            Tr::tr("Versions"),
            QT_TRANSLATE_N_NOOP("bindery", "%n document(s) are whole"),
            QT_TRANSLATE_N_NOOP("bindery", "%n document(s) are damaged"),
            Tr::tr("Whole documents"),
            Tr::tr("Damaged documents"),
            Tr::tr("Bindery checks that each document has one vector, what code loading would run, and for duplicates, "
                   "blank texts and failed vectors. "
                   "The files cannot show whether a vector is its own text's, which a save that is stopped after an "
                   "update can break. "
                   "That is checked only against a checkpoint.")};
}

std::string_view FaissFormat::displayFolder(const Store& store) const
{
    return store.content == "index.faiss" || dialectOf(store) == Dialect::JavaScript ? store.root : store.content;
}

std::vector<Match> FaissFormat::detect(const std::string& path) const
{
    if (!ReadOnlyTree::open(path)) {
        const std::string folder(parentOf(path));
        const auto store = storeOfFile(folder, nameOf(path));
        auto matches = store ? pairsAt(folder) : std::vector<Match>();
        std::erase_if(matches, [&](const Match& match) { return match.store != store; });
        if (!matches.empty() && store->content == nameOf(path))
            matches.front().rank = Rank::Named;
        return matches;
    }
    auto matches = pairsAt(path);
    const auto usual = usualPlaces(path);
    const auto addBelow = [&](const std::string& folder, Rank rank) {
        for (const auto& match : pairsAt(folder)) {
            if (match.rank == Rank::Named)
                matches.push_back({match.store, rank});
        }
    };
    for (const auto& [name, kind] : glanceInto(path)) {
        if (kind != FileKind::Folder || isRecordsFolder(name))
            continue;
        const auto folder = joinPath(path, name);
        const bool isUsual = std::ranges::count(usual, folder) > 0;
        addBelow(folder, isUsual ? Rank::UsualPlace : Rank::Below);
        for (const auto& inner : isUsual ? glanceInto(folder) : std::vector<FolderEntry>()) {
            if (inner.kind == FileKind::Folder && !isRecordsFolder(inner.name))
                addBelow(joinPath(folder, inner.name), Rank::UsualPlace);
        }
    }
    return matches;
}

std::vector<Store> FaissFormat::recognise(const FolderListing& listing) const
{
    std::vector<Store> stores;
    for (const auto& [store, rank] : pairsIn(listing)) {
        if (rank == Rank::Named)
            stores.push_back(store);
    }
    return stores;
}

std::optional<Store> FaissFormat::detectUnresolved(const std::string& folder, const std::string& name) const
{
    const auto store = storeOfFile(folder, name);
    const auto isIt = [&](const Match& match) { return match.store == store && match.rank == Rank::Named; };
    return store && std::ranges::any_of(pairsAt(folder), isIt) ? store : std::nullopt;
}

bool FaissFormat::claims(const Store& store, std::string_view path) const
{
    return path == documentFileOf(store);
}

Record FaissFormat::decode(const VersionContents& /*contents*/, const VersionContents::Entry& entry,
                           const std::string& blob) const
{
    const auto stored = StoredRecord::of(blob);
    if (!stored)
        return {.key = entry.key, .id = entry.key, .problem = Tr::tr("Its copy is damaged")};
    auto record = stored->record();
    record.stored = blob;
    return record;
}

Result<std::shared_ptr<RecordTable>> FaissFormat::scan(const Store& store, const FileSource& files,
                                                       Progress& /*progress*/) const
{
    return Scan::of(store, files);
}

} // namespace bindery::faiss
