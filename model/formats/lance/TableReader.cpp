#include "model/formats/lance/TableReader.h"

#include "model/Tr.h"
#include "model/formats/lance/FragmentReader.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <algorithm>
#include <mutex>
#include <ranges>

namespace bindery::lance {
namespace {

constexpr std::uint64_t rowsInPiece = 8192;
constexpr std::size_t rowsInBatch = 256;

template <typename Fits>
const Column* firstNamed(const std::vector<Column>& columns, std::initializer_list<std::string_view> names,
                         const Fits& fits)
{
    for (const auto name : names) {
        const auto found = std::ranges::find_if(
            columns, [&](const Column& it) { return it.field.name == name && std::invoke(fits, it); });
        if (found != columns.end())
            return &*found;
    }
    return nullptr;
}

bool isText(const Column& column)
{
    return column.type == Column::Type::Text;
}

/// Reads the columns of some rows. One that cannot be read gets no cells. False if the rows are too large to be read at
/// once.
bool readBatch(FragmentReader& reader, std::span<const Column* const> columns, RowRange rows, Arena& arena,
               std::vector<Cells>& cells, TableReader::Unread& unread)
{
    for (std::size_t at = 0; at < columns.size(); ++at) {
        cells[at].clear();
        if (columns[at] == nullptr || unread.contains(columns[at]->field.name))
            continue;
        auto read = attempt({}, [&] { cells[at] = reader.read(*columns[at], rows, arena); });
        if (read)
            continue;
        if (!isBeyondUs(read.error()))
            throw Fault(std::move(read.error()));
        if (read.error().number == EFBIG && rows.count > 1)
            return false;
        unread.emplace(columns[at]->field.name, read.error().cause);
    }
    return true;
}

} // namespace

TableReader::TableReader(const StoreFiles& files, std::string name, std::string path, Manifest manifest)
    : m_files(files)
    , m_name(std::move(name))
    , m_path(std::move(path))
    , m_whyUnread(manifest.whyUnread)
{
    std::ranges::transform(manifest.fields, std::back_inserter(m_columns), Column::of);
    m_id = firstNamed(m_columns, {"id"}, &Column::canBeId);
    m_text = firstNamed(m_columns, {"text", "content", "contents", "document", "page_content"}, isText);
    m_vector = firstNamed(m_columns, {"vector", "embedding"}, &Column::isVector);
    if (const auto first = std::ranges::find_if(m_columns, &Column::isVector);
        m_vector == nullptr && first != m_columns.end())
        m_vector = &*first;
    for (auto& fragment : manifest.fragments)
        m_parts.push_back({std::move(fragment)});
}

void TableReader::readDeletions(Part& part) const
{
    const auto& fragment = part.fragment;
    if (fragment.liesElsewhere) {
        part.problem =
            Error{ENOTSUP, m_path, Tr::tr("Some of its rows lie outside the store, where Bindery does not follow")};
    } else if (!fragment.deletionPath.empty() && part.deleted.empty()) {
        const auto path = joinPath(m_path, fragment.deletionPath);
        if (auto read =
                attempt(path, [&] { part.deleted = deletionsOf(fragment, valueOf(m_files.source().read(path))); });
            !read)
            part.problem = std::move(read.error());
    }
}

std::size_t TableReader::leaveOutShared(TableReader& other)
{
    if (!std::ranges::equal(m_columns, other.m_columns, std::equal_to(), &Column::field, &Column::field))
        return 0;
    std::map<std::uint64_t, Part*> others;
    for (auto& part : other.m_parts)
        others.emplace(part.fragment.id, &part);
    std::size_t shared = 0;
    for (auto& own : m_parts) {
        auto* same = others[own.fragment.id];
        if (same == nullptr || same->fragment.files != own.fragment.files || same->fragment.rows != own.fragment.rows)
            continue;
        const bool isEqual = same->fragment == own.fragment;
        if (!isEqual) {
            readDeletions(own);
            other.readDeletions(*same);
        }
        if (own.problem || same->problem)
            continue;
        std::ranges::set_difference(same->deleted, own.deleted, std::back_inserter(own.only.emplace()));
        std::ranges::set_difference(own.deleted, same->deleted, std::back_inserter(same->only.emplace()));
        shared += isEqual ? own.fragment.liveRows() : own.fragment.rows - own.deleted.size() - own.only->size();
    }
    for (auto* reader : {this, &other})
        std::erase_if(reader->m_parts, [](const Part& part) { return part.only && part.only->empty(); });
    return shared;
}

Result<> TableReader::prepare(std::size_t mostRows, const Progress& progress, const TableReader* like)
{
    if (!m_whyUnread.isEmpty())
        return failure(m_path, m_whyUnread, ENOTSUP);
    const auto measured = std::ranges::find_if(
        m_columns, [](const Column& it) { return it.type != Column::Type::Unknown && it.field.parents.empty(); });
    inParallel(m_parts.size(), 16, [&](std::size_t begin, std::size_t end) {
        for (auto& part : std::span(m_parts).subspan(begin, progress.cancelled() ? 0 : end - begin)) {
            auto opened = part.fragment.liesElsewhere ? Result<>() : attempt(m_path, [&] {
                Budget budget;
                FragmentReader reader(m_files, m_path, part.fragment, budget);
                if (measured != m_columns.end())
                    reader.measure(*measured);
            });
            if (opened)
                readDeletions(part);
            else
                part.problem = std::move(opened.error());
        }
    });
    std::size_t rows = 0;
    for (const auto& part : m_parts)
        rows += part.problem ? 0 : part.count();
    if (rows > mostRows)
        return failure(m_path, Tr::tr("The store holds more than the limit of 5 million rows"), EFBIG);
    if (m_text == nullptr && like != nullptr && like->m_text != nullptr)
        m_text = firstNamed(m_columns, {like->m_text->field.name}, isText);
    if (m_text == nullptr)
        m_text = longestText();
    if (m_id != nullptr)
        findRepeatedIds(progress);
    return progress.cancelled() ? cancelledReading() : Result<>();
}

/// It goes by the first rows, deleted or not, so that deleting one never changes the answer.
const Column* TableReader::longestText() const
{
    const Column* longest = nullptr;
    std::size_t mostBytes = 0;
    for (const auto& column : m_columns | std::views::filter(isText)) {
        std::size_t bytes = 0;
        std::size_t rows = 0;
        for (auto part = m_parts.begin(); &column != m_id && rows < rowsInBatch && part != m_parts.end(); ++part) {
            const auto count = part->problem ? 0 : std::min<std::size_t>(part->fragment.rows, rowsInBatch - rows);
            // Whatever is wrong here is met again when the rows are read.
            std::ignore = count == 0 ? Result<>() : attempt({}, [&] {
                Budget budget;
                Arena arena(budget);
                FragmentReader reader(m_files, m_path, part->fragment, budget);
                for (const auto& cell : reader.read(column, {0, count}, arena))
                    bytes += cell.value_or("").size();
            });
            rows += count;
        }
        if (bytes > mostBytes) {
            mostBytes = bytes;
            longest = &column;
        }
    }
    return longest;
}

void TableReader::findRepeatedIds(const Progress& progress)
{
    const auto all = pieces();
    std::vector<std::uint64_t> hashes;
    std::mutex mutex;
    inParallel(all.size(), 1, [&](std::size_t piece, std::size_t) {
        std::vector<std::uint64_t> found;
        const auto take = [&](const std::vector<Cells>& cells, std::size_t place, std::uint32_t) {
            if (const auto& ids = cells[static_cast<std::size_t>(m_id - m_columns.data())]; !ids.empty() && ids[place])
                found.push_back(ContentHash::of(*ids[place]).low);
        };
        std::ignore = progress.cancelled() ? Unread() : readCells(all[piece], m_id, take);
        const std::scoped_lock lock(mutex);
        hashes.insert(hashes.end(), found.begin(), found.end());
    });
    std::ranges::sort(hashes);
    for (auto next = hashes.begin(); (next = std::adjacent_find(next, hashes.end())) != hashes.end(); ++next)
        m_repeatedIds.push_back(*next);
}

std::vector<TableReader::Piece> TableReader::pieces() const
{
    std::vector<Piece> all;
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        const std::uint64_t rows = m_parts[part].problem ? 0 : m_parts[part].fragment.rows;
        for (std::uint64_t first = 0; first < rows; first += rowsInPiece)
            all.push_back({part, {first, std::min(rowsInPiece, rows - first)}});
    }
    return all;
}

