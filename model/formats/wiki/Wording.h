#pragma once

#include <set>
#include <string>

namespace bindery::wiki {

/// The distinct words of a text, in lower case. ASCII punctuation and white space part them.
std::set<std::string> wordsOf(std::string_view text);
/// Whether `known` has every word of `text`.
bool saysNoMoreThan(std::string_view text, std::string_view known);

} // namespace bindery::wiki
