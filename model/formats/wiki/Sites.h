#pragma once

#include "model/io/ReadOnlyTree.h"

#include <optional>

// Site generators keep Markdown with a `type` and files called index.md too. Those files are posts, and their links
// are addresses on the site, so the rules of OKF would misjudge them.
namespace bindery::wiki {

/// The generator whose configuration is among the entries of one folder.
std::optional<std::string_view> siteGeneratorAmong(const std::vector<FolderEntry>& entries);
/// The generator whose configuration is in this canonical folder, or in one above it.
std::optional<std::string_view> siteGeneratorAround(std::string_view folder);

} // namespace bindery::wiki
