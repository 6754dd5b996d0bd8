#pragma once

#include "repair/examine/Examination.h"

namespace bindery {

/// Adds the one repair that `selection.version` and its items ask for, or a blocker that says why there is none.
void planVersion(const Inspection& inspection, const RepairLog& history, const Selection& selection, Plan& plan);

} // namespace bindery
