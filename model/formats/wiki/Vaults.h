#pragma once

#include "model/formats/wiki/Keeper.h"

namespace bindery::wiki {

/// The names of the vaults that Dendron's configuration lists, and that lie in this folder with their notes. A
/// workspace often lists vaults that have not been cloned.
std::vector<std::string> vaultsIn(const ReadOnlyTree& tree, const Keeper& dendron);

} // namespace bindery::wiki
