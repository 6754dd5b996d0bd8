#include "model/formats/agentmemory/Records.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Buckets.h"
#include "model/formats/agentmemory/Index.h"
#include "model/records/RecordFormat.h"
#include "model/records/Stream.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

/// What the worker would load. The error is a clause that says why it would load nothing.
std::expected<IndexContent, QString> readLiveVectors(const FileSource& files, Listing& listing, Progress& progress)
{
    constexpr auto kind = IndexKind::Vectors;
    const auto* file = listing.find(scopes::root);
    if (file == nullptr)
        return IndexContent();
    const auto bytes = files.read(file->name);
    const auto root = bytes ? parseRoot(*bytes) : std::unexpected(bytes.error());
    if (!root)
        return std::unexpected(root.error().cause);
    IndexContent content;
    switch (outlineIndex(kind, &*root, listing).layout) {
    case Index::Layout::Shards:
        content =
            readShards(ScopeReader(files), kind, slotsOf(root->manifest(kind), listing), Depth::Everything, progress);
        break;
    case Index::Layout::Unsharded:
        content = readUnsharded(kind, root->unsharded(kind), Depth::Everything);
        break;
    case Index::Layout::Buckets:
        content = readBuckets(ScopeReader(files), listing, root->buckets, Depth::Everything, progress);
        break;
    case Index::Layout::Unknown:
        return std::unexpected(Tr::tr("The manifest of the %1 cannot be followed").arg(nounOf(kind)));
    case Index::Layout::None:
    case Index::Layout::Retired:
        break;
    }
    return content;
}

} // namespace

VectorRef vectorInBase64(std::string base64)
{
    if (base64.empty())
        return {};
    return VectorRef([text = std::move(base64)] {
        return vectorOf(QByteArray::fromBase64(QByteArray::fromStdString(text)).toStdString());
    });
}

Result<> readWithVectors(const VersionContents& rows, const FileSource& files, RecordSink& sink, Progress& progress)
{
    if (!sink.collection({}))
        return {};
    auto entries = files.list("", [](std::string_view) { return false; });
    BINDERY_TRY(entries);
    auto listing = listingOf(std::move(*entries));
    const auto live = readLiveVectors(files, listing, progress);
    const auto documents = live ? std::span(live->documents) : std::span<const IndexedDocument>();
    for (const auto& entry : rows.entries) {
        if (progress.cancelled())
            return cancelledReading();
        if (!entry.isItem)
            continue;
        auto record = recordOf(rows, entry);
        BINDERY_TRY(record);
        const auto found = std::ranges::lower_bound(documents, record->id, std::less(), &IndexedDocument::id);
        if (found != documents.end() && found->id == record->id)
            record->chunks.front().vector = vectorInBase64(found->held);
        BINDERY_TRY(sink.record(*record));
    }
    for (const auto& gap : rows.gaps)
        sink.gap(gap);
    if (const auto problem = live ? live->problem : live.error())
        sink.gap({"", Tr::tr("The vector index cannot be read: %1").arg(*problem), true});
    return {};
}

} // namespace bindery::agentmemory
