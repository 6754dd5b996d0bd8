// Replays the queue as Chroma would, to find each record's vector. Comparing counts would raise false alarms, since a
// folder normally lags behind and keeps its deleted slots.

#include "model/formats/chroma/Contents.h"
#include "model/formats/chroma/SlotReader.h"
#include "model/io/Paths.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <unordered_set>

namespace bindery::chroma {
namespace {

struct Write {
    std::int64_t sequence = 0;
    std::string id;
    Operation operation = Operation::Other;
    bool hasVector = false;
    bool hasDocument = false;
    std::uint64_t bytes = 0;
};
/// It has an entry for every record, and unlike the standard table needs no allocation for each.
using PlacesById = QHash<std::string_view, Place>;

/// Adding an id that exists does nothing, and neither does updating one that does not.
void replay(const std::vector<Write>& writes, std::int64_t watermark, PlacesById& places)
{
    for (const auto& write : writes) {
        if (write.sequence <= watermark)
            continue;
        const bool exists = places.contains(write.id);
        if (write.operation == Operation::Delete)
            places.remove(write.id);
        else if (write.hasVector
                 && (write.operation == Operation::Upsert
                     || write.operation == (exists ? Operation::Update : Operation::Add)))
            places[write.id] = {Place::Kind::Queue, write.sequence};
    }
}

/// The write that seems to have given an id its vector, although the queue may have lost its start.
struct Latest {
    const Write* write = nullptr;
    /// The id is known not to have existed at some point before it.
    bool wasAbsent = false;
    /// An add or upsert has shown that it exists, so that a further add does nothing.
    bool exists = false;
};

std::unordered_map<std::string_view, Latest> latestVectors(const std::vector<Write>& writes)
{
    std::unordered_map<std::string_view, Latest> latest;
    for (const auto& write : writes) {
        if (write.operation == Operation::Delete) {
            latest[write.id] = {.wasAbsent = true};
        } else if (write.hasVector && write.operation != Operation::Other) {
            auto& known = latest[write.id];
            if (write.operation != Operation::Add || !known.exists)
                known.write = &write;
            known.exists = known.exists || write.operation != Operation::Update;
        }
    }
    return latest;
}

/// Whether a vector that was scaled to length 1 and back can be the one that was written.
bool isSameOnceScaled(const Vector& restored, const Vector& written)
{
    constexpr float rounding = 1e-4F;
    // Chroma cannot scale a vector whose length is 0 or overflows.
    const auto squaredLength = std::inner_product(written.begin(), written.end(), written.begin(), 0.0F);
    return !std::isnormal(squaredLength) || std::ranges::equal(restored, written, [&](float one, float other) {
        return std::abs(one - other) <= rounding * std::sqrt(squaredLength);
    });
}

void countPrunable(CollectionRow& collection, const std::vector<Write>& writes)
{
    for (const auto& write : writes) {
        if (write.sequence < collection.pruneLimit()) {
            ++collection.prunableRows;
            collection.prunableBytes += write.bytes;
        }
    }
}

/// Only a later delete shows that a record is gone on purpose. The text of any other may be its last copy.
void findDeletedTexts(CollectionRow& collection, const std::vector<Write>& writes)
{
    std::unordered_set<std::string_view> deleted;
    std::unordered_set<std::string_view> withText;
    for (const auto& write : std::views::reverse(writes)) {
        if (write.operation == Operation::Delete && collection.find(write.id) == nullptr
            && !collection.pendingIds.contains(write.id)) {
            deleted.insert(write.id);
        } else if (write.hasDocument && deleted.contains(write.id)) {
            collection.deletedTextRows.push_back(write.sequence);
            withText.insert(write.id);
        }
    }
    collection.deletedTexts = withText.size();
}

class Placer
{
public:
    /// The queue has every row up to `wholeUntil`.
    Placer(CollectionRow& collection, const std::vector<Write>& writes, std::int64_t wholeUntil, Database& database,
           const Progress& progress)
        : m_collection(collection)
        , m_wholeUntil(wholeUntil)
        , m_slots(collection.folder.check(collection.expected, progress))
        , m_latest(latestVectors(writes))
        , m_reader(collection.folder, collection.isCosine())
        , m_queued(database.prepare("SELECT vector FROM embeddings_queue WHERE seq_id = ?"))
    {
        if (!collection.vectorWatermark)
            collection.vectorWatermark = collection.folder.watermark;
        replay(writes, 0, m_rebuilt);
        if (!m_slots)
            return;
        m_served.reserve(std::ssize(*m_slots));
        for (const auto& [id, slot] : std::views::reverse(*m_slots))
            m_served[id] = slot ? Place{Place::Kind::Slot, static_cast<std::int64_t>(*slot)} : Place();
        replay(writes, collection.vectorWatermark.value_or(0), m_served);
    }

