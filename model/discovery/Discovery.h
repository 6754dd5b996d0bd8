#pragma once

#include "model/io/Error.h"
#include "model/io/Progress.h"
#include "model/store/Store.h"

#include <vector>

// Finds stores that nobody has named. It only reads, follows no symbolic link, and stops when `progress` is cancelled.
namespace bindery {

struct Discovery {
    /// In the order of their locations.
    std::vector<Store> stores;
    /// The folders that could not be listed, and so may hold more.
    std::vector<Error> unsearched;
};

/// `folder` itself may be reached through a link, since the user named it. It fails if that cannot be listed.
Result<Discovery> discoverBelow(const std::string& folder, Progress& progress, std::size_t mostFolders = SIZE_MAX);
/// Looks where each owner keeps its stores, in the home folder and in `projects`, and adds the known stores that are
/// still there.
Discovery discoverInUsualPlaces(const std::vector<std::string>& projects, Progress& progress);

} // namespace bindery
