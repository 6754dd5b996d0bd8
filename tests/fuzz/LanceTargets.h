#pragma once

#include <string>
#include <vector>

// The readers of Lance files, each as a Target.
namespace bindery::test::fuzz {

std::string_view manifest(std::string_view bytes);
/// Two bytes give the number of rows, and the rest is a data file.
std::string_view pages(std::string_view bytes);
std::string_view deletions(std::string_view bytes);

/// Empty for a target that is none of these.
std::vector<std::string> lanceSeedsOf(std::string_view target);

} // namespace bindery::test::fuzz
