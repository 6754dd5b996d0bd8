#pragma once

#include "model/store/Record.h"

// The bytes in which a version keeps a record, unless that has bytes of its own. docs/history.md gives the form.
namespace bindery {

std::string blobOf(const Record& record);
/// `key` says which collection it is of. Bytes that blobOf() did not make give a record with a problem.
Record recordOfBlob(std::string_view key, std::string_view blob);

} // namespace bindery
