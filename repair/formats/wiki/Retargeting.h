#pragma once

#include "model/formats/wiki/Scan.h"

namespace bindery::wiki {

/// A page's bytes, in which each link that misses the target at this place names `meant` instead: a path from the
/// store's root, or a heading of the page that lacks one. Only the bytes of those names change. `page` is parsed from
/// `bytes`, and its links have their destinations. Unset if some link cannot be spelt so that it leads there.
std::optional<std::string> retargeted(const Scan& scan, const Page& page, std::string_view bytes, std::size_t place,
                                      const std::string& meant);

} // namespace bindery::wiki
