#pragma once

#include "model/formats/agentmemory/Scan.h"
#include "repair/plan/Plan.h"

// No lock keeps agentmemory out, and service managers restart it, so a repair keeps looking for it.
namespace bindery::agentmemory {

/// An engine that serves this store, or that may do so and was not there when `before` was made.
std::optional<Refusal> findReturnedEngine(const Inspection& before);
/// A file that came, went or changed since the scan, and is not among `ours`. Unless `thorough` it looks only at the
/// root scope and the heartbeat, which a worker that starts or saves must write.
std::optional<Refusal> findChangedFile(const Scan& scan, const std::set<std::string>& ours, bool thorough);

} // namespace bindery::agentmemory