    void run()
    {
        for (auto& record : m_collection.records)
            place(record);
        if (const auto error = m_reader.error();
            error && m_collection.folder.state != VectorFolder::State::Unmeasured) {
            m_collection.folder.markUnreadable(*error);
            m_collection.differingVectors = 0;
        }
        if (!m_slots)
            return;
        m_collection.missingVectors = std::ranges::count_if(m_collection.records, &RecordRow::isMissing);
        m_collection.extraVectors =
            static_cast<std::size_t>(std::count_if(m_served.keyBegin(), m_served.keyEnd(), [&](std::string_view left) {
                return !m_collection.pendingIds.contains(left);
            }));
    }

private:
    void place(RecordRow& record)
    {
        const bool isPending = m_collection.pendingIds.contains(record.id);
        record.vector = m_served.value(record.id);
        const bool served = m_served.remove(record.id);
        record.isMissing = m_slots && !served && !isPending;
        const auto found = m_latest.find(record.id);
        const auto [write, wasAbsent, exists] = found == m_latest.end() ? Latest() : found->second;
        const bool isAdd = write != nullptr && write->operation == Operation::Add;
        // An add that came after the record's last change was ignored, so its vector is not the record's.
        if (write == nullptr || (isAdd && write->sequence > record.sequence && !isPending)) {
            m_collection.replayableRecords += isPending && !served ? 1U : 0U;
            return;
        }
        m_collection.replayableRecords += m_rebuilt.contains(record.id) ? 1U : 0U;
        if (record.vector.kind == Place::Kind::Queue
            || (record.vector.kind == Place::Kind::Slot && (isPending || isSaved(*write, record))))
            return;
        // An earlier add may have been pruned, unless this one made the record or nothing can have come before it.
        record.isInDoubt = isAdd && write->sequence != record.sequence && !wasAbsent && write->sequence > m_wholeUntil;
        if (record.vector.kind == Place::Kind::Slot && record.isInDoubt)
            return;
        m_collection.differingVectors += record.vector.kind == Place::Kind::Slot ? 1U : 0U;
        record.vector = {Place::Kind::Queue, write->sequence};
    }

    bool isSaved(const Write& write, const RecordRow& record)
    {
        const auto saved = m_reader.read(static_cast<std::uint64_t>(record.vector.at));
        const auto written = m_queued.with({write.sequence}).next() ? m_queued.bytes(0) : "";
        return bytesOf(saved) == written || (m_collection.isCosine() && isSameOnceScaled(saved, vectorOf(written)));
    }

    CollectionRow& m_collection;
    std::int64_t m_wholeUntil;
    std::optional<VectorFolder::Slots> m_slots;
    /// What Chroma would serve from the folder and the queue, and from the queue alone.
    PlacesById m_served;
    PlacesById m_rebuilt;
    std::unordered_map<std::string_view, Latest> m_latest;
    SlotReader m_reader;
    Database::Statement m_queued;
};

} // namespace

void Contents::placeVectors(Database& database, const Progress& progress)
{
    std::map<std::string_view, std::pair<CollectionRow*, std::vector<Write>>> topics;
    for (auto& collection : collections)
        topics[collection.id].first = &collection;
    auto row = database.prepare("SELECT seq_id, topic, id, operation, iif(encoding = 'FLOAT32', length(vector), 0), "
                                "length(metadata), instr(metadata, '\""
                                + documentKey + "\"') FROM embeddings_queue ORDER BY 1");
    std::int64_t wholeUntil = 0;
    for (; row.next(); ++queueRows) {
        const auto sequence = lastSequence.emplace(row.integer(0));
        wholeUntil += sequence == wholeUntil + 1 ? 1 : 0;
        const auto topic = topics.find(nameOf(row.bytes(1)));
        const auto operation = operationOf(row.integer(3));
        if (topic == topics.end()) {
            abandoned.queueRows += operation != Operation::Delete && !row.bytes(1).empty() ? 1U : 0U;
            abandoned.bytes += static_cast<std::uint64_t>(row.integer(4) + row.integer(5));
            continue;
        }
        auto& [collection, writes] = topic->second;
        const auto vectorBytes = static_cast<std::uint64_t>(row.integer(4));
        writes.push_back(
            {sequence, std::string(row.bytes(2)), operation,
             vectorBytes > 0 && vectorBytes == 4 * collection->expected.dimension.value_or(vectorBytes / 4),
             row.integer(6) > 0,
             vectorBytes + static_cast<std::uint64_t>(row.integer(5)) + row.bytes(1).size() + row.bytes(2).size()});
        ++collection->queueRows;
        // A write to a collection without records can stay above the watermark for good, if it changes nothing.
        if (sequence > collection->metadataWatermark.value_or(0)
            && (operation == Operation::Add || operation == Operation::Upsert
                || collection->find(writes.back().id) != nullptr))
            collection->pendingIds.insert(writes.back().id);
    }
    for (auto& [id, topic] : topics) {
        auto& collection = *topic.first;
        const auto writes = std::exchange(topic.second, {});
        if (database.status())
            Placer(collection, writes, wholeUntil, database, progress).run();
        countPrunable(collection, writes);
        findDeletedTexts(collection, writes);
    }
}

} // namespace bindery::chroma
