#pragma once

#include "model/formats/lance/Table.h"
#include "model/formats/lance/TableReader.h"
#include "model/store/Inspection.h"

namespace bindery::lance {

/// Where the row of an item is.
struct Address {
    /// Places in Scan::tables and in that table's TableReader::parts().
    std::uint32_t table = 0;
    std::uint32_t part = 0;
    std::uint32_t offset = 0;

    bool operator==(const Address&) const = default;
};

/// What reading the live rows of a table has shown.
struct Rows {
    /// Null if none was read.
    std::unique_ptr<TableReader> reader;
    /// Why some or all of them were not measured, other than for a loss.
    std::optional<Error> problem;
    TableReader::Unread unread;
};

/// What an inspection of a Lance store knows beyond the common shape.
struct Scan final : Details {
    /// It reads the manifests, and no row.
    static Result<std::shared_ptr<Scan>> of(const Store& store, Progress& progress);
    Document open(const Inspection& inspection, const std::string& key) const override;

    QDateTime time;
    std::shared_ptr<const FileSource> source;
    std::optional<ReadOnlyTree> tree;
    std::optional<StoreFiles> files;
    std::vector<Table> tables;
    /// One for each table. An outline has none.
    std::vector<Rows> rows;
    /// One for each item.
    std::vector<Address> addresses;
};

const Scan& scanOf(const Inspection& inspection);

/// The paths of the folders that may be tables. A root that is a table has only "".
Result<std::vector<std::string>> findTables(const FileSource& files);
/// What the generations of a table have for their `groupId`. Unlike its bare name, it cannot pass for "git" or
/// "repair".
std::string groupIdOf(const Table& table);
/// The table and the version that a generation stands for.
std::pair<const Table*, const Version*> versionOf(const Scan& scan, const Generation& generation);

/// Gives the inspection its items and the checks of their content, and the tables the losses that only rows show.
void listRows(Scan& scan, Inspection& inspection, Progress& progress);
/// Adds the generations, the storage and the collections.
void describe(const Scan& scan, Inspection& inspection);
void check(const Scan& scan, Inspection& inspection);

} // namespace bindery::lance
