#include "model/records/StreamedDetails.h"

#include "model/Tr.h"
#include "model/io/FileSource.h"
#include "model/records/RecordFormat.h"
#include "model/records/Stream.h"
#include "model/records/Viewer.h"

#include <algorithm>

namespace bindery {
namespace {

/// A whole record is its own only chunk.
LinkTarget targetOf(const Record& record, std::size_t chunk)
{
    const auto title = excerpt(record.title.empty() ? record.id : record.title);
    if (!record.isSplit)
        return {record.key, title};
    return {record.key + '\x01' + std::to_string(chunk), Tr::tr("%1 of %2").arg(Tr::tr("Chunk %1").arg(chunk), title)};
}

/// What the first reading finds for a key.
struct Opened {
    std::optional<Document> document;
    Vector vector;
    Collection collection;

    void look(const std::string& key, const Collection& holder, const Record& record)
    {
        if (document || !key.starts_with(record.key))
            return;
        collection = holder;
        std::vector<LinkTarget> chunks;
        for (std::size_t at = 0; record.isSplit && at < record.chunks.size(); ++at) {
            chunks.push_back({targetOf(record, at).key, Tr::tr("Chunk %1").arg(at)});
            if (chunks.back().key != key)
                continue;
            document = viewOf(Record::of(record.collection, record.id, record.chunks[at], record.fields));
            document->title = targetOf(record, at).title;
            vector = record.chunks[at].vector.decode();
        }
        if (record.key == key) {
            document = viewOf(record, chunks);
            vector = record.whole().vector.decode();
        }
    }
};

} // namespace

Document StreamedDetails::open(const Inspection& inspection, const std::string& key) const
{
    if (const auto found = std::ranges::find(inspection.extraDocuments, key, &ExtraDocument::key);
        found != inspection.extraDocuments.end())
        return viewOfCollection(inspection, *found);
    const auto visitAll = [&](const RecordVisitor::Visit& visit) -> Result<> {
        const auto files = filesOnDisk(inspection.store.root);
        BINDERY_TRY(files);
        Progress unwatched;
        RecordVisitor visitor(visit);
        return m_format.read(inspection.store, **files, visitor, unwatched);
    };
    Opened opened;
    auto read = visitAll([&](const Collection& holder, const Record& record) { opened.look(key, holder, record); });
    auto document = opened.document.value_or(
        Document{.title = excerpt(key), .problem = Tr::tr("The store no longer holds this record.")});
    document.key = key;
    if (read && !opened.vector.empty()) {
        Neighbours neighbours(opened.vector, opened.collection.metric, mostNeighboursShown);
        read = visitAll([&](const Collection& holder, const Record& record) {
            for (std::size_t at = 0; holder.name == opened.collection.name && at < record.chunks.size(); ++at) {
                if (auto target = targetOf(record, at); target.key != key)
                    neighbours.offer(record.chunks[at].vector.decode(), [&] { return target; });
            }
        });
        addNeighbours(document, neighbours);
    }
    if (!read)
        document.problem = asSentence(read.error().text());
    return document;
}

} // namespace bindery
