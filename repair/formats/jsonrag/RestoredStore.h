#pragma once

#include "model/formats/jsonrag/Contents.h"
#include "repair/plan/Restoration.h"

namespace bindery::jsonrag {

/// The bytes of the store once the restoration is done. `live` is null if there is no store file. Whatever of a valid
/// store is not restored keeps its bytes and its place, and a corrupt one passes on the other members of its root.
Result<std::string> restoredStore(const Contents* live, const Restoration& restoration);

} // namespace bindery::jsonrag
