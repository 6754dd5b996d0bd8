#pragma once

#include "model/io/Error.h"

#include <optional>
#include <vector>

namespace bindery::chroma {

struct LabelledId {
    /// Points into the pickle.
    std::string_view id;
    std::int64_t label = 0;
};

/// `index_metadata.pickle`. Chroma 1.x writes a dict, and the releases before it an object with the same members.
struct IdMap {
    std::vector<LabelledId> ids;
    /// The first releases keep the folder's watermark here, and not in the database.
    std::optional<std::int64_t> watermark;

    /// It fails as pickle::read() does, and with Damaged for a pickle of anything else.
    static Result<IdMap> read(std::string_view pickled);
};

} // namespace bindery::chroma
