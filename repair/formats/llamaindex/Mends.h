#pragma once

#include "repair/formats/llamaindex/Draft.h"

namespace bindery::llamaindex {

struct Mend {
    QString refusal;
    std::function<void(Draft& draft, const std::string& option)> apply;
};

/// Gives `repair` its title, class, details and options. Its title stays empty for a finding that has no mend. The mend
/// must not outlive the inspection.
Mend mendOf(const Inspection& inspection, const Finding& finding, Repair& repair);

} // namespace bindery::llamaindex
