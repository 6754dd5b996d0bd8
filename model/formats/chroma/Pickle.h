#pragma once

#include "model/io/Error.h"

#include <vector>

namespace bindery::chroma {

struct LabelledId {
    /// Points into the pickle.
    std::string_view id;
    std::int64_t label = 0;
};

/// The entries of `id_to_label` in `index_metadata.pickle`, read as data: nothing in it is ever executed. It fails with
/// ENOTSUP for an opcode that Chroma 1.x does not write, and with Damaged for damage.
Result<std::vector<LabelledId>> readIdMap(std::string_view pickle);

} // namespace bindery::chroma
