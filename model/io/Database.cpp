#include "model/io/Database.h"

#include "model/io/Descriptor.h"
#include "model/io/Paths.h"

#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>

namespace bindery {
namespace {

/// SQLite gives its journal the mode of the database, so the file is made first.
Result<> createPrivately(const std::string& path)
{
    const std::string folder(parentOf(path));
    QDir().mkpath(QFile::decodeName(std::string(parentOf(folder)).c_str()));
    if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST)
        return systemFailure(folder);
    if (!Descriptor(::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600)) && errno != EEXIST)
        return systemFailure(path);
    return {};
}

} // namespace

Result<std::unique_ptr<Database>> Database::open(const std::string& path, bool mayCreate)
{
    constexpr int patienceMilliseconds = 5000;
    if (mayCreate)
        BINDERY_TRY(createPrivately(path));
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return systemFailure(path);
    if (!S_ISREG(status.st_mode))
        return std::unexpected(Error::system(EISDIR, path));
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(path.c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    std::unique_ptr<Database> database(new Database(connection, path));
    if (database->check(code))
        sqlite3_busy_timeout(connection, patienceMilliseconds);
    BINDERY_TRY(database->status());
    return database;
}

Database::Database(sqlite3* connection, std::string path)
    : m_connection(connection)
    , m_path(std::move(path))
{
}

Database::~Database()
{
    sqlite3_close_v2(m_connection);
}

bool Database::check(int code)
{
    if (!m_error && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        m_error = Error{code == SQLITE_BUSY ? EBUSY : EIO, m_path, QString::fromUtf8(sqlite3_errmsg(m_connection))};
    return !m_error;
}

Result<> Database::status() const
{
    return m_error ? std::unexpected(*m_error) : Result<>();
}

Database::Statement Database::prepare(const char* sql)
{
    sqlite3_stmt* statement = nullptr;
    if (!m_error)
        check(sqlite3_prepare_v2(m_connection, sql, -1, &statement, nullptr));
    return {*this, statement};
}

void Database::execute(const char* sql)
{
    if (!m_error)
        check(sqlite3_exec(m_connection, sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(const char* sql, std::initializer_list<Value> values)
{
    auto statement = prepare(sql);
    return statement.with(values).next() ? statement.integer(0) : 0;
}

std::int64_t Database::lastRowId() const
{
    return sqlite3_last_insert_rowid(m_connection);
}

Database::Statement::Statement(Database& database, sqlite3_stmt* statement)
    : m_database(&database)
    , m_statement(statement, sqlite3_finalize)
{
}

Database::Statement& Database::Statement::with(std::initializer_list<Value> values)
{
    auto* statement = m_statement.get();
    if (statement == nullptr)
        return *this;
    sqlite3_reset(statement);
    // A null pointer would bind NULL, and not an empty value.
    const auto start = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); };
    for (int place = 1; const auto& value : values) {
        if (const auto* number = std::get_if<std::int64_t>(&value))
            m_database->check(sqlite3_bind_int64(statement, place, *number));
        else if (const auto* text = std::get_if<std::string_view>(&value))
            m_database->check(
                sqlite3_bind_text64(statement, place, start(*text), text->size(), SQLITE_STATIC, SQLITE_UTF8));
        else if (const auto* blob = std::get_if<Blob>(&value))
            m_database->check(
                sqlite3_bind_blob64(statement, place, start(blob->bytes), blob->bytes.size(), SQLITE_STATIC));
        ++place;
    }
    return *this;
}

bool Database::Statement::next()
{
    if (m_database->m_error)
        return false;
    const int code = sqlite3_step(m_statement.get());
    return m_database->check(code) && code == SQLITE_ROW;
}

std::int64_t Database::Statement::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

std::string_view Database::Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), column))};
}

std::string ownDataPath(std::string_view name)
{
    const auto home =
        QFile::encodeName(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).toStdString();
    return joinPath(joinPath(home, "bindery"), name);
}

} // namespace bindery
