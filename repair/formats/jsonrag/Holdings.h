#pragma once

#include "repair/plan/LossGate.h"

namespace bindery::jsonrag {

/// Each document that these bytes hold anything of: served, hidden, cut or beyond some damage. Its chunks are its
/// parts, told by their text, since a refresh gives them new ids.
Holdings holdingsOf(std::string_view bytes);
/// The id under which a member of the root, other than the lists, counts as an item.
std::string keyOfMember(std::string_view name);
/// A sentence on what a temporary file holds and the store does not, or "" if there is no such thing.
QString describeUnpublished(const Holdings& live, std::string_view temporary);

} // namespace bindery::jsonrag
