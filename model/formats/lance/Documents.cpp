#include "model/Tr.h"
#include "model/formats/lance/Scan.h"
#include "model/records/RecordFormat.h"
#include "model/records/Viewer.h"

#include <algorithm>

namespace bindery::lance {
namespace {

QString roleOf(const Column& column, const Rows& rows)
{
    const auto& reader = *rows.reader;
    const auto type = escapedForDisplay(column.field.type);
    if (rows.unread.contains(column.field.name))
        return Tr::tr("%1 (not read)").arg(type);
    if (&column == reader.idColumn())
        return Tr::tr("%1 (the id)").arg(type);
    if (&column == reader.textColumn())
        return Tr::tr("%1 (the text)").arg(type);
    return &column == reader.vectorColumn() ? Tr::tr("%1 (the vector)").arg(type) : type;
}

void addFacts(Document& document, const Table& table, const Rows* rows)
{
    if (!table.live) {
        document.problem = Tr::tr("This table cannot be opened. The Problems page says why.");
        return;
    }
    auto& fields = document.fields;
    fields.push_back({Tr::tr("Version"), QString::number(table.live->version)});
    fields.push_back({Tr::tr("Fragments"), QString::number(table.live->fragments.size())});
    QStringList indices;
    for (const auto& index : table.live->indices)
        indices << excerpt(index.name);
    indices.removeDuplicates();
    fields.push_back({Tr::tr("Indices"), indices.isEmpty() ? Tr::tr("None") : indices.join(Tr::tr(", "))});
    if (rows == nullptr || !rows->reader)
        return;
    for (const auto& column : rows->reader->columns())
        fields.push_back({Tr::tr("Column “%1”").arg(excerpt(column.field.name)), roleOf(column, *rows)});
}

/// LanceDB measures by L2 unless a query asks for something else.
void addNearest(Document& document, const Inspection& inspection, Address own, Vector vector)
{
    const auto& scan = scanOf(inspection);
    const auto& reader = *scan.rows[own.table].reader;
    Neighbours neighbours(std::move(vector), Metric::L2, mostNeighboursShown);
    for (const auto& piece : reader.pieces()) {
        const auto offer = [&](const TableReader::Row& row) {
            const Address address{own.table, static_cast<std::uint32_t>(piece.part), row.offset};
            if (address == own)
                return;
            neighbours.offer(row.record.whole().vector.decode(), [&] {
                const auto item =
                    static_cast<std::size_t>(std::ranges::find(scan.addresses, address) - scan.addresses.begin());
                return item < inspection.items.size()
                           ? LinkTarget{inspection.items[item].key, excerpt(inspection.items[item].title)}
                           : LinkTarget{{}, excerpt(row.record.id)};
            });
        };
        // The inspection has a finding for each piece that cannot be read.
        std::ignore = reader.read(piece, offer, reader.vectorColumn());
    }
    addNeighbours(document, neighbours);
}

} // namespace

Document Scan::open(const Inspection& inspection, const std::string& key) const
{
    if (const auto table = std::ranges::find(tables, key, &Table::name); table != tables.end()) {
        auto document = viewOfCollection(inspection, collectionDocument(key));
        addFacts(document, *table, rows.empty() ? nullptr : &rows[static_cast<std::size_t>(table - tables.begin())]);
        return document;
    }
    Document document{.key = key, .title = excerpt(key), .problem = Tr::tr("The store no longer holds this record.")};
    const auto* item = inspection.findItem(key);
    if (item == nullptr)
        return document;
    const auto address = addresses[static_cast<std::size_t>(item - inspection.items.data())];
    const auto& reader = *rows[address.table].reader;
    if (item->state != ItemState::Ok) {
        document.problem = Tr::tr("This is a row of fragment %1, which cannot be read. The Problems page says why.")
                               .arg(reader.parts()[address.part].fragment.id);
        return document;
    }
    Vector vector;
    const auto read = reader.read({address.part, {address.offset, 1}}, [&](const TableReader::Row& row) {
        document = viewOf(row.record);
        vector = row.record.whole().vector.decode();
    });
    if (!read)
        document.problem = asSentence(read.error().text());
    if (!vector.empty())
        addNearest(document, inspection, address, std::move(vector));
    return document;
}

} // namespace bindery::lance
