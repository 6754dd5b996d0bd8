#pragma once

#include "model/store/Inspection.h"
#include "repair/plan/Plan.h"

namespace bindery {

/// Adds the one repair that saves a page as the user has rewritten it, or a blocker that says why there is none.
void planEdit(const Inspection& inspection, const Selection::Edit& edit, Plan& plan);

} // namespace bindery
