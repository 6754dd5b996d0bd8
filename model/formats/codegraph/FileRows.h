#pragma once

#include "model/codecs/sqlite/Rows.h"
#include "model/formats/codegraph/Scan.h"

namespace bindery::codegraph {

/// All that the index holds about one file, which is one entry of a version. It points into the entry's blob.
struct FileRows {
    struct Table {
        std::vector<std::string> columns;
        /// As sqlite::encodeRow() makes them.
        std::vector<std::string_view> rows;

        /// The values of these columns, for each row. One that the table lacks is NULL.
        std::vector<sqlite::Values> select(std::initializer_list<std::string_view> names) const;
    };

    /// CodeGraph's tables by name, and "targets" with the name of each node that an edge leads to.
    std::map<std::string, Table, std::less<>> tables;

    /// What cannot be taken apart has no rows.
    static FileRows of(std::string_view blob);
    const Table& operator[](std::string_view table) const;
    std::size_t countSymbols() const;
    std::optional<std::string_view> errors() const;
    Extraction extraction() const { return extractionOf(errors().has_value(), countSymbols()); }
};

/// The tables that hold rows of one file each, with those first that others refer to.
inline constexpr std::array<std::string_view, 5> tablesByFile{"files", "nodes", "edges", "unresolved_refs",
                                                              "synthesis_inputs"};
/// Those of a table's columns that a version keeps: all but a counter.
std::vector<std::string> keptColumns(const sqlite::Schema& schema, std::string_view table);

Result<VersionContents> readContents(const Store& store, const sqlite::ForeignDatabase& database, Progress& progress);

} // namespace bindery::codegraph
