#pragma once

#include "model/formats/jsonrag/Contents.h"
#include "repair/common/RecordRepairer.h"

namespace bindery::jsonrag {

/// The bytes of the store with these edits. `live` is null if there is no store file. Whatever of a valid store is not
/// edited keeps its bytes and its place, and a corrupt one passes on the other members of its root.
std::string editedStore(const Contents* live, const RecordEdits& edits);

} // namespace bindery::jsonrag
