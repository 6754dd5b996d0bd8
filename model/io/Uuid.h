#pragma once

#include <string>
#include <string_view>

namespace bindery {

/// Of any version, in either case.
bool isUuid(std::string_view text);
/// A version 4 id that follows from `seed`, so that planning twice gives the same bytes.
std::string uuidFrom(std::string_view seed);

} // namespace bindery
