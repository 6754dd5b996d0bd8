#pragma once

#include "model/io/Error.h"

#include <memory>
#include <optional>
#include <span>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace bindery {

/// A connection to a SQLite file. The first error sticks, and makes everything after it do nothing, so a caller may
/// check once at the end. It is for one thread at a time.
class Database
{
public:
    /// Bytes that need not be text.
    struct Blob {
        std::string_view bytes;
    };
    using Value = std::variant<std::monostate, std::int64_t, double, std::string_view, Blob>;

    class Statement
    {
    public:
        /// Starts it afresh. The values must stay valid until its last row has been read.
        Statement& with(std::span<const Value> values);
        Statement& with(std::initializer_list<Value> values) { return with(std::span(values)); }
        /// Moves to the next row. False after the last, and on an error.
        bool next();
        void run() { next(); }
        std::int64_t integer(int column) const;
        double real(int column) const;
        bool isNull(int column) const;
        /// These two last until the next row.
        std::string_view bytes(int column) const;
        Value value(int column) const;
        int columnCount() const;
        std::string_view columnName(int column) const;

    private:
        friend Database;
        Statement(Database& database, sqlite3_stmt* statement);

        Database* m_database;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
    };

    /// For Bindery's own files. With `mayCreate`, a new file and its folders are for the user's eyes only. Without, an
    /// absent file is ENOENT.
    static Result<std::unique_ptr<Database>> open(const std::string& path, bool mayCreate);
    /// For anyone else's, which is not trusted: no link is followed, and none of its triggers and views runs. `options`
    /// are those of a SQLite URI. Nothing is read yet.
    static Result<std::unique_ptr<Database>> openUntrusted(const std::string& path, std::string_view options);
    /// An empty one without a name. What does not fit in its cache goes to a temporary file.
    static std::unique_ptr<Database> temporary();
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Statement prepare(const std::string& sql);
    /// Any number of statements, without values or rows.
    void execute(const std::string& sql);
    /// The first column of the first row, or 0.
    std::int64_t integer(const std::string& sql, std::initializer_list<Value> values = {});
    std::int64_t lastRowId() const;
    /// The bytes that its file would have.
    std::string serialised() const;
    /// The first error so far. A transaction that is left open is rolled back on closing.
    Result<> status() const;
    /// SQLite's extended code for that error, or 0.
    int errorCode() const { return m_errorCode; }
    /// As status(), and the connection works again afterwards.
    Result<> takeStatus();
    /// For what this class does not wrap. Give each result code to check().
    sqlite3* handle() const { return m_connection; }
    bool check(int code);

private:
    Database(sqlite3* connection, std::string path);

    sqlite3* m_connection;
    std::string m_path;
    std::optional<Error> m_error;
    int m_errorCode = 0;
};

/// A file or folder below `$XDG_DATA_HOME/bindery`.
std::string ownDataPath(std::string_view name);

} // namespace bindery
