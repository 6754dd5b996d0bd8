#pragma once

#include "model/records/RecordSource.h"

namespace bindery {

struct Passage {
    /// Of its record.
    std::string id;
    std::string text;
};

/// It sorts the records of one source into the order of that source, as far as their fields or ids tell it.
std::vector<double> placeInSource(const Record& record);

/// The chunks that one source was cut into, in that order and otherwise in the store's.
Result<std::vector<Passage>> readSourceText(const Inspection& inspection, const ExtraDocument& collection,
                                            const std::string& source, Progress& progress);

} // namespace bindery
