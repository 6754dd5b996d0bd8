#pragma once

#include "model/formats/wiki/Fault.h"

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

/// The line that starts at `start`, without its ending.
std::string_view lineAt(std::string_view text, std::size_t start);
/// The key of a line like "key: value", or "".
std::string_view keyOf(std::string_view line);
/// Whether pages have this key in their frontmatter as a rule, and other text seldom starts a line with it.
bool isUsualKey(std::string_view key);
/// Where a file has NUL bytes as a crash leaves them: in a run, or at its end. One alone may have been pasted in.
std::optional<std::size_t> findZeros(std::string_view bytes);

/// The first "<<<<<<<" line outside fenced code that a ">>>>>>>" line follows.
std::optional<std::size_t> findConflictMarkers(std::string_view text);
bool isConflictMarker(std::string_view line);
/// Whether the text starts with a fenced block of "key: value" lines.
bool opensWithFrontmatter(std::string_view text);
/// The one-line value of a top-level key, found without parsing, for pages whose YAML is broken.
std::optional<std::string> rawField(std::string_view bytes, std::string_view key);

} // namespace bindery::wiki
