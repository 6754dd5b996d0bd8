#pragma once

#include "model/io/FileIdentity.h"
#include "model/store/Store.h"
#include "repair/disk/WritableFolder.h"
#include "repair/journal/JournalEntry.h"

// Bindery 0.1.0 knew the records of a store only by the name of their folder, and did not note how the store had been
// opened. These tell that from the records themselves.
namespace bindery {

/// Whether a folder of records without a label, which lies beside `location`, belongs to the store there.
Result<bool> unlabelledRecordsFit(const WritableFolder& records, const std::string& location,
                                  const FileIdentity& identity);
/// Fills in the format and content of a record that has none. The format stays "" if it is not of the store's family.
void inferOrigin(JournalEntry& entry, const Store& store);

} // namespace bindery
