#pragma once

#include "model/io/Progress.h"
#include "model/store/VersionContents.h"

#include <set>

namespace bindery {

/// A version in the one shape in which it can be set beside a store of another format.
struct Flattened {
    /// Each chunk is a record, with the fields of its document. If there is only one collection, its name is left out.
    VersionContents contents;
    std::set<std::string> fieldNames;
};

Result<Flattened> flatten(const VersionContents& version, Progress& progress);

} // namespace bindery
