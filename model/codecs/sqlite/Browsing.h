#pragma once

#include "model/codecs/sqlite/ForeignDatabase.h"

// Reads any table a page at a time. Each call is a read of its own, so none is for the GUI thread.
namespace bindery::sqlite {

inline constexpr std::size_t rowsPerPage = 200;

struct Table {
    std::string name;
    Schema::Columns columns;
    /// A name by which its row id can be had, or "" if it has none.
    std::string rowId;
    /// If set, only the rows in which some text or number holds this, with ASCII letters in any case.
    std::string filter;
};
Result<std::vector<Table>> listTables(const ForeignDatabase& database, const Progress& progress);

struct Extent {
    std::size_t rows = 0;
    /// The row id with which each page starts, so that a late page costs no more than the first.
    std::vector<std::int64_t> starts;
};
Result<Extent> measureTable(const ForeignDatabase& database, const Table& table, const Progress& progress);

struct Cell {
    enum class Kind : std::uint8_t { Text, Number, Remark };
    QString text;
    Kind kind = Kind::Text;
};
using Page = std::vector<std::vector<Cell>>;
/// `start` is the page's entry in Extent::starts, if that is known.
Result<Page> readPage(const ForeignDatabase& database, const Table& table, std::size_t number,
                      std::optional<std::int64_t> start, const Progress& progress);

} // namespace bindery::sqlite
