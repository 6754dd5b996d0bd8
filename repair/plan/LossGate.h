#pragma once

#include "model/io/Error.h"
#include "repair/plan/Plan.h"

#include <map>

namespace bindery {

/// What one version of a file holds of one item.
struct Holding {
    /// Unset where a version only refers to the item, as an index line does.
    std::optional<ContentHash> text;
    bool hasVectors = false;
    /// A keyword index finds it.
    bool hasWords = false;
    /// The pieces of its text, each with whether it has a vector. Gaining one loses nothing.
    std::map<ContentHash, bool> parts;
    /// As Loss::key.
    std::string key;
};

/// Every item that can be recovered from a version's bytes, served or not, by id.
using Holdings = std::map<std::string, Holding>;

/// What replacing `live` with `next` would lose. There are no thresholds, and a side that cannot be read is a loss of
/// `path` as a whole.
std::vector<Loss> findLosses(const std::string& path, const Result<Holdings>& live, const Result<Holdings>& next);

} // namespace bindery
