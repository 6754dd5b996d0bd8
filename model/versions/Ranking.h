#pragma once

#include "model/codecs/sqlite/Database.h"

#include <vector>

namespace bindery {

/// The row ids of the best matches in the FTS5 table `terms`, the best first. The order is that of
/// `bm25(terms, 10, 1)`, which is several times slower for a common word, because it looks up every match's length.
std::vector<std::int64_t> bestMatches(Database& file, std::string_view query, std::size_t most);

} // namespace bindery
