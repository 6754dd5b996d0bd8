#include "model/records/CollectionVectors.h"

#include "model/Tr.h"
#include "model/io/FileSource.h"
#include "model/records/Stream.h"
#include "model/store/Capabilities.h"

#include <cmath>

namespace bindery {
namespace {

/// Reads the whole store for each question.
class StreamedVectors final : public CollectionVectors
{
public:
    StreamedVectors(const Inspection& inspection, const ExtraDocument& collection)
        : m_inspection(inspection)
        , m_collection(collection.key == collection.collection ? collection.key : "")
    {
    }

    Result<Vector> vectorOf(const Item& item, Progress& progress) const override
    {
        Vector found;
        BINDERY_TRY(visitAll(progress, [&](const Collection&, const Record& record) {
            for (const auto& chunk : record.key == item.key ? std::span(record.chunks) : std::span<const Chunk>())
                found = found.empty() ? chunk.vector.decode() : found;
        }));
        return found;
    }

    Result<std::vector<Scored>> distancesTo(const Vector& query, Progress& progress) const override
    {
        std::vector<Scored> all;
        std::size_t storedSize = 0;
        BINDERY_TRY(visitAll(progress, [&](const Collection& collection, const Record& record) {
            const auto* item = collection.name == m_collection ? m_inspection.findItem(record.key) : nullptr;
            for (std::uint32_t at = 0; item != nullptr && at < record.chunks.size(); ++at) {
                const auto vector = record.chunks[at].vector.decode();
                storedSize = vector.empty() || storedSize == query.size() ? storedSize : vector.size();
                if (const auto distance = distanceBetween(query, vector, collection.metric); std::isfinite(distance))
                    all.push_back({static_cast<float>(distance),
                                   static_cast<std::uint32_t>(item - m_inspection.items.data()),
                                   record.isSplit ? std::optional(at) : std::nullopt});
            }
        }));
        if (storedSize != 0 && storedSize != query.size())
            return wrongSize(query.size(), storedSize);
        return all;
    }

private:
    Result<> visitAll(Progress& progress, const RecordVisitor::Visit& visit) const
    {
        const auto files = filesOnDisk(m_inspection.store.root);
        BINDERY_TRY(files);
        RecordVisitor visitor(visit);
        return readRecords(m_inspection.store, *files, visitor, progress);
    }

    const Inspection& m_inspection;
    std::string m_collection;
};

} // namespace

std::unique_ptr<CollectionVectors> vectorsOf(const Inspection& inspection, const ExtraDocument& collection)
{
    const auto* format = capabilityOf<HasSearchGraph>(inspection.store);
    return format != nullptr ? format->vectorsOf(inspection, collection)
                             : std::make_unique<StreamedVectors>(inspection, collection);
}

std::unexpected<Error> wrongSize(std::size_t given, std::size_t stored)
{
    return failure({},
                   Tr::tr("The query has %1 dimensions, and the collection's vectors have %2. It probably comes from "
                          "another model")
                       .arg(given)
                       .arg(stored),
                   Error::Kind::BadRequest);
}

} // namespace bindery
