#pragma once

#include "model/io/Error.h"
#include "repair/disk/FileSystem.h"

#include <vector>

namespace bindery {

enum class Demos : std::uint8_t {
    Damaged,  ///< A small one of each format that can be repaired.
    Handbook, ///< An index of a few thousand chunks, and then its earlier version.
    All,
};

/// Writes stores into `folder`, creating it if need be, and returns their paths. It
/// writes nothing if one of their names is taken.
Result<std::vector<std::string>> writeDemoStores(FileSystem& fileSystem, const std::string& folder,
                                                 Demos which = Demos::Damaged);

} // namespace bindery
