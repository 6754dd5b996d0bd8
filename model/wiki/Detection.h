#pragma once

#include "model/inspection/Format.h"
#include "model/io/Tree.h"

namespace bindery::wiki {

/// The wikis that a canonical path may mean. No wiki has a manifest, so this goes by a sample of its pages.
std::vector<Match> detectWikis(const std::string& path);
/// The `okf_version` that the index at the tree's root declares.
std::optional<std::string> declaredOkfVersion(const Tree& tree);

} // namespace bindery::wiki
