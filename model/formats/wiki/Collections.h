#pragma once

#include "model/formats/wiki/PageSample.h"

namespace bindery::wiki {

/// For notes that have no marker: the folder, this one or one above it, at which their wikilinks resolve.
std::string topOfCollection(std::string folder, PageSample sample);
/// Whether any of the sample's wikilinks names a file below the folder. Code and TOML have double brackets too.
bool holdsAnyLinked(const std::string& folder, const PageSample& sample);

} // namespace bindery::wiki
