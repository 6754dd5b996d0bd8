#pragma once

#include "repair/disk/WritableFolder.h"
#include "repair/journal/RecordsLabel.h"

// Where the records of a store lie, whatever the store is called by now. docs/journal.md gives the places and rules.
namespace bindery {

/// ENOENT if the store has none. It creates nothing.
Result<WritableFolder> findRecordsFolder(FileSystem& fileSystem, const Store& store);
/// The path at which a repair would keep its record, or why there is no such place. It creates nothing.
Result<std::string> placeForRecords(FileSystem& fileSystem, const Store& store);
/// Creates and labels it durably, if need be.
Result<WritableFolder> ensureRecordsFolder(FileSystem& fileSystem, const Store& store);
/// Brings the label up to date, and records that a moved store has left behind to its side. It needs Bindery's lock. If
/// it fails, they are still found as before.
void relabelRecordsFolder(FileSystem& fileSystem, const Store& store);

/// Nothing if it has none, or a damaged one.
Result<std::optional<RecordsLabel>> readLabel(const WritableFolder& records);
/// The paths of the folders of records that Bindery has made for this user, and that are still there.
std::vector<std::string> knownRecordsFolders();
/// The paths of those that lie beside `location` or directly in it, whoever they belong to.
std::vector<std::string> recordsFoldersNear(FileSystem& fileSystem, const std::string& location);
/// Takes one off the known ones.
void forgetRecordsFolder(const std::string& path);

} // namespace bindery
