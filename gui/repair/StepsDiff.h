#pragma once

#include "gui/common/CodeView.h"
#include "model/inspection/Inspection.h"
#include "repair/core/Plan.h"

namespace bindery::gui {

/// The steps of a repair as one marked text: a diff for each write, and a line for each file set aside. Takes time on
/// a large file, so it is for a worker thread.
/// What it loses and brings back comes first, each item with its title where the store still has one.
CodeView::Content describeChanges(const Repair& repair, const Inspection& inspection);

} // namespace bindery::gui
