#pragma once

#include "model/inspection/Format.h"

namespace bindery::agentmemory {

std::vector<Match> detectStores(const std::string& path);

} // namespace bindery::agentmemory
