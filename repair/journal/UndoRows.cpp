#include "repair/journal/UndoRows.h"

#include "model/Tr.h"
#include "model/io/ReadOnlyTree.h"

#include <QtEndian>

#include <sqlite3.h>

#include <algorithm>

namespace bindery {
namespace {

using sqlite::bytesOf;
using sqlite::quotedName;
using Tag = UndoRows::Tag;

constexpr std::size_t headBytes = 1 + sizeof(std::uint32_t);
constexpr std::size_t pieceBytes = 1U << 16U;

/// Each link depends on all before it, so a lost or moved entry shows as a changed one does.
ContentHash chained(ContentHash earlier, Tag tag, std::string_view values)
{
    return ContentHash::of(earlier.hex() + static_cast<char>(tag) + ContentHash::of(values).hex());
}

std::unexpected<Error> damaged(const std::string& path)
{
    return failure(path, Tr::tr("Its backup was purged or is damaged"), Error::Kind::Damaged);
}

/// Reads a file from its start, a piece at a time.
class Reader
{
public:
    Reader(int file, std::uint64_t size, const std::string& path)
        : m_file(file)
        , m_size(size)
        , m_path(path)
    {
    }

    /// The view lasts until the next call.
    Result<std::string_view> take(std::size_t count)
    {
        if (const auto held = m_buffer.size() - m_taken; held < count) {
            if (count - held > m_size - m_offset)
                return damaged(m_path);
            const auto more = std::min<std::uint64_t>(std::max(count - held, pieceBytes), m_size - m_offset);
            m_buffer.erase(0, std::exchange(m_taken, 0));
            m_buffer.resize(held + more);
            if (!readAt(m_file, std::span(m_buffer).subspan(held), m_offset))
                return std::unexpected(Error::system(EIO, m_path));
            m_offset += more;
        }
        return std::string_view(m_buffer).substr(std::exchange(m_taken, m_taken + count), count);
    }

private:
    int m_file;
    std::uint64_t m_size;
    const std::string& m_path;
    std::uint64_t m_offset = 0;
    std::string m_buffer;
    std::size_t m_taken = 0;
};

/// Turns entries into statements.
class Applier
{
public:
    explicit Applier(Database& database)
        : m_database(database)
    {
    }

    bool apply(Tag tag, const sqlite::Values& values)
    {
        if (tag == Tag::Drop || tag == Tag::Create)
            return values.size() == (tag == Tag::Drop ? 2U : 3U) && changeSchema(values);
        if (tag == Tag::Table)
            return startTable(values);
        if (m_table.empty())
            return false;
        if (tag == Tag::Empty) {
            m_database.execute("DELETE FROM " + m_table);
            return true;
        }
        auto& statement = tag == Tag::Delete ? m_deletion : m_insertion;
        if (statement)
            statement->with(values).run();
        return statement.has_value();
    }

private:
    bool changeSchema(const sqlite::Values& values)
    {
        const std::string type(bytesOf(values[0]));
        if (type != "table" && type != "index" && type != "trigger" && type != "view")
            return false;
        if (values.size() == 2) {
            m_database.execute("DROP " + type + " IF EXISTS " + quotedName(bytesOf(values[1])));
            return true;
        }
        if (!bytesOf(values[2]).starts_with("CREATE "))
            return false;
        // A virtual table has made its own tables by now. Unlike execute(), prepare() takes only the first statement.
        if (m_database.integer("SELECT 1 FROM sqlite_schema WHERE type = ? AND name = ?", {values[0], values[1]}) == 0)
            m_database.prepare(std::string(bytesOf(values[2]))).run();
        return true;
    }

    bool startTable(const sqlite::Values& values)
    {
        constexpr std::size_t firstColumn = 3;
        if (values.size() <= firstColumn)
            return false;
        m_table = quotedName(bytesOf(values[0]));
        std::string key;
        std::string names;
        std::string marks;
        for (std::int64_t place = 0; const auto& value : std::span(values).subspan(firstColumn)) {
            const auto column = quotedName(bytesOf(value));
            if (place < sqlite::integerOf(values[2]))
                key += (place == 0 ? "" : " AND ") + column + " = ?";
            names += (place == 0 ? "" : ", ") + column;
            marks += place++ == 0 ? "?" : ", ?";
        }
        m_deletion.reset();
        if (!key.empty())
            m_deletion = m_database.prepare("DELETE FROM " + m_table + " WHERE " + key);
        m_insertion =
            m_database.prepare("INSERT OR REPLACE INTO " + m_table + " (" + names + ") VALUES (" + marks + ')');
        return true;
    }

