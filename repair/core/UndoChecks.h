#pragma once

#include "repair/core/Journal.h"
#include "repair/core/StoreLock.h"

namespace bindery {

/// Refuses an undo that would bring back a reference to files that a later repair removed, or take back files to which
/// a later repair made a reference.
Result<std::optional<Refusal>> findUndoDependency(const Store& store, const Journal& journal, const StoreLock& lock,
                                                  const History& history, const Record& record);

} // namespace bindery
