#pragma once

#include "model/io/ReadOnlyTree.h"
#include "model/store/Inspection.h"
#include "repair/plan/Plan.h"

namespace bindery {

/// The part of vet() that needs no content: it refuses a repair that would write through a link or split one.
void vetLinks(Repair& repair, const Store& store, const ReadOnlyTree& tree);
/// Applies what holds for the steps of every format: it refuses a repair that would write through a link or split one,
/// and adds what the loss gate finds. `tree` is the store's root.
void vet(Repair& repair, const Inspection& inspection, const ReadOnlyTree& tree);
/// Whether vet() can tell what the step loses from the two versions of its file. gatePlan() judges all others.
bool isJudgedByFile(const Step& step, const Store& store);

} // namespace bindery
