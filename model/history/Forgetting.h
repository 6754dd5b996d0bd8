#pragma once

#include "model/inspection/Store.h"
#include "model/io/Error.h"

#include <optional>

// All that Bindery keeps of a store outside it: checkpoints, a search index and a place on the list of known stores.
namespace bindery {

/// The store that has any of those and lay at this path, which need not exist any more. Failing that, the only one that
/// lay below it, if the path is gone. Its format may not be known.
std::optional<Store> findRememberedStore(const std::string& path);
/// Erases them, up to the first failure, and returns how many checkpoints there were.
Result<std::size_t> forgetStore(const Store& store);

} // namespace bindery
