#include "model/formats/faiss/Pair.h"

#include "model/codecs/FaissIndex.h"

#include <algorithm>

namespace bindery::faiss {
namespace {

constexpr std::string_view vectorSuffix = ".faiss";
constexpr std::string_view documentSuffix = ".pkl";
constexpr std::string_view javaScriptVectors = "faiss.index";
constexpr std::string_view javaScriptDocuments = "docstore.json";

Match::Rank rankOf(const Store& store, const FolderListing& listing)
{
    using enum Match::Rank;
    constexpr std::size_t startSize = 100;
    const auto isListed = [&](const std::string& name) {
        return listing.has(name, FileKind::Regular) || listing.has(name, FileKind::Symlink);
    };
    const auto documents = documentFileOf(store);
    if (isListed(documents)) {
        const auto start = listing.folder.readStart(documents, startSize).value_or("");
        const bool isPython = dialectOf(store) == Dialect::Python;
        if (isPython ? start.contains("InMemoryDocstore") : start.starts_with("[[[\"") || start.starts_with("[[],{"))
            return Named;
        // What a crash leaves of a file says nothing about whose it is.
        const bool isForeign =
            isPython ? start.starts_with('\x80') && start.size() == startSize : start.starts_with('{');
        if (!isListed(store.content))
            return OnRequest;
        return isForeign ? Guess : Named;
    }
    if (!FaissIndex::hasTag(listing.folder.readStart(store.content, FaissIndex::tagSize).value_or("")))
        return OnRequest;
    // Any other file may be where another program keeps its texts.
    const bool isAlone = std::ranges::all_of(listing.entries, [](const FolderEntry& entry) {
        return entry.name.starts_with('.') || entry.name.ends_with(vectorSuffix) || entry.name == javaScriptVectors;
    });
    return isAlone || listing.folder.status(std::string(recordsFolderName) + '/' + store.content) ? Named : Guess;
}

} // namespace

Dialect dialectOf(const Store& store)
{
    return store.content.ends_with(vectorSuffix) ? Dialect::Python : Dialect::JavaScript;
}

std::string documentFileOf(const Store& store)
{
    if (dialectOf(store) == Dialect::JavaScript)
        return std::string(javaScriptDocuments);
    return store.content.substr(0, store.content.size() - vectorSuffix.size()).append(documentSuffix);
}

std::optional<Store> storeOfFile(const std::string& folder, std::string_view name)
{
    Store store{std::string(formatName), folder, std::string(name)};
    if (name == javaScriptVectors || name == javaScriptDocuments)
        store.content = javaScriptVectors;
    else if (name.ends_with(documentSuffix))
        store.content.replace(name.size() - documentSuffix.size(), documentSuffix.size(), vectorSuffix);
    else if (!name.ends_with(vectorSuffix))
        return std::nullopt;
    return store;
}

std::vector<Match> pairsIn(const FolderListing& listing)
{
    // A folder of a data set may hold thousands of pickles, and each would be opened.
    constexpr std::size_t mostWithoutVectors = 20;
    std::vector<Match> matches;
    std::size_t tried = 0;
    for (const auto& [name, kind] : listing.entries) {
        const auto store = kind == FileKind::Folder ? std::nullopt : storeOfFile(listing.folder.root(), name);
        if (store
            && (store->content == name || (++tried <= mostWithoutVectors && !listing.folder.status(store->content))))
            matches.push_back({*store, rankOf(*store, listing)});
    }
    return matches;
}

} // namespace bindery::faiss
