#pragma once

#include "model/store/Format.h"

namespace bindery::jsonrag {

std::vector<Match> detectStores(const std::string& path);
std::vector<Store> recogniseStores(const FolderListing& listing);
/// For a name in `folder` that is missing or a symbolic link.
std::optional<Store> detectUnresolved(const std::string& folder, const std::string& name);

} // namespace bindery::jsonrag
