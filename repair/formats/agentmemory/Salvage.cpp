#include "repair/formats/agentmemory/Salvage.h"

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
        return std::make_shared<IndexContent>(
            readBuckets(ScopeReader(scan.tree), scan.listing, root.buckets, Depth::Ids, unwatched));
    return nullptr;
}

Result<> giveText(RecordSink& sink, const std::string& key, std::string_view id, std::string_view text)
{
    return sink.record({.key = key, .id = std::string(id), .chunks = {{std::string(text)}}});
}

/// An index is read only as far as its ids and a hash of each document's terms.
Result<> giveDocuments(RecordSink& sink, IndexKind kind, const IndexContent& content)
{
    for (const auto& [id, words, held, vector] : content.documents) {
        Record record{.key = id, .id = id};
        if (kind == IndexKind::Bm25)
            record.terms[words ? words->hex() : ""] = words ? 1 : 0;
        else
            record.chunks.push_back({.vector = VectorRef::opaque(), .hasText = false});
        BINDERY_TRY(sink.record(record));
    }
    return {};
}

Result<> salvageRoot(const Scan& scan, const std::string& bytes, RecordSink& sink)
{
    const auto root = parseRoot(bytes);
    BINDERY_TRY(root);
    if (const auto& key = root->unknownKey)
        BINDERY_TRY(giveText(sink, *key, *key, root->members[*key]));
    for (const auto kind : indexKinds) {
        const auto content = contentNamedBy(scan, *root, kind);
        const std::string key(namesOf(kind).manifestKey);
        // What cannot be followed is held as its own text, which is no loss as long as it stays the same.
        if (!content || (*content && (*content)->isUncertain))
            BINDERY_TRY(giveText(sink, key, key, root->members[key]));
        if (content && *content)
            BINDERY_TRY(giveDocuments(sink, kind, **content));
    }
    return {};
}

} // namespace

Result<> salvageFile(const Scan& scan, const std::string& name, const std::string& bytes, RecordSink& sink)
{
    // A file that lacks only its trailer holds every row for certain.
    const auto mended = decodeScope(bytes) ? std::nullopt : rewrapped(bytes);
    const auto& whole = mended ? *mended : bytes;
    if (scopeOfFile(name) == scopes::root)
        return salvageRoot(scan, whole, sink);
    const auto rows = decodeScope(whole);
    BINDERY_TRY(rows);
    // Other rows refer to a row by its key, so the same value under another key is not the same row.
    for (const auto& [key, value] : rows->members())
        BINDERY_TRY(giveText(sink, std::string(name).append("/").append(key), key, key + '\0' + std::string(value)));
    return {};
}

} // namespace bindery::agentmemory
