#pragma once

#include "model/formats/lance/Manifest.h"

#include <span>

// The files that say which rows of a fragment are deleted.
namespace bindery::lance {

/// Places of rows in their fragment, ascending.
using Offsets = std::vector<std::uint32_t>;

/// `bytes` are those of the fragment's deletion file. It throws a Fault unless they fit the fragment.
Offsets deletionsOf(const Fragment& fragment, std::string_view bytes);
/// The content of a deletion file that ends in ".bin".
std::string bitmapOf(std::span<const std::uint32_t> offsets);

} // namespace bindery::lance
