#pragma once

#include "model/versions/Search.h"
#include "model/versions/SearchWords.h"

namespace bindery {

/// Sets the snippet, its marks and the line of a hit whose item has this text.
void addSnippet(SearchHit& hit, std::string_view text, const std::vector<SearchTerm>& terms, bool isFile);

} // namespace bindery
