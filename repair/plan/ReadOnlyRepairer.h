#pragma once

#include "repair/plan/Repairer.h"

namespace bindery {

/// Stands in for the repairer of a format that has none, and refuses everything. Safe on any thread.
const Repairer& readOnlyRepairerOf(const Format& format);

} // namespace bindery
