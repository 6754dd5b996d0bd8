#include "model/formats/chroma/Vectors.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/formats/chroma/Graphs.h"
#include "model/formats/chroma/RecordReader.h"

#include <algorithm>
#include <cmath>

namespace bindery::chroma {
namespace {

constexpr auto noRecord = UINT32_MAX;

/// By slot, the place of the record whose vector it is.
std::vector<std::uint32_t> recordsBySlot(const CollectionRow& collection)
{
    std::vector<std::uint32_t> records;
    for (std::uint32_t place = 0; const auto& record : collection.records) {
        if (const auto slot = static_cast<std::size_t>(record.vector.at); record.vector.kind == Place::Kind::Slot) {
            records.resize(std::max(records.size(), slot + 1), noRecord);
            records[slot] = place;
        }
        ++place;
    }
    return records;
}

std::unexpected<Error> changedSinceScan()
{
    return failure({}, Tr::tr("The store has changed since the scan. Scan again"));
}

class ChromaVectors final : public CollectionVectors
{
public:
    ChromaVectors(const Inspection& inspection, const CollectionRow& collection)
        : m_inspection(inspection)
        , m_collection(collection)
        , m_firstItem(firstItemOf(inspection, collection))
    {
    }

    Result<Vector> vectorOf(const Item& item, Progress& progress) const override
    {
        const auto& record = *m_collection.find(item.id);
        Vector vector;
        BINDERY_TRY(m_inspection.database->read(progress, [&](Database& database) {
            vector = RecordReader(database, sqlite::Schema::of(database), m_collection).readVector(record);
        }));
        return vector;
    }

    Result<std::vector<Scored>> distancesTo(const Vector& query, Progress& progress) const override
    {
        if (const auto size = m_collection.expected.dimension.value_or(query.size()); size != query.size())
            return wrongSize(query.size(), size);
        const auto isAsListed = m_collection.folder.isAsListed();
        BINDERY_TRY(isAsListed);
        if (!*isAsListed)
            return changedSinceScan();
        std::vector<Scored> all(m_collection.records.size(), {NAN});
        const VectorVisit score = [&](std::size_t record, std::span<const float> stored, float /*scale*/) {
            all[record] = scored(query, record, stored);
        };
        BINDERY_TRY(visitFolderVectors(m_collection, progress, score));
        BINDERY_TRY(visitQueued(progress, score));
        if (progress.cancelled())
            return cancelledReading();
        std::erase_if(all, [](const Scored& each) { return !std::isfinite(each.distance); });
        return all;
    }

    /// Chroma puts the queue's vectors into the graph as it loads. They count as found here.
    Result<std::optional<std::vector<Scored>>> askOwner(const Vector& query, std::size_t most) const override
    {
        const auto& folder = m_collection.folder;
        if (!folder.graph && folder.state != VectorFolder::State::Absent)
            return failure({}, folder.problem);
        if (m_collection.isSearchedWithoutGraph())
            return std::nullopt;
        std::vector<Scored> hits;
        const VectorVisit add = [&](std::size_t record, std::span<const float> stored, float /*scale*/) {
            if (const auto hit = scored(query, record, stored); std::isfinite(hit.distance))
                hits.push_back(hit);
        };
        if (folder.graph)
            BINDERY_TRY(visitGraphHits(query, most, add));
        const auto fromGraph = hits.size();
        BINDERY_TRY(visitQueued(Progress(), add, [&] { hits.resize(fromGraph); }));
        std::ranges::sort(hits);
        hits.resize(std::min(hits.size(), most));
        return hits;
    }

private:
    Scored scored(const Vector& query, std::size_t record, std::span<const float> stored) const
    {
        return {static_cast<float>(distanceBetween(query, stored, m_collection.metric())),
                static_cast<std::uint32_t>(m_firstItem + record)};
    }

    /// `restart` is called before each attempt to read the database.
    Result<>
    visitQueued(const Progress& progress, const VectorVisit& visit, const std::function<void()>& restart = [] {}) const
    {
        bool areAllThere = true;
        BINDERY_TRY(m_inspection.database->read(progress, [&](Database& database) {
            restart();
            areAllThere = visitQueuedVectors(m_collection, database, visit);
        }));
        if (!areAllThere)
            return changedSinceScan();
        return {};
    }

    Result<> visitGraphHits(Vector query, std::size_t most, const VectorVisit& visit) const
    {
        const SlotReader reader(m_collection.folder, false);
        const auto vectors = vectorsOnDisk(m_collection, reader);
        if (query.size() != vectors.dimension)
            return wrongSize(query.size(), vectors.dimension);
        if (const auto length = static_cast<float>(lengthOf(query)); m_collection.isCosine() && length > 0)
            std::ranges::transform(query, query.begin(), [=](float value) { return value / length; });
        const auto records = recordsBySlot(m_collection);
        GraphSearch search(*m_collection.folder.graph, vectors,
                           std::max<std::size_t>(m_collection.searchBreadth, most));
        for (const auto& [distance, slot] : search.nearest(query.data())) {
            if (slot < records.size() && records[slot] != noRecord)
                visit(records[slot], reader.read(slot), 1);
        }
        if (const auto error = reader.error())
            return std::unexpected(*error);
        return {};
    }

    const Inspection& m_inspection;
    const CollectionRow& m_collection;
    std::size_t m_firstItem;
};

} // namespace

Result<> visitFolderVectors(const CollectionRow& collection, const Progress& progress, const VectorVisit& visit)
{
    const auto records = recordsBySlot(collection);
    if (records.empty())
        return {};
    const SlotReader reader(collection.folder, collection.isCosine());
    reader.visitAll(records.size(), progress, [&](std::uint64_t slot, std::span<const float> stored, float scale) {
        if (records[slot] != noRecord)
            visit(records[slot], stored, scale);
    });
    if (const auto error = reader.error())
        return std::unexpected(*error);
    return {};
}

bool visitQueuedVectors(const CollectionRow& collection, Database& database, const VectorVisit& visit)
{
    auto row = database.prepare("SELECT vector FROM embeddings_queue WHERE seq_id = ?");
    for (std::size_t place = 0; place < collection.records.size(); ++place) {
        const auto& vector = collection.records[place].vector;
        if (vector.kind != Place::Kind::Queue)
            continue;
        if (!row.with({vector.at}).next())
            return false;
        visit(place, bindery::vectorOf(row.bytes(0)), 1);
    }
    return true;
}

void Contents::measureVectors(Database& database, const Progress& progress)
{
    for (auto& collection : collections) {
        const VectorVisit measure = [&](std::size_t record, std::span<const float> stored, float scale) {
            collection.records[record].traits.vector = VectorTraits::of(stored, scale);
        };
        visitQueuedVectors(collection, database, measure);
        if (const auto read = visitFolderVectors(collection, progress, measure); !read)
            collection.folder.markUnreadable(read.error());
    }
}

std::size_t firstItemOf(const Inspection& inspection, const CollectionRow& collection)
{
    const auto first = std::ranges::lower_bound(inspection.items, keyOf(collection, {}), std::less(), &Item::key);
    return static_cast<std::size_t>(first - inspection.items.begin());
}

std::unique_ptr<CollectionVectors> vectorsOf(const Inspection& inspection, const CollectionRow& collection)
{
    return std::make_unique<ChromaVectors>(inspection, collection);
}

} // namespace bindery::chroma
