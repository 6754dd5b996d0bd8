// Replays the queue as Chroma would, to find each record's vector. Comparing counts would raise false alarms, since a
// folder normally lags behind and keeps its deleted slots.

#include "model/chroma/Contents.h"
#include "model/diff/Vectors.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <cmath>

namespace bindery::chroma {
namespace {

struct Write {
    std::int64_t sequence = 0;
    std::string id;
    Operation operation = Operation::Other;
    bool hasVector = false;
};
using Places = std::unordered_map<std::string_view, Place>;

/// Adding an id that exists does nothing, and neither does updating one that does not.
void replay(const std::vector<Write>& writes, std::int64_t watermark, Places& places)
{
    for (const auto& write : writes) {
        if (write.sequence <= watermark)
            continue;
        const bool exists = places.contains(write.id);
        if (write.operation == Operation::Delete)
            places.erase(write.id);
        else if (write.hasVector
                 && (write.operation == Operation::Upsert
                     || write.operation == (exists ? Operation::Update : Operation::Add)))
            places[write.id] = {Place::Kind::Queue, write.sequence};
    }
}

/// For each id, the write that seems to have given it its vector, although the queue may have lost its start.
std::unordered_map<std::string_view, const Write*> latestVectors(const std::vector<Write>& writes)
{
    std::unordered_map<std::string_view, const Write*> latest;
    for (const auto& write : writes) {
        if (write.operation == Operation::Delete) {
            latest.erase(write.id);
        } else if (write.hasVector && write.operation != Operation::Other) {
            auto& known = latest[write.id];
            if (write.operation != Operation::Add || known == nullptr || known->operation == Operation::Update)
                known = &write;
        }
    }
    return latest;
}

/// A folder may hold a vector scaled to length 1, so the direction decides.
bool isSameVector(const Vector& saved, const Vector& written)
{
    constexpr double sameDirection = 0.9999;
    const std::vector<double> one(saved.begin(), saved.end());
    const std::vector<double> other(written.begin(), written.end());
    return bytesOf(saved) == bytesOf(written) || !std::isnormal(static_cast<float>(lengthOf(other)))
           || cosine(one, other) > sameDirection;
}

class Placer
{
public:
    Placer(Collection& collection, const std::vector<Write>& writes, Database& database, const Progress& progress)
        : m_collection(collection)
        , m_slots(collection.folder.check(collection.expected, progress))
        , m_latest(latestVectors(writes))
        , m_reader(collection.folder, false)
        , m_queued(database.prepare("SELECT vector FROM embeddings_queue WHERE seq_id = ?"))
    {
        replay(writes, 0, m_rebuilt);
        if (!m_slots)
            return;
        m_served.reserve(m_slots->size());
        for (const auto& [id, slot] : *m_slots)
            m_served[id] = slot ? Place{Place::Kind::Slot, static_cast<std::int64_t>(*slot)} : Place();
        replay(writes, collection.vectorWatermark.value_or(0), m_served);
    }

    void run()
    {
        for (auto& record : m_collection.records)
            place(record);
        if (!m_slots)
            return;
        m_collection.missingVectors = std::ranges::count_if(m_collection.records, &Record::isMissing);
        m_collection.extraVectors = static_cast<std::size_t>(std::ranges::count_if(
            m_served, [&](const auto& left) { return !m_collection.pendingIds.contains(left.first); }));
    }

private:
    void place(Record& record)
    {
        const bool isPending = m_collection.pendingIds.contains(record.id);
        const auto served = m_served.extract(record.id);
        record.vector = served ? served.mapped() : Place();
        record.isMissing = m_slots && !served && !isPending;
        const auto found = m_latest.find(record.id);
        const auto* write = found == m_latest.end() ? nullptr : found->second;
        // An add that came after the record's last change was ignored, so its vector is not the record's.
        if (write != nullptr && write->operation == Operation::Add && write->sequence > record.sequence && !isPending)
            write = nullptr;
        if (write == nullptr) {
            m_collection.replayableRecords += isPending && !served ? 1U : 0U;
            return;
        }
        m_collection.replayableRecords += m_rebuilt.contains(record.id) ? 1U : 0U;
        const bool isCertain = write->operation != Operation::Add || write->sequence == record.sequence;
        const bool differs =
            record.vector.kind == Place::Kind::Slot && isCertain && !isPending
            && m_queued.with({write->sequence}).next()
            && !isSameVector(m_reader.read(static_cast<std::uint64_t>(record.vector.at)), vectorOf(m_queued.bytes(0)));
        m_collection.differingVectors += differs ? 1U : 0U;
        if (differs || record.vector.kind == Place::Kind::Nowhere)
            record.vector = {Place::Kind::Queue, write->sequence};
    }

    Collection& m_collection;
    std::optional<VectorFolder::Slots> m_slots;
    /// What Chroma would serve from the folder and the queue, and from the queue alone.
    Places m_served;
    Places m_rebuilt;
    std::unordered_map<std::string_view, const Write*> m_latest;
    SlotReader m_reader;
    Database::Statement m_queued;
};

} // namespace

void Contents::placeVectors(Database& database, const Progress& progress)
{
    std::map<std::string_view, std::pair<Collection*, std::vector<Write>>> topics;
    for (auto& collection : collections)
        topics[collection.id].first = &collection;
    auto row = database.prepare("SELECT seq_id, topic, id, operation, iif(encoding = 'FLOAT32', length(vector), 0), "
                                "length(metadata) FROM embeddings_queue ORDER BY 1");
    for (; row.next(); ++queueRows) {
        const auto sequence = lastSequence.emplace(row.integer(0));
        const auto topic = topics.find(nameOf(row.bytes(1)));
        if (topic == topics.end())
            continue;
        auto& [collection, writes] = topic->second;
        const auto operation =
            row.integer(3) >= 0 && row.integer(3) <= 3 ? static_cast<Operation>(row.integer(3)) : Operation::Other;
        const auto vectorBytes = static_cast<std::uint64_t>(row.integer(4));
        writes.push_back(
            {sequence, std::string(row.bytes(2)), operation,
             vectorBytes > 0 && vectorBytes == 4 * collection->expected.dimension.value_or(vectorBytes / 4)});
        ++collection->queueRows;
        if (sequence > collection->metadataWatermark.value_or(0))
            collection->pendingIds.insert(writes.back().id);
        if (sequence < collection->pruneLimit()) {
            ++collection->prunableRows;
            collection->prunableBytes +=
                vectorBytes + static_cast<std::uint64_t>(row.integer(5)) + row.bytes(1).size() + row.bytes(2).size();
        }
    }
    for (auto& [id, topic] : topics) {
        if (database.status())
            Placer(*topic.first, std::exchange(topic.second, {}), database, progress).run();
    }
}

} // namespace bindery::chroma
