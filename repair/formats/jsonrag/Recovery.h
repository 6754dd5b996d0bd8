#pragma once

#include "repair/plan/Repairer.h"

namespace bindery::jsonrag {

/// Moves a stale or wedged lock, whole, to `slot` in `quarantine`, and deletes nothing. It looks before and after each
/// move, and if anything differs from `step.before`, other than by the owner's own clean-up, it puts the lock back and
/// returns false.
Result<bool> recoverLock(const Store& store, const WritableFolder& root, const Clock& clock, const Step& step,
                         const WritableFolder& quarantine, const std::string& slot);

} // namespace bindery::jsonrag
