#include "model/records/RecordTable.h"

#include "model/Tr.h"
#include "model/io/LargePages.h"
#include "model/io/Parallel.h"
#include "model/records/ContentChecks.h"
#include "model/records/FacetFindings.h"
#include "model/records/RecordFormat.h"
#include "model/records/Viewer.h"

#include <mutex>

namespace bindery {

namespace {

Result<> forEachRange(std::size_t rows, Progress& progress,
                      const std::function<Result<>(std::size_t begin, std::size_t end)>& visit)
{
    std::mutex mutex;
    Result<> outcome;
    progress.begin(Progress::Phase::Reading, rows);
    inParallel(rows, 64, [&](std::size_t begin, std::size_t end) {
        auto visited = progress.cancelled() ? cancelledReading() : visit(begin, end);
        progress.advance(end - begin);
        if (!visited) {
            const std::scoped_lock lock(mutex);
            outcome = outcome ? visited : outcome;
        }
    });
    return outcome;
}

} // namespace

Result<> forEachRow(std::size_t rows, Progress& progress, const std::function<Result<>(std::size_t row)>& visit)
{
    return forEachRange(rows, progress, [&](std::size_t begin, std::size_t end) -> Result<> {
        for (auto row = begin; row < end; ++row)
            BINDERY_TRY(visit(row));
        return {};
    });
}

Result<> RecordTable::visitVectors(std::size_t begin, std::size_t end, const VisitVector& visit) const
{
    for (auto row = begin; row < end; ++row) {
        const auto vector = vectorAt(row);
        BINDERY_TRY(vector ? visit(row, *vector) : std::unexpected(vector.error()));
    }
    return {};
}

Result<> RecordTable::forEachVector(Progress& progress, const VisitVector& visit) const
{
    return forEachRange(size(), progress,
                        [&](std::size_t begin, std::size_t end) { return visitVectors(begin, end, visit); });
}

Result<std::shared_ptr<const LargeFile>> RecordTable::openFile(const FileSource& files, const std::string& path)
{
    auto file = LargeFile::open(files, path);
    if (!file && file.error().isAbsent())
        return nullptr;
    BINDERY_TRY(file);
    return m_files.emplace_back(std::make_shared<LargeFile>(std::move(*file)));
}

Result<> RecordTable::confirm(const std::set<std::string>& apartFrom) const
{
    for (const auto& file : m_files)
        BINDERY_TRY(apartFrom.contains(file->path()) ? Result<>() : file->confirm());
    return {};
}

Result<> RecordTable::give(RecordSink& sink, Progress& progress) const
{
    const auto rows = sink.collection({{}, metric()}) ? size() : 0;
    progress.begin(Progress::Phase::Reading, rows);
    for (std::size_t row = 0; row < rows; ++row, progress.advance()) {
        if (progress.cancelled())
            return cancelledReading();
        auto record = recordAt(row);
        BINDERY_TRY(record);
        if (record->chunks.empty())
            continue;
        Result<Vector> vector;
        if (hasVectorAt(row))
            record->chunks.front().vector = VectorRef([&] { return (vector = vectorAt(row)).value_or(Vector()); });
        auto stored = sink.keepsStored() ? storedAt(row) : std::string();
        BINDERY_TRY(stored);
        record->stored = std::move(*stored);
        BINDERY_TRY(sink.record(*record));
        BINDERY_TRY(vector);
    }
    if (auto hidden = hasFiles() ? gap() : std::nullopt)
        sink.gap(std::move(*hidden));
    return confirm();
}

Result<std::vector<std::uint32_t>> RecordTable::list(Inspection& inspection, const std::string& path,
                                                     Progress& progress)
{
    struct Traits {
        std::uint64_t fields = 0;
        std::optional<ChunkTraits> chunk;
    };
    std::vector<Traits> traits(size());
    std::vector<std::uint32_t> dimensions(size());
    reserveLarge(inspection.items, size());
    inspection.items.resize(size());
    const auto listRow = [&](std::size_t row, std::span<const float> vector) -> Result<> {
        auto record = recordAt(row);
        BINDERY_TRY(record);
        if (hasVectorAt(row) && !record->chunks.empty())
            record->chunks.front().vector = VectorRef::opaque();
        dimensions[row] = static_cast<std::uint32_t>(vector.size());
        inspection.items[row] = itemOf(*record);
        if (const auto& chunk = record->whole(); !record->chunks.empty())
            traits[row] = {
                ContentChecks::hashOf(record->fields),
                ChunkTraits{chunk.hasText ? TextTraits::of(chunk.text) : TextTraits(), VectorTraits::of(vector)}};
        return {};
    };
    BINDERY_TRY(forEachVector(progress, listRow));

    m_items = sortByKey(inspection.items);
    m_rows.resize(size());
    ContentChecks checks;
    checks.reserve(size());
    for (std::size_t row = 0; row < size(); ++row) {
        m_rows[m_items[row]] = row;
        const auto& [fields, chunk] = traits[row];
        if (!chunk)
            continue;
        checks.add({m_items[row], groupAt(row), static_cast<std::int64_t>(row), fields}, std::span(&*chunk, 1));
        if (chunk->vector.kind == VectorTraits::Kind::NotFinite)
            inspection.items[m_items[row]].state = ItemState::Failed;
    }
    traits = std::vector<Traits>();
    checks.report(inspection, path, {});
    inspection.extraDocuments.push_back(collectionDocument({}));
    return dimensions;
}

std::size_t RecordTable::rowOf(const Inspection& inspection, const Item& item) const
{
    return m_rows[static_cast<std::size_t>(&item - inspection.items.data())];
}

Finding& RecordTable::reportRows(Inspection& inspection, Finding finding, const Facet& facet,
                                 std::span<const std::size_t> rows) const
{
    std::vector<std::size_t> items;
    std::ranges::transform(rows, std::back_inserter(items), [this](std::size_t row) { return m_items[row]; });
    std::ranges::sort(items);
    finding.count = items.size();
    return reportItems(inspection, std::move(finding), facet, items);
}

Result<Document> RecordTable::view(const Inspection& inspection, const Item& item) const
{
    const auto own = rowOf(inspection, item);
    auto record = recordAt(own);
    const auto vector = vectorAt(own);
    BINDERY_TRY(confirm());
    BINDERY_TRY(record);
    BINDERY_TRY(vector);
    if (record->chunks.empty())
        record->problem = Tr::tr("The store has only the id of this record. Its text is gone");
    else
        record->chunks.front().vector = VectorRef::holding(*vector);
    auto document = viewOf(*record);
    if (vector->empty())
        return document;
    Neighbours neighbours(*vector, metric(), mostNeighboursShown);
    std::vector<std::pair<double, std::size_t>> distances(size());
    Progress unwatched;
    BINDERY_TRY(forEachVector(unwatched, [&](std::size_t row, std::span<const float> other) -> Result<> {
        const auto distance = distanceBetween(*vector, other, metric());
        distances[row] = {row != own && std::isfinite(distance) ? distance : HUGE_VAL, row};
        return {};
    }));
    const auto nearest = std::span(distances).first(std::min(size(), mostNeighboursShown));
    std::ranges::partial_sort(distances, distances.begin() + std::ssize(nearest));
    for (const auto& [distance, row] : nearest) {
        const auto& near = inspection.items[m_items[row]];
        if (std::isfinite(distance))
            neighbours.offer(vectorAt(row).value_or(Vector()),
                             [&] { return LinkTarget{near.key, excerpt(near.title)}; });
    }
    addNeighbours(document, neighbours);
    return document;
}

Document RecordTable::open(const Inspection& inspection, const std::string& key) const
{
    if (key == wholeStoreKey) {
        auto document = viewOfCollection(inspection, collectionDocument({}));
        addFacts(document);
        return document;
    }
    const auto* item = inspection.findItem(key);
    auto document =
        item != nullptr ? view(inspection, *item) : failure({}, Tr::tr("The store no longer holds this record."));
    if (!document)
        return {.key = key, .title = excerpt(key), .problem = asSentence(document.error().text())};
    return std::move(*document);
}

} // namespace bindery
