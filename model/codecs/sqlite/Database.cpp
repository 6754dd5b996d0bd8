#include "model/codecs/sqlite/Database.h"

#include "model/io/Descriptor.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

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

Result<std::unique_ptr<Database>> Database::openUntrusted(const std::string& path, std::string_view options)
{
    const auto uri = "file://" + QByteArray::fromStdString(path).toPercentEncoding("/").toStdString() + '?';
    sqlite3* connection = nullptr;
    const int code =
        sqlite3_open_v2((uri + std::string(options)).c_str(), &connection,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOFOLLOW | SQLITE_OPEN_NOMUTEX, nullptr);
    std::unique_ptr<Database> database(new Database(connection, path));
    if (const int number = sqlite3_system_errno(connection); code == SQLITE_CANTOPEN && number != 0)
        return std::unexpected(Error::system(number, path));
    database->check(code);
    BINDERY_TRY(database->status());
    // `trusted_schema` stays on: SQLite 3.40 would reject an index on json_extract(), and we define no functions.
    for (const auto& [option, value] : {std::pair(SQLITE_DBCONFIG_DEFENSIVE, 1),
                                        {SQLITE_DBCONFIG_ENABLE_TRIGGER, 0},
                                        {SQLITE_DBCONFIG_ENABLE_VIEW, 0},
                                        {SQLITE_DBCONFIG_ENABLE_FKEY, 0}})
        database->check(sqlite3_db_config(connection, option, value, nullptr));
    database->execute("PRAGMA cell_size_check = ON");
    BINDERY_TRY(database->status());
    return database;
}

std::unique_ptr<Database> Database::temporary()
{
    sqlite3* connection = nullptr;
    const int code = sqlite3_open("", &connection);
    std::unique_ptr<Database> database(new Database(connection, {}));
    database->check(code);
    return database;
}

std::string Database::serialised() const
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(sqlite3_serialize(m_connection, "main", &size, 0), sqlite3_free);
    return bytes ? std::string(static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)) : std::string();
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
    if (m_error || code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return !m_error;
    const bool isOurs = sqlite3_errcode(m_connection) == (code & 0xFF);
    m_errorCode = isOurs ? sqlite3_extended_errcode(m_connection) : code;
    m_error = Error{code == SQLITE_BUSY ? EBUSY : EIO, m_path,
                    excerpt(isOurs ? sqlite3_errmsg(m_connection) : sqlite3_errstr(code), 300)};
    return false;
}

Result<> Database::takeStatus()
{
    auto taken = status();
    m_error.reset();
    m_errorCode = 0;
    return taken;
}

Result<> Database::status() const
{
    return m_error ? std::unexpected(*m_error) : Result<>();
}

Database::Statement Database::prepare(const std::string& sql)
{
    sqlite3_stmt* statement = nullptr;
    if (!m_error)
        check(sqlite3_prepare_v2(m_connection, sql.c_str(), -1, &statement, nullptr));
    return {*this, statement};
}

void Database::execute(const std::string& sql)
{
    if (!m_error)
        check(sqlite3_exec(m_connection, sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(const std::string& sql, std::initializer_list<Value> values)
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

Database::Statement& Database::Statement::with(std::span<const Value> values)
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
        else if (const auto* real = std::get_if<double>(&value))
            m_database->check(sqlite3_bind_double(statement, place, *real));
        else if (const auto* text = std::get_if<std::string_view>(&value))
            m_database->check(
                sqlite3_bind_text64(statement, place, start(*text), text->size(), SQLITE_STATIC, SQLITE_UTF8));
        else if (const auto* blob = std::get_if<Blob>(&value))
            m_database->check(
                sqlite3_bind_blob64(statement, place, start(blob->bytes), blob->bytes.size(), SQLITE_STATIC));
        else
            m_database->check(sqlite3_bind_null(statement, place));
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
    auto* statement = m_statement.get();
    // Asking for text converts that of a UTF-16 database.
    const void* data = sqlite3_column_type(statement, column) == SQLITE_TEXT ? sqlite3_column_text(statement, column)
                                                                             : sqlite3_column_blob(statement, column);
    return {static_cast<const char*>(data), static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

double Database::Statement::real(int column) const
{
    return sqlite3_column_double(m_statement.get(), column);
}

bool Database::Statement::isNull(int column) const
{
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

Database::Value Database::Statement::value(int column) const
{
    switch (sqlite3_column_type(m_statement.get(), column)) {
    case SQLITE_INTEGER:
        return integer(column);
    case SQLITE_FLOAT:
        return real(column);
    case SQLITE_TEXT:
        return bytes(column);
    case SQLITE_BLOB:
        return Blob{bytes(column)};
    default:
        return {};
    }
}

int Database::Statement::columnCount() const
{
    return sqlite3_column_count(m_statement.get());
}

std::string_view Database::Statement::columnName(int column) const
{
    const char* name = sqlite3_column_name(m_statement.get(), column);
    return name == nullptr ? "" : name;
}

std::string ownDataPath(std::string_view name)
{
    const auto home =
        QFile::encodeName(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).toStdString();
    return joinPath(joinPath(home, "bindery"), name);
}

} // namespace bindery
