#pragma once

#include "model/formats/agentmemory/Listing.h"
#include "model/store/Format.h"

namespace bindery::agentmemory {

/// agentmemory takes no lock, so this gathers the signs that it is running: engines, its heartbeat, pid files, ports
/// and file times. What cannot be told counts as Unknown, never as Free.
LockReport lookForOwner(const ReadOnlyTree& tree, const Listing& listing, const ScanContext& context);

} // namespace bindery::agentmemory
