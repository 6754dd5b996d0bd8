#pragma once

#include "model/io/Progress.h"
#include "model/io/ReadOnlyTree.h"
#include "repair/plan/Step.h"

namespace bindery {

/// Makes one group of steps on files that only make sense together. The owner never finds old ones beside new ones, and
/// the group is undone wholly or not at all.
///
/// `keystone` is the path of a file without which the owner refuses to load the others. It leaves the store first and
/// comes back last. If no step changes it, one is added that puts back a copy, so the smallest such file is the best.
/// The steps must be writes and set-asides, each of another path. They stay together, in the order that is returned.
Result<std::vector<Step>> asGroup(std::vector<Step> steps, const std::string& keystone, const ReadOnlyTree& store,
                                  const Progress& progress);

} // namespace bindery
