#pragma once

#include "model/map/Cloud.h"
#include "model/versions/Diff.h"

namespace bindery {

/// The collections in which a diff has changes, those with the most first.
std::vector<std::string> changedCollections(const Diff& diff);

/// Both versions of a collection as one cloud. The sides of the diff must be whole.
///
/// The vectors of two models share no space. Where the model has changed, the cloud is therefore that of the second
/// version: each dot says how many neighbours it kept, and a removed one lies with the nearest that has stayed.
Result<Cloud> readCloud(const Diff& diff, const std::string& collection, Progress& progress);

} // namespace bindery
