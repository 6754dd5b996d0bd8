// A record or a collection, opened for viewing or exporting.

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/chroma/Scan.h"
#include "model/formats/chroma/Stored.h"
#include "model/vectors/Vectors.h"

#include <algorithm>
#include <cmath>

namespace bindery::chroma {
namespace {

/// As Chroma measures it, so that less is nearer.
double distanceBetween(const Vector& one, const Vector& other, const std::string& space)
{
    double product = 0;
    double oneSquared = 0;
    double otherSquared = 0;
    for (std::size_t at = 0; at < one.size(); ++at) {
        product += double{one[at]} * other[at];
        oneSquared += double{one[at]} * one[at];
        otherSquared += double{other[at]} * other[at];
    }
    if (space == "cosine")
        return 1 - (product / std::sqrt(oneSquared * otherSquared));
    return space == "ip" ? 1 - product : std::max(oneSquared + otherSquared - (2 * product), 0.0);
}

/// It reads every vector, and so is exact where Chroma's graph is not.
std::vector<Document::Link> nearestTo(const RecordRow& own, const Vector& vector, const CollectionRow& collection,
                                      StoredReader& reader)
{
    constexpr std::ptrdiff_t mostShown = 10;
    std::vector<std::pair<double, const RecordRow*>> all;
    for (const auto& record : collection.records) {
        const auto other = &record == &own ? Vector() : reader.readVector(record);
        const auto distance = other.size() == vector.size() ? distanceBetween(vector, other, collection.space) : NAN;
        if (std::isfinite(distance))
            all.emplace_back(distance, &record);
    }
    const auto last = all.begin() + std::min(mostShown, std::ssize(all));
    std::ranges::partial_sort(all, last);
    std::vector<Document::Link> links;
    for (const auto& [distance, record] : std::ranges::subrange(all.begin(), last))
        links.push_back({Document::Link::Kind::Internal, excerpt(record->title.empty() ? record->id : record->title),
                         keyOf(collection, record->id), 0, Tr::tr("Distance %1").arg(distance, 0, 'g', 4)});
    return links;
}

QString placeText(const RecordRow& record)
{
    if (record.vector.kind == Place::Kind::Slot)
        return Tr::tr("In the vector folder, slot %1").arg(record.vector.at);
    return record.vector.kind == Place::Kind::Queue ? Tr::tr("Only in the queue, row %1").arg(record.vector.at)
                                                    : Tr::tr("Nowhere that Bindery can find");
}

void fillRecord(Document& document, const Inspection& inspection, const CollectionRow& collection,
                const RecordRow& record, StoredReader& reader)
{
    const auto stored = reader.read(record);
    document = {
        .key = document.key, .title = excerpt(record.id, 200), .place = Tr::tr("In %1").arg(excerpt(collection.label))};
    document.source = fromUtf8Lossy(replaced(stored.document.value_or(""), std::string_view("\0", 1), "␀"));
    for (const auto& [key, value] : stored.metadata)
        document.fields.push_back({excerpt(key), excerpt(json::string(value).value_or(value), 2000)});
    if (inspection.isOutline) {
        document.fields.push_back({Tr::tr("Vector"), Tr::tr("Not read yet")});
        return;
    }
    if (!stored.vector.empty()) {
        document.fields.push_back({Tr::tr("Vector"), vectorSummary({stored.vector.begin(), stored.vector.end()})});
        document.linksTitle = Tr::tr("Nearest");
        document.links = nearestTo(record, stored.vector, collection, reader);
    }
    document.fields.push_back({Tr::tr("Vector kept"), placeText(record)});
    if (stored.vector.empty())
        document.problem = Tr::tr("No vector was found for this record.");
    else if (!stored.document)
        document.problem = Tr::tr("This record has no document. Its metadata is under Fields.");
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
                       {Tr::tr("Tables saved to"), numberOr(collection.metadataWatermark, none)},
                       {Tr::tr("Vectors saved to"), numberOr(collection.vectorWatermark, none)}};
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
        StoredReader reader(database, contents.schema, *collection);
        fillRecord(document, inspection, *collection, *record, reader);
    });
    if (!read)
        document.problem = Tr::tr("The database cannot be read. %1.").arg(read.error().cause);
    return document;
}

Result<Exported> Scan::exportLines(const Inspection& inspection, const std::string& key, Progress& progress,
                                   const Sink& sink) const
{
    Result<Exported> exported;
    int attempts = 0;
    // The store may have moved on since the scan, so everything is read again in the one transaction.
    BINDERY_TRY(inspection.database->read(progress, [&](Database& database) {
        exported = [&]() -> Result<Exported> {
            if (++attempts > 1)
                return failure(databaseName, Tr::tr("It changed while it was exported"), EBUSY);
            Contents now;
            BINDERY_TRY(now.readCatalogue(database,
                                          [&](const std::string& name) { return inspection.store.root + '/' + name; }));
            std::erase_if(now.collections, [&](const CollectionRow& collection) { return collection.label != key; });
            if (now.collections.empty())
                return failure({}, Tr::tr("The store has no collection “%1”").arg(excerpt(key)), ENOENT);
            BINDERY_TRY(now.readRecords(database));
            now.placeVectors(database, progress);
            const auto& collection = now.collections.front();
            StoredReader reader(database, now.schema, collection);
            Exported counts;
            progress.begin(Progress::Phase::Reading, collection.records.size());
            BINDERY_TRY(reader.readAll([&](const Stored& stored) {
                ++counts.lines;
                counts.withoutVector += stored.vector.empty() ? 1U : 0U;
                progress.advance();
                return sink(stored.toJsonLine());
            }));
            return counts;
        }();
    }));
    return exported;
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

} // namespace bindery::chroma
