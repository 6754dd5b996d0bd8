// What a store holds and where its bytes go, as the common shape of an inspection.

#include "model/Tr.h"
#include "model/formats/chroma/RecordReader.h"
#include "model/formats/chroma/Scan.h"
#include "model/records/RecordFormat.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

using State = VectorFolder::State;

enum FacetIndex : std::uint8_t { NoVector, OnlyInQueue, NoDocument };

ItemState stateOf(const CollectionRow& collection, const RecordRow& record)
{
    if (collection.folder.state == State::Unmeasured)
        return ItemState::Unmeasured;
    return collection.folder.state == State::Torn || record.isMissing ? ItemState::Failed : ItemState::Ok;
}

void addRecords(const CollectionRow& collection, Inspection& inspection)
{
    for (const auto& record : collection.records) {
        const auto state = inspection.isOutline ? ItemState::Unmeasured : stateOf(collection, record);
        // The scan keeps only the start and the hash of each text.
        auto& item =
            inspection.items.emplace_back(itemOf({keyOf(collection, record.id), collection.label, record.id,
                                                  record.title, record.source != nullptr ? *record.source : ""}));
        item.state = state;
        item.hash = record.document.value_or(ContentHash());
        if (inspection.isOutline)
            continue;
        // With this in the hash, a repair that loses a vector fails its verification.
        item.hash.low += record.vector.kind == Place::Kind::Nowhere ? 0 : 1;
        const bool isLostToChroma = record.isMissing && collection.replayableRecords < collection.records.size();
        if (isLostToChroma || (state == ItemState::Failed && record.vector.kind == Place::Kind::Nowhere))
            inspection.mark(item, NoVector);
        else if (record.vector.kind == Place::Kind::Queue)
            inspection.mark(item, OnlyInQueue);
        if (!record.document)
            inspection.mark(item, NoDocument);
    }
}

Generation generationOf(const std::string& name, const FolderStamp& stamp, GenerationRole role)
{
    return {.id = name,
            .group = Tr::tr("Vectors"),
            .role = role,
            .files = stamp.files(),
            .bytes = stamp.bytes(),
            .groupId = "vectors",
            .time = stamp.entries.empty()
                        ? std::nullopt
                        : std::optional(QDateTime::fromMSecsSinceEpoch(stamp.lastModified(), Qt::UTC)),
            .paths = {name},
            .isVersion = false,
            .title = Tr::tr("No collection (%1)").arg(escapedForDisplay(name).left(8))};
}

void addFolder(const CollectionRow& collection, Inspection& inspection)
{
    const auto& folder = collection.folder;
    if (!folder.stamp)
        return;
    auto& generation = inspection.generations.emplace_back(
        generationOf(collection.vectorSegment, *folder.stamp, GenerationRole::Live));
    generation.title = excerpt(collection.label);
    generation.content = {folder.idCount,
                          folder.state == State::Unmeasured ? std::nullopt : std::optional(folder.state != State::Torn),
                          Tr::tr("It belongs to the collection “%1”.").arg(excerpt(collection.label))};
    generation.parts = {{StoragePart::Kind::UserData, Tr::tr("Vectors of %1").arg(excerpt(collection.label)),
                         generation.files, generation.bytes}};
    inspection.folders.push_back(collection.vectorSegment);
}

} // namespace

void describe(const Scan& scan, Inspection& inspection)
{
    const auto& collections = scan.contents.collections;
    inspection.listsByKey = true;
    inspection.folders = {""};
    if (!inspection.isOutline)
        inspection.facets = {{"no-vector", Tr::tr("Without a vector")},
                             {"only-in-queue", Tr::tr("Vector only in the queue")},
                             {"no-document", Tr::tr("Without a document")}};
    std::size_t records = 0;
    for (const auto& collection : collections)
        records += collection.records.size();
    inspection.items.reserve(records);
    for (const auto& collection : collections) {
        addRecords(collection, inspection);
        addFolder(collection, inspection);
        inspection.extraDocuments.push_back(
            {collection.label, escapedForDisplay(collection.name),
             Tr::tr("Collections of %1")
                     .arg(escapedForDisplay(collection.database.empty() ? "default_database" : collection.database))
                 + (collection.tenant.empty() || collection.tenant == "default_tenant"
                        ? QString()
                        : " (" + escapedForDisplay(collection.tenant) + ')'),
             inspection.isOutline ? "" : collection.label});
    }
    std::ranges::stable_sort(inspection.extraDocuments, std::less(), &ExtraDocument::section);
    if (!std::ranges::is_sorted(inspection.items, std::less(), &Item::key))
        std::ranges::sort(inspection.items, std::less(), &Item::key);
    for (const auto& [name, stamp, doubt] : scan.orphans) {
        if (stamp)
            inspection.generations.push_back(
                generationOf(name, *stamp, doubt.isEmpty() ? GenerationRole::Orphan : GenerationRole::Undetermined));
    }
    inspection.storage.push_back(
        {StoragePart::Kind::UserData, Tr::tr("Documents, metadata and queue"), 1, scan.health.usedBytes()});
    inspection.statistics.push_back({"collections", Tr::tr("Collections"), collections.size(),
                                     collections.empty() ? "" : collections.front().label, true});
}

} // namespace bindery::chroma
