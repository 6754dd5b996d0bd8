#pragma once

#include "gui/diff/DiffPage.h"
#include "repair/plan/Plan.h"

namespace bindery::gui {

/// The steps of a repair: a diff for each write, and a line for each file set aside. What it loses and brings back
/// comes first, each item with its title where the store still has one. Takes time on a large file, so it is for a
/// worker thread.
DiffPage describeChanges(const Repair& repair, const Inspection& inspection, bool withLosses);

} // namespace bindery::gui
