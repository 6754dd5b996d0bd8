#pragma once

#include "repair/journal/UndoRows.h"
#include "repair/plan/Plan.h"

namespace bindery {

/// Runs queries in the caller's transaction, and works out the UndoRows that take them back.
///
/// Just before a statement first writes to a table, that table's rows go to a temporary file, and at the end they are
/// compared with the new ones. SQLite's session extension would not do: it passes over tables without a primary key and
/// `sqlite_sequence`, knows no change of schema, and forgets the row ids by which a search index refers to its rows.
class RowRecorder
{
public:
    /// `before` describes the database as it is now. `path` names it in errors.
    RowRecorder(Database& database, std::string path, sqlite::TableSums before);

    /// Errors stay with the connection.
    void run(const Query& query);
    /// `after` describes the database as it is now. Fails if a table has changed whose old rows were not kept. Returns
    /// the size of what `sink` was given.
    Result<std::uint64_t> finish(const sqlite::TableSums& after, const Sink& sink);

private:
    struct Object {
        std::string type;
        std::string name;
        std::string table;
        std::string sql;

        bool isVirtual() const { return sql.starts_with("CREATE VIRTUAL TABLE"); }
        bool operator==(const Object&) const = default;
    };
    struct Kept {
        /// Its rows in the temporary file start after this one.
        std::int64_t start = 0;
        std::vector<ContentHash> hashes;
        ContentHash sum;
    };

    std::vector<Object> readObjects() const;
    /// Keeps the tables that the first statement of `script` writes to, and returns the length of that statement.
    std::size_t keepTargetsOf(std::string_view script);
    void keep(const sqlite::TableShape& table);
    /// Returns the tables that the way back has to make anew.
    sqlite::Names writeSchema(UndoRows::Writer& writer) const;
    void writeTable(UndoRows::Writer& writer, const sqlite::TableShape& table, bool isWhole) const;

    Database& m_database;
    std::string m_path;
    sqlite::TableSums m_before;
    std::map<std::string, sqlite::TableShape> m_tables;
    std::vector<Object> m_objects;
    std::unique_ptr<Database> m_spool;
    std::map<std::string, Kept> m_kept;
};

/// Runs a query without recording anything.
void runQuery(Database& database, const Query& query);

} // namespace bindery
