#pragma once

#include "gui/common/CodeView.h"
#include "repair/core/Plan.h"

namespace bindery::gui {

/// The steps of a repair as one marked text: a diff for each write, and a line for each file set aside. Takes time on
/// a large file, so it is for a worker thread.
CodeView::Content diffOfSteps(const std::vector<Step>& steps);

} // namespace bindery::gui
