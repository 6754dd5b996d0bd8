#pragma once

#include <string>
#include <vector>

namespace bindery::cli {

/// Whether the process may end in the middle of this command. It then writes nothing, except in a SQLite transaction
/// on one of Bindery's own files. False where the words leave any doubt.
bool mayBeLeftUnfinished(const std::vector<std::string>& words);

} // namespace bindery::cli
