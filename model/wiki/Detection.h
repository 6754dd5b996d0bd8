#pragma once

#include "model/inspection/Format.h"

namespace bindery::wiki {

/// The wikis that a canonical path may mean.
std::vector<Match> detectWikis(const std::string& path);
/// A folder of Markdown counts only if it is a vault, or most of its notes have wikilinks. Any project has a README.
std::optional<Store> recogniseWiki(const Sighting& sighting);

} // namespace bindery::wiki
