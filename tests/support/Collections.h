#pragma once

#include "tests/support/Databases.h"

namespace bindery::test::collections {

inline const std::string databasePath = "store/chroma.sqlite3";
/// The vector folder of the collection that write() makes, from the sandbox.
std::string folderPath();

/// A Chroma store whose collection "log" has the records r0 to r9, with the vectors (N, 1). The first eight are in its
/// folder, and with `prunes` the queue has lost the first seven.
Store write(const Sandbox& sandbox, bool prunes);
/// Copies that folder under a name that no segment has, and returns the name.
std::string addOrphan(const Sandbox& sandbox);
/// The export of every collection, or why there is none.
std::string exportAll(const Inspection& inspection);

} // namespace bindery::test::collections
