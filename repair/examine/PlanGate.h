#pragma once

#include "model/store/Store.h"
#include "repair/plan/Plan.h"

namespace bindery {

/// Reads the store's records as they are and as the selected steps would leave them, and adds each loss that the plan
/// does not list yet. It covers every step that vet() cannot judge by its file, whatever its planner has declared.
void gatePlan(const Store& store, Plan& plan);

} // namespace bindery
