#pragma once

#include "model/map/Cloud.h"
#include "model/store/Inspection.h"

namespace bindery {

/// The pages of a store as dots, in the order of its items. Their vectors are made so that pages are near which link to
/// each other or to the same pages. For a store whose format has pages.
Result<Cloud> readLinkCloud(const Inspection& inspection, Progress& progress);

} // namespace bindery
