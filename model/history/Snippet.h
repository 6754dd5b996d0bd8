#pragma once

#include "model/history/Search.h"
#include "model/history/SearchWords.h"

namespace bindery {

/// Sets the snippet, its marks and the line of a hit whose item has this text.
void addSnippet(SearchHit& hit, std::string_view text, const std::vector<SearchWord>& wanted, bool isFile);

} // namespace bindery
