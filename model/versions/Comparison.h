#pragma once

#include "model/versions/Diff.h"

namespace bindery {

/// Fills the changes of a diff that has its two sides.
void findChanges(Diff& diff, Progress& progress);
/// The two sides of a change as they are compared. A side that lacks it has a default record.
Result<std::pair<Record, Record>> recordsOf(const Diff& diff, const Change& change);

} // namespace bindery
