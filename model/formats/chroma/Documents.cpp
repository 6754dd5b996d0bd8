// A record or a collection, opened for viewing.

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/chroma/RecordReader.h"
#include "model/formats/chroma/Scan.h"
#include "model/records/Viewer.h"

namespace bindery::chroma {
namespace {

QString placeText(const RecordRow& record)
{
    if (record.vector.kind == Place::Kind::Slot)
        return Tr::tr("In the vector folder, slot %1").arg(record.vector.at);
    return record.vector.kind == Place::Kind::Queue ? Tr::tr("Only in the queue, row %1").arg(record.vector.at)
                                                    : Tr::tr("Nowhere that Bindery can find");
}

void fillRecord(Document& document, const Inspection& inspection, const CollectionRow& collection,
                const RecordRow& record, RecordReader& reader)
{
    const auto read = reader.read(record);
    document = viewOf(read);
    if (inspection.isOutline)
        return document.fields.push_back({Tr::tr("Vector"), Tr::tr("Not read yet")});
    document.fields.push_back({Tr::tr("Vector kept"), placeText(record)});
    auto vector = read.whole().vector.decode();
    if (vector.empty()) {
        document.problem = Tr::tr("No vector was found for this record.");
        return;
    }
    Neighbours neighbours(std::move(vector), collection.metric(), mostNeighboursShown);
    for (const auto& other : collection.records) {
        if (&other != &record)
            neighbours.offer(reader.readVector(other), [&] {
                return LinkTarget{keyOf(collection, other.id), excerpt(other.title.empty() ? other.id : other.title)};
            });
    }
    addNeighbours(document, neighbours);
}

template <typename Number>
QString numberOr(const std::optional<Number>& number, const QString& otherwise)
{
    return number ? QString::number(*number) : otherwise;
}

void fillCollection(Document& document, const Inspection& inspection, const CollectionRow& collection,
                    Database& database)
{
    const auto none = Tr::tr("None");
    const auto& folder = collection.folder;
    document = {.key = document.key,
                .title = escapedForDisplay(collection.name),
                .place = Tr::tr("A collection, %1").arg(escapedForDisplay(collection.id))};
    document.source = fromUtf8Lossy(json::pretty(collection.settings, 100'000));
    document.language = "JSON";
    document.startsWithFields = true;
    document.fields = {{Tr::tr("Database"), escapedForDisplay(collection.database)},
                       {Tr::tr("Tenant"), escapedForDisplay(collection.tenant)},
                       {Tr::tr("Dimensions"), numberOr(collection.expected.dimension, none)},
                       {Tr::tr("Space", "the distance metric of vectors"), excerpt(collection.space)},
                       {Tr::tr("Folder"), folder.stamp ? escapedForDisplay(collection.vectorSegment) : none},
                       {Tr::tr("Number of the last write in the tables"), numberOr(collection.metadataWatermark, none)},
                       {Tr::tr("Number of the last write in the folder"), numberOr(collection.vectorWatermark, none)}};
    if (!inspection.isOutline)
        document.fields.insert(
            document.fields.end(),
            {{Tr::tr("Records"), QString::number(collection.records.size())},
             {Tr::tr("Queue rows"), QString::number(collection.queueRows)},
             {Tr::tr("Slots"), folder.header ? QString::number(folder.header->count) : Tr::tr("Not known")},
             {Tr::tr("Deleted slots"), numberOr(folder.deletedSlots, Tr::tr("Not known"))}});
    if (!scanOf(inspection).contents.schema.has("collection_metadata", {"bool_value"}))
        return;
    auto row =
        database.prepare("SELECT key, coalesce(str_value, int_value, float_value, iif(bool_value, 'true', 'false')) "
                         "FROM collection_metadata WHERE collection_id = ? ORDER BY 1");
    for (row.with({collection.id}); row.next();)
        document.fields.push_back({excerpt(row.bytes(0)), excerpt(row.bytes(1), 2000)});
}

} // namespace

Document Scan::open(const Inspection& inspection, const std::string& key) const
{
    Document document{.key = key, .title = excerpt(key)};
    const auto* collection = contents.find(splitKey(key).first);
    const auto* record = collection == nullptr ? nullptr : collection->find(splitKey(key).second);
    if (collection == nullptr || (record == nullptr && key != collection->label)) {
        document.problem = Tr::tr("The store has no such record.");
        return document;
    }
    const auto read = inspection.database->read(Progress(), [&](Database& database) {
        if (key == collection->label)
            return fillCollection(document, inspection, *collection, database);
        // A row id is given out again once its record has been deleted.
        if (database.integer("SELECT count(*) FROM embeddings WHERE id = ? AND embedding_id = ?",
                             {record->rowId, record->id})
            == 0) {
            document.problem = Tr::tr("The record has been removed since the scan.");
            return;
        }
        RecordReader reader(database, contents.schema, *collection);
        fillRecord(document, inspection, *collection, *record, reader);
    });
    if (!read)
        document.problem = Tr::tr("The database cannot be read. %1.").arg(read.error().cause);
    return document;
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

} // namespace bindery::chroma
