#pragma once

#include "model/store/Edition.h"

namespace bindery {

/// Which entries of a store are to become what they are in some version of it.
struct Restoration {
    const Edition& version;
    /// It has a gap wherever the store cannot be read.
    const Edition& current;
    /// Entries of `version`, to add or to put in the place of the one with that key.
    std::vector<const Edition::Entry*> restored;
    /// Entries of `current`.
    std::vector<const Edition::Entry*> removed;
    /// The store is to be the version, and not only to get some items back.
    bool isWhole = false;
};

} // namespace bindery
