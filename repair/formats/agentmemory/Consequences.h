#pragma once

#include "model/formats/agentmemory/Scan.h"
#include "repair/plan/Plan.h"
#include "repair/plan/Restoration.h"

// What a preview says beyond its steps.
namespace bindery::agentmemory {

/// Undo refuses a file that has changed since the repair, so this says when agentmemory will change those it writes.
void noteEndOfUndo(Repair& repair);
/// Lists the restored rows that search by meaning will not find.
void noteMissingVectors(const Scan& scan, const Restoration& restoration, Repair& repair);

} // namespace bindery::agentmemory
