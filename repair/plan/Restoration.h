#pragma once

#include "model/store/VersionContents.h"

#include <set>

namespace bindery {

/// Which entries of a store are to become what they are in some version of it.
struct Restoration {
    const VersionContents& version;
    /// It has a gap wherever the store cannot be read.
    const VersionContents& current;
    /// Entries of `version`, to add or to put in the place of the one with that key.
    std::vector<const VersionContents::Entry*> restored;
    /// Entries of `current`.
    std::vector<const VersionContents::Entry*> removed;
    /// Those of `restored` whose key is now that of another item.
    std::set<const VersionContents::Entry*> displaced;
    /// The store is to be the version, and not only to get some items back.
    bool isWhole = false;
};

} // namespace bindery
