#pragma once

#include "model/wiki/Fault.h"

namespace bindery::wiki {

/// A page cut into frontmatter and body, the way its owner cuts it. The views point into the page's bytes.
struct Parts {
    /// Also set where `fault` hides the block from the owner, so that the page can still be described.
    std::optional<std::string_view> yaml;
    std::size_t yamlOffset = 0;
    std::string_view body;
    std::size_t bodyOffset = 0;
    std::optional<Fault> fault;
};

Parts splitPage(std::string_view bytes, Dialect dialect);

/// The first "<<<<<<<" line outside fenced code that a ">>>>>>>" line follows.
std::optional<std::size_t> findConflictMarkers(std::string_view text);
bool isConflictMarker(std::string_view line);
/// Whether the text starts with a fenced block of "key: value" lines.
bool opensWithFrontmatter(std::string_view text);
/// The one-line value of a top-level key, found without parsing, for pages whose YAML is broken.
std::optional<std::string> rawField(std::string_view bytes, std::string_view key);

} // namespace bindery::wiki
