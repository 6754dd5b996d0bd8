#pragma once

#include "model/codecs/sqlite/Rows.h"
#include "model/codecs/sqlite/Tables.h"
#include "model/io/Descriptor.h"

namespace bindery {

/// The file that takes an edit of a database back: the rows and schema as they were, where the edit changed them.
/// docs/sqlite.md gives its form. It lies in the store's reach, so it is as untrusted as the store.
class UndoRows
{
public:
    enum class Tag : char {
        Drop = 'x',   ///< The type and name of an object that the edit made.
        Create = 'c', ///< The type, name and SQL of one that it removed.
        Table = 't',  ///< Name, old sum, count of key columns and the columns of the table that the next entries mean.
        Empty = 'e',  ///< All of its rows go.
        Delete = 'd', ///< The key of a row that the edit wrote.
        Insert = 'i', ///< A row as it was.
        End = 'z',    ///< A hash of all that came before.
    };

    /// The first error sticks until finish().
    class Writer
    {
    public:
        explicit Writer(Sink sink);
        /// `values` is as sqlite::encodeRow() makes it.
        void add(Tag tag, std::string_view values);
        /// Returns the size of the file.
        Result<std::uint64_t> finish();

    private:
        void flush();

        Sink m_sink;
        std::string m_buffer;
        ContentHash m_hash;
        std::uint64_t m_size = 0;
        Result<> m_status;
    };

    /// Reads the file through once. Damaged if it is not whole. `path` names it in errors.
    static Result<UndoRows> open(Descriptor file, std::string path);

    /// Whether each table that it has rows for is as before the edit.
    bool isAppliedIn(const sqlite::TableSums& sums) const;
    /// Puts the old rows back, in the caller's transaction. Damaged if they do not fit this database; any other error
    /// of SQLite's stays with the connection.
    Result<> applyTo(Database& database) const;

private:
    using Visit = std::function<bool(Tag tag, const sqlite::Values& values)>;

    UndoRows(Descriptor file, std::string path);
    /// `visit` returns false for an entry that makes no sense.
    Result<> forEach(const Visit& visit) const;

    Descriptor m_file;
    std::string m_path;
    std::map<std::string, ContentHash> m_oldSums;
};

} // namespace bindery
