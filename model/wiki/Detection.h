#pragma once

#include "model/inspection/Format.h"

namespace bindery::wiki {

/// The wikis that a canonical path may mean.
std::vector<Match> detectWikis(const std::string& path);

} // namespace bindery::wiki
