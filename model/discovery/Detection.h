#pragma once

#include "model/io/Error.h"
#include "model/store/Store.h"

#include <vector>

namespace bindery {

/// The stores that `path` means: none, one, or several for the user to pick from. `format` narrows the search.
/// An error means that the path itself could not be looked at.
Result<std::vector<Store>> detectStores(const std::string& path, std::string_view format = {});
/// For a path in which detectStores() found none: a sentence on what is there instead, if there is more to say.
QString whyNoStore(const std::string& path);

} // namespace bindery
