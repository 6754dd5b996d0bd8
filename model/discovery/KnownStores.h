#pragma once

#include "model/io/Error.h"
#include "model/store/Store.h"

#include <vector>

// The stores that searches in the window have found, in a SQLite file of Bindery's own. docs/discovery.md gives its
// form. Each call opens the file for itself, so all are safe on any thread.
namespace bindery {

/// Empty if the file is absent, cannot be read or is newer. It creates nothing.
std::vector<Store> knownStores();
Result<> rememberStores(const std::vector<Store>& stores);
Result<> forgetKnownStore(const Store& store);

} // namespace bindery
