#include "model/Tr.h"
#include "model/formats/lance/Scan.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"
#include "model/records/ContentChecks.h"
#include "model/records/RecordFormat.h"

#include <algorithm>

namespace bindery::lance {
namespace {

/// What the content checks need of one row.
struct Traits {
    ChunkTraits chunk;
    std::uint64_t fields = 0;
};

/// Adds the rows of one table to the items. Each piece has its own place among them, so threads need no lock.
class TableLister
{
public:
    TableLister(Scan& scan, std::uint32_t table, std::vector<Item>& items)
        : m_table(scan.tables[table])
        , m_rows(scan.rows[table])
        , m_reader(*m_rows.reader)
        , m_number(table)
        , m_items(items)
        , m_addresses(scan.addresses)
        , m_first(items.size())
    {
    }

    void list(ContentChecks& checks, Progress& progress)
    {
        const auto pieces = m_reader.pieces();
        std::vector<std::size_t> starts{m_first};
        for (const auto& piece : pieces)
            starts.push_back(starts.back() + m_reader.offsetsOf(piece).size());
        m_items.resize(starts.back());
        m_addresses.resize(starts.back());
        m_traits.resize(starts.back() - m_first);
        std::vector<Result<TableReader::Unread>> results(pieces.size());
        progress.begin(Progress::Phase::Reading, m_traits.size());
        inParallel(pieces.size(), 1, [&](std::size_t piece, std::size_t) {
            results[piece] = progress.cancelled() ? cancelledReading() : read(pieces[piece], starts[piece]);
            progress.advance(starts[piece + 1] - starts[piece]);
        });
        if (progress.cancelled())
            return;
        std::map<std::size_t, Error> problems;
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            if (results[piece])
                m_rows.unread.merge(*results[piece]);
            else
                problems.emplace(pieces[piece].part, results[piece].error());
        }
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            const auto problem = problems.find(pieces[piece].part);
            for (auto item = starts[piece]; item < starts[piece + 1]; ++item) {
                const auto& [chunk, fields] = m_traits[item - m_first];
                if (problem == problems.end())
                    checks.add({item, m_number, static_cast<std::int64_t>(item), fields}, {&chunk, 1});
                else
                    standIn(item, pieces[piece].part, problem->second);
            }
        }
        for (const auto& [part, error] : problems)
            note(error);
        addUnopenedParts();
    }

private:
    Result<TableReader::Unread> read(const TableReader::Piece& piece, std::size_t item)
    {
        return m_reader.read(piece, [&](const TableReader::Row& row) {
            m_items[item] = itemOf(row.record);
            m_addresses[item] = {m_number, static_cast<std::uint32_t>(piece.part), row.offset};
            // Rows that differ only in a column that cannot be read must not pass for copies.
            m_traits[item - m_first] = {ContentChecks::traitsOf(row.record).front(),
                                        ContentChecks::hashOf(row.record.fields) + (row.isWhole ? 0 : item + 1)};
            ++item;
        });
    }

    /// The owner counts the rows of a fragment that it cannot read, so they are listed, as unknown rows.
    void standIn(std::size_t item, std::size_t part, const Error& error)
    {
        const auto fragment = m_reader.parts()[part].fragment.id;
        const auto number = ++m_standIns[part];
        const auto id = std::string(addressPrefix) + std::to_string(fragment) + '#' + std::to_string(number);
        m_items[item] = {recordKeyOf(m_table.name, id), id, id, m_table.name};
        m_items[item].state = isLoss(error) ? ItemState::Failed : ItemState::Unmeasured;
        m_addresses[item] = {m_number, static_cast<std::uint32_t>(part)};
    }

    void addUnopenedParts()
    {
        for (std::size_t part = 0; const auto& [fragment, deleted, only, problem] : m_reader.parts()) {
            if (problem)
                note(*problem);
            for (auto left = problem ? fragment.liveRows() : 0; left > 0 && m_items.size() < limits::items; --left) {
                m_items.emplace_back();
                m_addresses.emplace_back();
                standIn(m_items.size() - 1, part, *problem);
            }
            ++part;
        }
    }

    void note(const Error& error)
    {
        const auto entry = m_table.entries.find(pathBelow(m_table.path, error.path).value_or(""));
        if (isLoss(error) && entry != m_table.entries.end()) {
            if (!entry->second.loss)
                m_table.markLost(entry->second, error);
        } else if (isBeyondUs(error)) {
            m_rows.problem = error;
        } else {
            m_table.unreadable = error;
        }
    }

    Table& m_table;
    Rows& m_rows;
    const TableReader& m_reader;
    std::uint32_t m_number;
    std::vector<Item>& m_items;
    std::vector<Address>& m_addresses;
    /// The first item of this table.
    std::size_t m_first;
    std::vector<Traits> m_traits;
    /// By part, how many of its rows have been listed as unknown.
    std::map<std::size_t, std::size_t> m_standIns;
};

} // namespace

void listRows(Scan& scan, Inspection& inspection, Progress& progress)
{
    ContentChecks checks;
    scan.rows.resize(scan.tables.size());
    for (std::uint32_t number = 0; number < scan.tables.size() && !progress.cancelled(); ++number) {
        const auto& table = scan.tables[number];
        auto& rows = scan.rows[number];
        if (!table.live)
            continue;
        auto reader = std::make_unique<TableReader>(*scan.files, table.name, table.path, *table.live);
        if (auto prepared = reader->prepare(limits::items - inspection.items.size(), progress); !prepared) {
            rows.problem = std::move(prepared.error());
            continue;
        }
        rows.reader = std::move(reader);
        TableLister(scan, number, inspection.items).list(checks, progress);
    }
    if (progress.cancelled())
        return;
    const auto places = sortByKey(inspection.items);
    const auto unsorted = scan.addresses;
    for (std::size_t item = 0; item < places.size(); ++item)
        scan.addresses[places[item]] = unsorted[item];
    checks.renumber(places);
    checks.report(inspection, {}, {});
}

} // namespace bindery::lance
