#include "model/formats/chroma/Graphs.h"

#include "model/Tr.h"
#include "model/formats/chroma/Codes.h"
#include "model/formats/chroma/Vectors.h"
#include "model/io/Limits.h"
#include "model/records/GraphChecks.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

bool hasGraphInUse(const CollectionRow& collection)
{
    return collection.folder.graph && !collection.folder.graph->nodes.empty() && !collection.isSearchedWithoutGraph();
}

/// A vector that is only in the queue is not in the stored graph yet.
StoredGraph storedGraphOf(const CollectionRow& collection, const Inspection& inspection)
{
    StoredGraph stored{*collection.folder.graph,
                       {},
                       {.path = collection.vectorSegment,
                        // A name could hold "%1" itself.
                        .message = Tr::tr("Collection “%1”: %2").arg(excerpt(collection.label).remove('%'), "%1"),
                        .subject = collection.id,
                        .key = collection.label,
                        .keyPrefix = recordKeyOf(collection.label, {})}};
    for (auto item = firstItemOf(inspection, collection); const auto& record : collection.records) {
        if (record.vector.kind == Place::Kind::Slot)
            stored.members.push_back({item, static_cast<Slot>(record.vector.at)});
        ++item;
    }
    return stored;
}

Result<std::vector<Slot>> findMissedIn(const CollectionRow& collection, std::span<const Slot> wanted, bool isDeep,
                                       Progress& progress)
{
    // A search reads hundreds of vectors, which is several times as fast from memory.
    const auto mostHeldBytes = (isDeep ? 2048 : 160) * limits::mebibyte;
    const auto& folder = collection.folder;
    const auto dimension = folder.layout.dimension;
    const SlotReader reader(folder, false);
    auto vectors = vectorsOnDisk(collection, reader);
    Vector held;
    if (folder.layout.count * dimension * sizeof(float) <= mostHeldBytes) {
        held.resize(folder.layout.count * dimension);
        reader.visitAll(folder.layout.count, progress, [&](std::uint64_t slot, std::span<const float> stored, float) {
            std::ranges::copy(stored, held.data() + (slot * dimension));
        });
        vectors.held = held;
    }
    auto missed = findMissed(*folder.graph, vectors, collection.searchBreadth, wanted, progress);
    if (const auto error = reader.error())
        return std::unexpected(*error);
    const auto isAsListed = folder.isAsListed();
    BINDERY_TRY(isAsListed);
    if (!*isAsListed)
        return failure({}, Tr::tr("It has changed since the scan"));
    return missed;
}

} // namespace

GraphVectors vectorsOnDisk(const CollectionRow& collection, const SlotReader& reader)
{
    const auto dimension = collection.folder.layout.dimension;
    return {collection.metric(), dimension, [&reader, dimension](Slot slot, Vector& buffer) {
                buffer.resize(dimension);
                if (!reader.readStored(slot, buffer))
                    std::ranges::fill(buffer, 0);
                return buffer.data();
            }};
}

bool CollectionRow::isSearchedWithoutGraph() const
{
    constexpr std::size_t fewestWithGraph = 100;
    const auto deleted = folder.deletedSlots.value_or(0);
    return records.size() < fewestWithGraph && 5 * deleted > records.size() + deleted;
}

QString CollectionRow::whyNoRebuild() const
{
    if (!folder.wholeSlots || (folder.state != VectorFolder::State::Sound && !isInStep()))
        return Tr::tr("The folder's vectors, its id map and the records do not all agree.");
    if (space != "l2" && space != "cosine" && space != "ip")
        return Tr::tr("Bindery does not know the distance “%1”.").arg(excerpt(space));
    if (!folder.stamp.value().hasOnlyFiles())
        return Tr::tr("The folder holds links or folders, which Chroma did not put there. Move those out.");
    const auto sizeOf = [&](std::string_view name) {
        const auto found = folder.stamp->entries.find(std::string(name));
        return found == folder.stamp->entries.end() ? 0 : found->second.size;
    };
    if (sizeOf(files::links) > limits::fileBytes + sizeOf(files::data))
        return Tr::tr(
            "link_lists.bin is too large to be backed up. It holds only links, so delete it, and then rebuild "
            "the search graph.");
    if (isCosine() && !folder.wholeSlots->empty() && sizeOf(files::lengths) / 4 <= folder.wholeSlots->back())
        return Tr::tr("The lengths of some vectors are lost.");
    return {};
}

void walkGraphs(const Contents& contents, Inspection& inspection)
{
    for (const auto& collection : contents.collections) {
        if (hasGraphInUse(collection))
            storedGraphOf(collection, inspection).walk(inspection);
    }
}

void searchGraphs(const Contents& contents, Inspection& inspection, bool isDeep, Progress& progress)
{
    for (const auto& collection : contents.collections) {
        if (!hasGraphInUse(collection))
            continue;
        const auto stored = storedGraphOf(collection, inspection);
        const auto wanted = stored.slotsToSearchFor(isDeep);
        const auto missed = findMissedIn(collection, wanted, isDeep, progress);
        if (progress.cancelled())
            return;
        if (missed) {
            stored.reportMissed(inspection, *missed, wanted.size());
            continue;
        }
        auto& finding = inspection.findings.emplace_back(stored.place);
        finding.kind = &kinds::unmeasuredFolder;
        finding.message = finding.message.arg(
            Tr::tr("The search graph cannot be searched. %1").arg(asSentence(missed.error().text())));
        finding.remedy = Tr::tr("Scan again.");
        finding.cause = "unreadable";
    }
    addMissedStatistic(inspection);
}

} // namespace bindery::chroma
