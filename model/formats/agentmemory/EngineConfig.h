#pragma once

#include "model/io/Processes.h"

namespace bindery::agentmemory {

struct StoreClaim {
    enum class Basis : std::uint8_t {
        None,   ///< Its configuration names other stores only.
        Named,  ///< `file` names this store.
        Beside, ///< `file` names none any more, and is the one that agentmemory generates beside this store.
    };
    Basis basis = Basis::None;
    /// As the process would spell it.
    std::string file;
};

/// The file that the engine was started with.
std::string configOf(const Process& process);
/// Whether the engine's configuration leads to the folder `root`. It fails if that cannot be told.
Result<StoreClaim> findStoreClaim(const Process& process, const std::string& root);

} // namespace bindery::agentmemory
