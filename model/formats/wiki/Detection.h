#pragma once

#include "model/store/Format.h"

namespace bindery::wiki {

/// The wikis that a canonical path may mean.
std::vector<Match> detectWikis(const std::string& path);
/// A folder of Markdown counts only if it is a vault, or most of its notes have wikilinks. Any project has a README.
std::optional<Store> recogniseWiki(const FolderListing& listing);
/// Whether nothing but the look of its pages says that a store is pk's or OKF.
bool isGuessed(const Store& store, const ReadOnlyTree& tree);

} // namespace bindery::wiki
