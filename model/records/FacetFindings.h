#pragma once

#include "model/store/Inspection.h"

#include <span>

namespace bindery {

/// Gives these items the facet, which is added if the inspection lacks it, and returns a finding that lists them. Its
/// message ends with the sources that they come from. `items` are sorted indexes into Inspection::items.
Finding& reportItems(Inspection& inspection, Finding finding, const Facet& facet, std::span<const std::size_t> items);

} // namespace bindery
