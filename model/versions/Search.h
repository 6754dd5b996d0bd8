#pragma once

#include "model/io/Progress.h"
#include "model/store/VersionContents.h"
#include "model/versions/StoreCaches.h"

// Full-text search over a store's items. The index is an SQLite file of Bindery's own for each store. It can always be
// built again, so a damaged one is replaced. Each call opens it for itself.
namespace bindery {

struct SearchHit {
    /// The Item::key.
    std::string key;
    std::string id;
    std::string title;
    /// One line of the text around the matches, and the byte ranges in it that match.
    std::string snippet;
    std::vector<std::pair<std::size_t, std::size_t>> marks;
    /// Of the first match in the snippet, if the item is a file. Otherwise 0.
    int line = 0;
    /// That match as the text spells it, as far as it stands on one line. "" if only the title matches.
    std::string match;
};

/// Reads only the items whose hash has changed, and returns how many those were. A cancelled run keeps what it has
/// done.
Result<std::size_t> updateSearchIndex(const VersionContents& contents, Progress& progress);
/// The items that hold every word of `text`, whole or in part, best first. Only quotation marks are syntax. After a
/// cancellation, the remaining hits have no snippet.
Result<std::vector<SearchHit>> search(const Store& store, std::string_view text, std::size_t most,
                                      const Progress& progress = Progress());

} // namespace bindery
