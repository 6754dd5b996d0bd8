#pragma once

#include "model/io/Error.h"
#include "repair/disk/FileSystem.h"

#include <vector>

namespace bindery {

/// Writes small damaged stores of every format into `folder`, creating it if need be, and returns their paths. It
/// writes nothing if one of their names is taken.
Result<std::vector<std::string>> writeDemoStores(FileSystem& fileSystem, const std::string& folder);

} // namespace bindery
