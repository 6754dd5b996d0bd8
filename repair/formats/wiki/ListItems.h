#pragma once

#include <string>
#include <vector>

namespace bindery::wiki {

/// The items that a person may have meant by one value where a list belongs: "a, b", "a b", "[a; b]" or lines with
/// dashes. `arePaths` says that a slash or "#" is part of an item. Unless the value itself is the only item, it is a
/// guess.
std::vector<std::string> splitIntoItems(std::string_view value, bool arePaths);

} // namespace bindery::wiki
