#pragma once

#include "model/formats/lance/Deletions.h"
#include "model/formats/lance/Page.h"
#include "model/io/Progress.h"
#include "model/store/RecordSink.h"

#include <set>

namespace bindery::lance {

class FragmentReader;

/// Reads the rows of one version of a table as records. Once it is prepared, it is safe on any thread.
class TableReader
{
public:
    struct Part {
        Fragment fragment;
        Offsets deleted;
        /// If set, the only rows to read.
        std::optional<Offsets> only;
        /// Why none of its rows can be read.
        std::optional<Error> problem;

        std::size_t count() const { return only ? only->size() : fragment.rows - deleted.size(); }
    };
    /// Rows of one part, few enough to be a thread's next piece of work.
    struct Piece {
        std::size_t part = 0;
        RowRange rows;
    };
    struct Row {
        Record record;
        std::uint32_t offset = 0;
        /// Every column of it was read.
        bool isWhole = true;
    };
    using Visit = std::function<void(Row&)>;
    /// By name, the columns that could not be read, and why.
    using Unread = std::map<std::string, QString>;

    /// `path` is that of the table's folder. `files` must outlive it.
    TableReader(const StoreFiles& files, std::string name, std::string path, Manifest manifest);

    /// Makes both pass over the rows that they have in common, and returns how many those are. It opens no data file.
    std::size_t leaveOutShared(TableReader& other);
    /// Reads the deletions and the ids, and decides which column is the text: that of `like` if it can be. It fails if
    /// none of the rows can be read, or there are more than `mostRows`.
    Result<> prepare(std::size_t mostRows, const Progress& progress, const TableReader* like = nullptr);

    const std::string& name() const { return m_name; }
    const std::vector<Part>& parts() const { return m_parts; }
    const std::vector<Column>& columns() const { return m_columns; }
    /// Each is null if there is no such column.
    const Column* idColumn() const { return m_id; }
    const Column* textColumn() const { return m_text; }
    const Column* vectorColumn() const { return m_vector; }
    /// Those of the parts that have no problem.
    std::vector<Piece> pieces() const;
    /// The rows that reading it gives.
    Offsets offsetsOf(const Piece& piece) const;

    /// A row's vector can be decoded only during its visit. With `only`, no other column is read.
    Result<Unread> read(const Piece& piece, const Visit& visit, const Column* only = nullptr) const;
    /// Gives `sink` the records, and a gap for each fragment that cannot be read.
    Result<> readAll(RecordSink& sink, Progress& progress) const;

private:
    void readDeletions(Part& part) const;
    void findRepeatedIds(const Progress& progress);
    const Column* longestText() const;
    /// The visit has the cells of each column, and the place of one row among them.
    Result<Unread>
    readCells(const Piece& piece, const Column* only,
              const std::function<void(const std::vector<Cells>&, std::size_t, std::uint32_t offset)>& visit) const;
    Row rowOf(const Part& part, const std::vector<Cells>& cells, std::size_t place, std::uint32_t offset) const;

    const StoreFiles& m_files;
    std::string m_name;
    std::string m_path;
    QString m_whyUnread;
    std::vector<Column> m_columns;
    const Column* m_id = nullptr;
    const Column* m_text = nullptr;
    const Column* m_vector = nullptr;
    std::vector<Part> m_parts;
    /// Sorted hashes of the ids that several rows have.
    std::vector<std::uint64_t> m_repeatedIds;
};

/// Every id that Bindery gives a row starts with this.
inline constexpr std::string_view addressPrefix = "row@";

} // namespace bindery::lance
