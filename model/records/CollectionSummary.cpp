#include "model/records/CollectionSummary.h"

#include "model/Tr.h"
#include "model/records/Lookup.h"

#include <unordered_set>

namespace bindery {
namespace {

CollectionSummary summaryOf(const Inspection& inspection, const ExtraDocument& collection, bool isTheOnlyOne)
{
    const auto items = itemsOf(inspection, collection);
    std::unordered_set<std::string_view> sources;
    std::uint32_t facets = 0;
    for (const auto& item : items) {
        sources.insert(item.source);
        facets |= item.facets;
    }
    sources.erase("");
    CollectionSummary summary{collection.key, collection.title, items.size(), sources.size()};
    const auto prefix = recordKeyOf(collection.key, {});
    for (const auto& finding : inspection.findings) {
        const bool hitsRecords = (facets & inspection.facetBit(finding.facet)) != 0 && finding.mayBeAbout(prefix);
        if (isTheOnlyOne || hitsRecords || finding.key == collection.key || finding.key.starts_with(prefix)) {
            ++summary.findings;
            summary.worst = std::max(summary.worst, finding.severity);
        }
    }
    return summary;
}

} // namespace

Result<std::vector<CollectionSummary>> summariseCollections(const Inspection& inspection, Progress& progress)
{
    const auto collections = collectionsOf(inspection);
    std::vector<CollectionSummary> summaries;
    std::map<std::string, std::size_t> places;
    for (const auto* collection : collections) {
        places[collection->key] = summaries.size();
        summaries.push_back(summaryOf(inspection, *collection, collections.size() == 1));
    }
    const auto visit = [&](const Collection& collection, const Record& record) {
        const auto place = collections.size() == 1 ? places.begin() : places.find(collection.name);
        if (place == places.end())
            return;
        auto& summary = summaries[place->second];
        summary.metric = collection.metric;
        for (const auto& [name, value] : record.fields)
            summary.bytes += name.size() + value.text.size();
        for (const auto& chunk : record.chunks) {
            const auto dimension = chunk.vector.decode().size();
            summary.bytes += chunk.text.size() + (dimension * sizeof(float));
            if (dimension > 0)
                summary.dimensions.insert(dimension);
        }
    };
    BINDERY_TRY(visitRecords(recordsOnDisk(inspection.store), std::nullopt, progress, visit));
    return summaries;
}

QString labelOf(Metric metric)
{
    return QStringList{Tr::tr("Euclidean"), Tr::tr("Cosine"), Tr::tr("Inner product")}.at(
        static_cast<qsizetype>(metric));
}

} // namespace bindery
