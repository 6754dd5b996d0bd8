#pragma once

#include "model/map/VectorMap.h"

namespace bindery {

/// Labels each cluster of a map with the words that many of its texts have and few others do. That needs no list of
/// common words, and so works in any language.
std::vector<Topic> topicsOf(const VectorMap& map);

} // namespace bindery
