#pragma once

#include "model/store/Inspection.h"
#include "repair/plan/Plan.h"

// Removing records, for every format that has a writer.
namespace bindery {

/// Adds a choice for each finding whose records can be removed. It comes after the format's own repairs.
void offerRemovals(const Inspection& inspection, const Selection& selection, Plan& plan);
/// Plans Selection::removed, and nothing else.
void planChosenRemoval(const Inspection& inspection, const Selection& selection, Plan& plan);

} // namespace bindery
