#pragma once

#include "model/io/ReadOnlyTree.h"
#include "model/store/Inspection.h"
#include "repair/plan/Plan.h"

namespace bindery {

/// Has the last word on the class of a repair that a planner has finished, for an offer and for a preview alike.
struct Judge {
    const Inspection& inspection;
    /// The store's root.
    const ReadOnlyTree& tree;
    const Selection& selection;
    Plan::Purpose purpose;

    /// Vets the repair, and makes a choice of a safe one that would lose anything. While offering, it then drops the
    /// bytes of its steps, so a planner that builds many may call it on each at once.
    void operator()(Repair& repair) const;
};

} // namespace bindery