    Database& m_database;
    std::string m_table;
    std::optional<Database::Statement> m_deletion;
    std::optional<Database::Statement> m_insertion;
};

} // namespace

UndoRows::Writer::Writer(Sink sink)
    : m_sink(std::move(sink))
{
}

void UndoRows::Writer::add(Tag tag, std::string_view values)
{
    std::array<char, headBytes> head{static_cast<char>(tag)};
    // SQLite's own limit keeps a row below 2 GiB.
    qToLittleEndian(static_cast<std::uint32_t>(values.size()), &head[1]);
    m_buffer.append(head.data(), head.size()).append(values);
    m_hash = chained(m_hash, tag, values);
    if (m_buffer.size() >= pieceBytes)
        flush();
}

void UndoRows::Writer::flush()
{
    if (m_status)
        m_status = m_sink(m_buffer);
    m_size += m_buffer.size();
    m_buffer.clear();
}

Result<std::uint64_t> UndoRows::Writer::finish()
{
    add(Tag::End, sqlite::encodeRow({m_hash.hex()}));
    flush();
    BINDERY_TRY(m_status);
    return m_size;
}

UndoRows::UndoRows(Descriptor file, std::string path)
    : m_file(std::move(file))
    , m_path(std::move(path))
{
}

Result<UndoRows> UndoRows::open(Descriptor file, std::string path)
{
    UndoRows rows(std::move(file), std::move(path));
    BINDERY_TRY(rows.forEach([&](Tag tag, const sqlite::Values& values) {
        const auto sum =
            tag == Tag::Table && values.size() > 1 ? ContentHash::fromHex(bytesOf(values[1])) : std::nullopt;
        if (sum)
            rows.m_oldSums.emplace(bytesOf(values[0]), *sum);
        return sum || tag != Tag::Table;
    }));
    return rows;
}

Result<> UndoRows::forEach(const Visit& visit) const
{
    const auto status = statusAt(m_file.get(), {}, m_path);
    BINDERY_TRY(status);
    Reader reader(m_file.get(), status->size, m_path);
    for (ContentHash hash;;) {
        const auto head = reader.take(headBytes);
        BINDERY_TRY(head);
        const auto tag = static_cast<Tag>(head->front());
        const auto bytes = reader.take(qFromLittleEndian<std::uint32_t>(&(*head)[1]));
        BINDERY_TRY(bytes);
        if (tag == Tag::End)
            return *bytes == sqlite::encodeRow({hash.hex()}) ? Result<>() : damaged(m_path);
        const auto values = sqlite::decodeRow(*bytes);
        if (!values || !visit(tag, *values))
            return damaged(m_path);
        hash = chained(hash, tag, *bytes);
    }
}

bool UndoRows::isAppliedIn(const sqlite::TableSums& sums) const
{
    return std::ranges::includes(sums.tables, m_oldSums);
}

Result<> UndoRows::applyTo(Database& database) const
{
    if (!database.status())
        return {};
    // Only without this guard can the tables of a search index be written directly.
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_DEFENSIVE, 0, nullptr);
    auto applied = [&] {
        Applier applier(database);
        return forEach([&](Tag tag, const sqlite::Values& values) { return applier.apply(tag, values); });
    }();
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    const int code = database.errorCode() & 0xFF;
    if (code != SQLITE_ERROR && code != SQLITE_CONSTRAINT && code != SQLITE_MISMATCH && code != SQLITE_RANGE)
        return applied;
    return failure(m_path, Tr::tr("Its old rows do not fit the database (%1)").arg(database.takeStatus().error().cause),
                   Error::Kind::Damaged);
}

} // namespace bindery
