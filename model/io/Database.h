#pragma once

#include "model/io/Error.h"

#include <memory>
#include <optional>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace bindery {

/// A connection to one of Bindery's own SQLite files. The first error sticks, and makes everything after it do nothing,
/// so a caller may check once at the end. It is for one thread at a time.
class Database
{
public:
    /// Bytes that need not be text.
    struct Blob {
        std::string_view bytes;
    };
    using Value = std::variant<std::int64_t, std::string_view, Blob>;

    class Statement
    {
    public:
        /// Starts it afresh. The values must stay valid until its last row has been read.
        Statement& with(std::initializer_list<Value> values);
        /// Moves to the next row. False after the last, and on an error.
        bool next();
        void run() { next(); }
        std::int64_t integer(int column) const;
        /// Lasts until the next row.
        std::string_view bytes(int column) const;

    private:
        friend Database;
        Statement(Database& database, sqlite3_stmt* statement);

        Database* m_database;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
    };

    /// With `mayCreate`, a new file and its folders are for the user's eyes only. Without, an absent file is ENOENT.
    static Result<std::unique_ptr<Database>> open(const std::string& path, bool mayCreate);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Statement prepare(const char* sql);
    /// Any number of statements, without values or rows.
    void execute(const char* sql);
    /// The first column of the first row, or 0.
    std::int64_t integer(const char* sql, std::initializer_list<Value> values = {});
    std::int64_t lastRowId() const;
    /// The first error so far. A transaction that is left open is rolled back on closing.
    Result<> status() const;

private:
    Database(sqlite3* connection, std::string path);
    bool check(int code);

    sqlite3* m_connection;
    std::string m_path;
    std::optional<Error> m_error;
};

/// A file or folder below `$XDG_DATA_HOME/bindery`.
std::string ownDataPath(std::string_view name);

} // namespace bindery
