#include "model/formats/faiss/Scan.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/io/LargePages.h"

#include <QHash>

#include <algorithm>
#include <ranges>

namespace bindery::faiss {
namespace {

Result<> pairUp(Scan& scan)
{
    const auto& docstore = *scan.docstore;
    // From 1.
    QHash<QByteArrayView, std::size_t> places;
    places.reserve(std::ssize(docstore.entries));
    const auto rowOf = [&](std::string_view id) -> Row& {
        auto& place = places[QByteArrayView(id.begin(), id.end())];
        if (place == 0) {
            scan.rows.emplace_back(id);
            place = scan.rows.size();
        }
        return scan.rows[place - 1];
    };
    reserveLarge(scan.rows, docstore.entries.size());
    for (const auto& entry : docstore.entries) {
        auto& row = rowOf(entry.id.text);
        row.hasSeveralEntries = row.entry != nullptr;
        if (!row.hasSeveralEntries) {
            row.entry = &entry;
            row.slot = scan.slotOf(entry.label);
        }
    }
    // In a sound store the documents lie in the order of their labels, and need no looking up.
    for (std::size_t next = 0; const auto& document : docstore.documents) {
        auto& row = next < scan.rows.size() && scan.rows[next].id == document.id.text ? scan.rows[next]
                                                                                      : rowOf(document.id.text);
        next = static_cast<std::size_t>(&row - scan.rows.data()) + 1;
        if (std::exchange(row.document, &document) != nullptr)
            return failure(
                scan.documentPath,
                Tr::tr("Two documents have the id “%1”, and Bindery cannot tell them apart").arg(excerpt(row.id)),
                ENOTSUP);
    }
    return {};
}

Fit fitOf(const FaissIndex& index, std::span<const Docstore::Entry> entries)
{
    const auto& slots = index.slots;
    if (std::ranges::equal(slots, entries, std::equal_to(), &FaissIndex::Slot::label, &Docstore::Entry::label))
        return Fit::Equal;
    if (slots.size() < entries.size())
        return Fit::FewerVectors;
    if (slots.front().labelOffset != 0 && slots.size() == entries.size())
        return Fit::OtherLabels;
    const bool isUnbroken =
        entries.empty() || (entries.front().label == 0 && entries.back().label == std::ssize(entries) - 1);
    return isUnbroken ? Fit::MoreVectors : Fit::Gaps;
}

Result<> findRepeats(Scan& scan)
{
    const auto textAt = [&](std::size_t place) { return scan.recordAt(place).value().whole().text; };
    std::map<ContentHash, std::size_t> firsts;
    for (std::size_t place = 0; place < scan.index.slots.size(); ++place) {
        const auto bytes = scan.bytesOf(&scan.index.slots[place]);
        BINDERY_TRY(bytes);
        // Zeros are what a failed embedding leaves.
        if (bytes->find_first_not_of('\0') == std::string::npos)
            continue;
        const auto [first, isNew] = firsts.try_emplace(ContentHash::of(*bytes), place);
        if (isNew)
            continue;
        scan.repeats.push_back(place);
        if (place < std::min(scan.rows.size(), scan.docstore->entries.size()) && textAt(place) != textAt(first->second))
            scan.hasStrayRepeat = true;
    }
    return {};
}

} // namespace

Result<std::shared_ptr<Scan>> Scan::of(const Store& store, const FileSource& files)
{
    auto scan = std::make_shared<Scan>();
    scan->vectorPath = store.content;
    scan->documentPath = documentFileOf(store);
    const auto vectorFile = scan->openFile(files, scan->vectorPath);
    const auto documentFile = scan->openFile(files, scan->documentPath);
    BINDERY_TRY(vectorFile);
    BINDERY_TRY(documentFile);
    scan->vectorFile = *vectorFile;
    scan->documentFile = *documentFile;
    auto index = scan->vectorFile ? FaissIndex::read(*scan->vectorFile)
                                  : FaissIndex{.damage = Error{0, scan->vectorPath, Tr::tr("It is missing")}};
    auto bytes = scan->documentFile ? scan->documentFile->read(0, scan->documentFile->size()) : std::string();
    BINDERY_TRY(index);
    BINDERY_TRY(bytes);
    auto docstore = Docstore::parse(dialectOf(store), std::move(*bytes));
    if (!docstore)
        return failure(scan->documentPath, docstore.error().cause, docstore.error().number);
    scan->index = std::move(*index);
    scan->docstore = std::move(*docstore);
    if (!scan->documentFile)
        scan->docstore->damage = Tr::tr("It is missing");
    if (scan->docstore->damage)
        return scan;
    const auto& entries = scan->docstore->entries;
    // The labels of an unknown kind of index cannot be read, so only their number can be wrong.
    for (std::size_t at = 0; !scan->index.isKnown && scan->index.count == entries.size() && at < entries.size(); ++at)
        scan->index.slots[at].label = entries[at].label;
    BINDERY_TRY(pairUp(*scan));
    if (!scan->index.damage)
        scan->fit = fitOf(scan->index, entries);
    if (scan->fit == Fit::MoreVectors)
        BINDERY_TRY(findRepeats(*scan));
    return scan;
}

const FaissIndex::Slot* Scan::slotOf(std::int64_t label) const
{
    if (label >= 0 && label < std::ssize(index.slots) && index.slots[static_cast<std::size_t>(label)].label == label)
        return &index.slots[static_cast<std::size_t>(label)];
    const auto found = std::ranges::lower_bound(index.slots, label, std::less(), &FaissIndex::Slot::label);
    return found != index.slots.end() && found->label == label ? &*found : nullptr;
}

Result<Record> Scan::recordAt(std::size_t row) const
{
    const std::string id(rows[row].id);
    return rows[row].document != nullptr ? docstore->recordOf(*rows[row].document) : Record{.key = id, .id = id};
}

Result<std::string> Scan::bytesOf(const FaissIndex::Slot* slot) const
{
    return slot != nullptr && slot->offset != 0 ? vectorFile->read(slot->offset, index.vectorBytes()) : std::string();
}

Result<Vector> Scan::vectorAt(std::size_t row) const
{
    const auto bytes = bytesOf(rows[row].slot);
    BINDERY_TRY(bytes);
    return vectorOf(*bytes);
}

Result<> Scan::visitVectors(std::size_t begin, std::size_t end, const VisitVector& visit) const
{
    const auto start = rows[begin].slot != nullptr ? rows[begin].slot->offset : 0;
    const auto follows = [&](std::size_t row) {
        return rows[row].slot != nullptr && rows[row].slot->offset == start + ((row - begin) * index.vectorBytes());
    };
    if (start == 0 || !std::ranges::all_of(std::views::iota(begin, end), follows))
        return RecordTable::visitVectors(begin, end, visit);
    const auto bytes = vectorFile->read(start, (end - begin) * index.vectorBytes());
    BINDERY_TRY(bytes);
    const auto values = vectorOf(*bytes);
    for (auto row = begin; row < end; ++row)
        BINDERY_TRY(visit(row, std::span(values).subspan((row - begin) * index.dimensions, index.dimensions)));
    return {};
}

Result<std::string> Scan::storedAt(std::size_t row) const
{
    const auto file = docstore->fileOf(*rows[row].document);
    const auto vector = bytesOf(rows[row].slot);
    BINDERY_TRY(file);
    BINDERY_TRY(vector);
    return sqlite::encodeRow({std::int64_t{docstore->dialect == Dialect::Python ? 0 : 1}, Database::Blob{*file},
                              hasVectorAt(row) ? sqlite::Value(Database::Blob{*vector}) : sqlite::Value(),
                              std::int64_t{index.isInnerProduct ? 1 : 0}});
}

std::optional<Gap> Scan::gap() const
{
    if (docstore->damage)
        return Gap{"", Error{0, documentPath, *docstore->damage}.text()};
    if (index.damage)
        return Gap{"", index.damage->text(), true};
    if (fit == Fit::FewerVectors || fit == Fit::OtherLabels || hasStrayRepeat)
        return Gap{"", Tr::tr("The vectors are out of step with the documents, so a text may have another's vector")};
    return std::nullopt;
}

std::optional<StoredRecord> StoredRecord::of(std::string_view blob)
{
    const auto values = sqlite::decodeRow(blob).value_or(sqlite::Values());
    if (values.size() != 4)
        return std::nullopt;
    auto docstore = Docstore::parse(sqlite::integerOf(values[0]) == 0 ? Dialect::Python : Dialect::JavaScript,
                                    std::string(sqlite::bytesOf(values[1])));
    if (!docstore || (*docstore)->damage || (*docstore)->documents.size() != 1)
        return std::nullopt;
    StoredRecord stored{.docstore = std::move(*docstore), .isInnerProduct = sqlite::integerOf(values[3]) != 0};
    if (!std::holds_alternative<std::monostate>(values[2]))
        stored.vector = sqlite::bytesOf(values[2]);
    return stored;
}

Record StoredRecord::record() const
{
    auto record = docstore->recordOf(docstore->documents.front());
    if (vector)
        record.chunks.front().vector = vector->empty() ? VectorRef::opaque() : VectorRef::holding(vectorOf(*vector));
    return record;
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

} // namespace bindery::faiss
