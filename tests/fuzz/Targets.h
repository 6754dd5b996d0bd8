#pragma once

#include <map>
#include <string>
#include <vector>

namespace bindery::test::fuzz {

/// Gives any bytes to one of Bindery's own parsers. Returns the rule that its answer breaks, or "".
using Target = std::string_view (*)(std::string_view bytes);

const std::map<std::string_view, Target>& targets();
/// Inputs from the builders of the tests, for a fuzzer to start from.
std::vector<std::string> seedsOf(std::string_view target);

} // namespace bindery::test::fuzz
