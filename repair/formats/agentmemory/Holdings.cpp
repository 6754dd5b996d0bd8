#include "repair/formats/agentmemory/Holdings.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Wrapper.h"

namespace bindery::agentmemory {
namespace {

/// Null if the root scope names no such index.
Result<std::shared_ptr<const IndexContent>> contentNamedBy(const Scan& scan, const Root& root, IndexKind kind)
{
    Progress unwatched;
    const auto& manifest = root.manifest(kind);
    if (auto planned = scan.foreseen(manifest.generation))
        return planned;
    if (manifest.state == Manifest::State::Valid)
        return scan.contentOf(kind, slotsOf(manifest, scan.listing), Depth::Words, unwatched);
    if (manifest.state != Manifest::State::Absent)
        return failure({}, Tr::tr("The manifest of the %1 cannot be followed").arg(nounOf(kind)));
    if (!root.unsharded(kind).empty())
        return std::make_shared<IndexContent>(readUnsharded(kind, root.unsharded(kind), Depth::Words));
    if (kind == IndexKind::Vectors && root.buckets.state == BucketMeta::State::Valid)
        return std::make_shared<IndexContent>(readBuckets(scan.tree, scan.listing, root.buckets, unwatched));
    return nullptr;
}

void addDocuments(Holdings& holdings, IndexKind kind, const IndexContent& content)
{
    for (const auto& [id, words, held] : content.documents) {
        auto& holding = holdings[id];
        (kind == IndexKind::Bm25 ? holding.hasWords : holding.hasVectors) = true;
        holding.text = holding.text ? holding.text : words;
    }
}

Result<Holdings> holdingsOfRoot(const Scan& scan, const std::string& bytes)
{
    const auto root = parseRoot(bytes);
    BINDERY_TRY(root);
    Holdings holdings;
    if (const auto& key = root->unknownKey)
        holdings[*key].text = ContentHash::of(root->members[*key]);
    for (const auto kind : indexKinds) {
        const auto content = contentNamedBy(scan, *root, kind);
        const auto key = namesOf(kind).manifestKey;
        // What cannot be followed is held as its own text, which is no loss as long as it stays the same.
        if (!content || (*content && (*content)->isUncertain))
            holdings[std::string(key)].text = ContentHash::of(root->members[key]);
        if (content && *content)
            addDocuments(holdings, kind, **content);
    }
    return holdings;
}

} // namespace

Result<Holdings> holdingsOf(const Scan& scan, const std::string& name, const std::string& bytes)
{
    // A file that lacks only its trailer holds every row for certain.
    const auto mended = decodeScope(bytes) ? std::nullopt : rewrapped(bytes);
    const auto& whole = mended ? *mended : bytes;
    if (scopeOfFile(name) == scopes::root)
        return holdingsOfRoot(scan, whole);
    const auto rows = decodeScope(whole);
    BINDERY_TRY(rows);
    Holdings holdings;
    for (const auto& [key, value] : rows->members())
        holdings[key] = {.text = ContentHash::of(value), .key = std::string(name).append("/").append(key)};
    return holdings;
}

} // namespace bindery::agentmemory
