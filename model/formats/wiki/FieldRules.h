#pragma once

#include "model/codecs/Yaml.h"
#include "model/formats/wiki/Fault.h"

// What each owner's reader demands of frontmatter that is valid YAML.
namespace bindery::wiki {

enum class PkVersion : std::uint8_t { V18, V19 };

/// Why this pk would drop the page. `id` is the page's id, from its frontmatter or else its path.
std::optional<Fault> checkPkFields(const Yaml& yaml, std::string_view id, PkVersion version);

/// Why Google's reader would fail on the page. It checks no field types.
std::optional<Fault> checkOkfYaml(const Yaml& yaml);
/// Where a page that parses departs from the OKF specification.
std::vector<Fault> okfRemarks(const Yaml& yaml, Dialect dialect);

/// RFC 3339 as the chrono library takes it.
bool isRfc3339(std::string_view text);

} // namespace bindery::wiki