Offsets TableReader::offsetsOf(const Piece& piece) const
{
    const auto& part = m_parts[piece.part];
    const auto& listed = part.only ? *part.only : part.deleted;
    const std::span inPiece(std::ranges::lower_bound(listed, piece.rows.first),
                            std::ranges::lower_bound(listed, piece.rows.end()));
    if (part.only)
        return {inPiece.begin(), inPiece.end()};
    Offsets offsets;
    const auto all =
        std::views::iota(static_cast<std::uint32_t>(piece.rows.first), static_cast<std::uint32_t>(piece.rows.end()));
    std::ranges::set_difference(all, inPiece, std::back_inserter(offsets));
    return offsets;
}

Result<TableReader::Unread>
TableReader::readCells(const Piece& piece, const Column* only,
                       const std::function<void(const std::vector<Cells>&, std::size_t, std::uint32_t)>& visit) const
{
    Unread unread;
    std::vector<const Column*> wanted;
    for (const auto& column : m_columns) {
        wanted.push_back(only == nullptr || only == &column ? &column : nullptr);
        if (column.type == Column::Type::Unknown)
            unread.emplace(column.field.name,
                           Tr::tr("Bindery does not read its type, %1").arg(excerpt(column.field.type)));
    }
    const auto offsets = offsetsOf(piece);
    BINDERY_TRY(offsets.empty() ? Result<>() : attempt(m_path, [&] {
        Budget budget;
        FragmentReader reader(m_files, m_path, m_parts[piece.part].fragment, budget);
        std::vector<Cells> cells(m_columns.size());
        std::uint64_t size = rowsInBatch;
        for (auto next = offsets.begin(); next != offsets.end();) {
            const auto first = *next;
            const auto end = std::lower_bound(next, offsets.end(), first + size);
            Arena arena(budget);
            if (!readBatch(reader, wanted, {first, *(end - 1) - first + 1}, arena, cells, unread)) {
                size /= 2;
                continue;
            }
            for (; next != end; ++next)
                visit(cells, *next - first, *next);
        }
    }));
    return unread;
}

