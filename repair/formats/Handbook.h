#pragma once

#include "repair/plan/Repairer.h"

namespace bindery {

inline const std::string handbookName = "handbook";
inline const std::string earlierHandbookName = "handbook-last-week";

/// The index of an invented ferry company's handbook, and the same a week earlier. In between, a careless rebuild has
/// dropped a source and added another twice, and some texts were edited.
std::vector<DemoFile> handbookFiles();

} // namespace bindery
