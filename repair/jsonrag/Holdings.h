#pragma once

#include "repair/core/LossGate.h"

namespace bindery::jsonrag {

/// Each document that these bytes hold anything of: served, hidden, cut or beyond some damage. Its chunks are its
/// parts, told by their text, since a refresh gives them new ids.
Holdings holdingsOf(std::string_view bytes);

} // namespace bindery::jsonrag