TableReader::Row TableReader::rowOf(const Part& part, const std::vector<Cells>& cells, std::size_t place,
                                    std::uint32_t offset) const
{
    Chunk chunk{.hasText = false};
    Fields fields;
    std::string id;
    bool isWhole = true;
    for (std::size_t at = 0; at < m_columns.size(); ++at) {
        const auto* column = &m_columns[at];
        isWhole = isWhole && !cells[at].empty();
        if (cells[at].empty() || !cells[at][place])
            continue;
        const auto* value = &*cells[at][place];
        if (column == m_text) {
            chunk.text = *value;
            chunk.hasText = true;
        } else if (column == m_vector) {
            chunk.vector = VectorRef([column, value] { return column->vectorOf(*value); });
        } else if (column == m_id && !value->empty() && !value->starts_with(addressPrefix)
                   && (m_repeatedIds.empty()
                       || !std::ranges::binary_search(m_repeatedIds, ContentHash::of(*value).low))) {
            id = column->fieldOf(*value).text;
        } else {
            fields.emplace(column->field.name, column->fieldOf(*value)).first->second.followsId = column == m_id;
        }
    }
    if (id.empty())
        id = std::string(addressPrefix) + std::to_string(part.fragment.id) + '.' + std::to_string(offset);
    return {Record::of(m_name, id, std::move(chunk), std::move(fields)), offset, isWhole};
}

Result<TableReader::Unread> TableReader::read(const Piece& piece, const Visit& visit, const Column* only) const
{
    return readCells(piece, only, [&](const std::vector<Cells>& cells, std::size_t place, std::uint32_t offset) {
        auto row = rowOf(m_parts[piece.part], cells, place, offset);
        visit(row);
    });
}

Result<> TableReader::readAll(RecordSink& sink, Progress& progress) const
{
    const auto addGap = [&](const Error& error) { sink.gap({recordKeyOf(m_name, {}), error.text()}); };
    for (const auto& part : m_parts) {
        if (part.problem)
            addGap(*part.problem);
    }
    const auto all = pieces();
    progress.begin(Progress::Phase::Reading, all.size());
    Unread unread;
    std::optional<std::size_t> damagedPart;
    for (const auto& piece : all) {
        Result<> taken;
        auto read = this->read(piece, [&](const Row& row) { taken = taken ? sink.record(row.record) : taken; });
        BINDERY_TRY(taken);
        if (progress.cancelled())
            return cancelledReading();
        if (read)
            unread.merge(*read);
        else if (std::exchange(damagedPart, piece.part) != piece.part)
            addGap(read.error());
        progress.advance();
    }
    for (const auto& [column, reason] : unread)
        sink.leaveOut(column);
    return {};
}

} // namespace bindery::lance
