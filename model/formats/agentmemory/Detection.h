#pragma once

#include "model/store/Format.h"

namespace bindery::agentmemory {

std::vector<Match> detectStores(const std::string& path);
bool isStore(const FolderListing& listing);

} // namespace bindery::agentmemory
