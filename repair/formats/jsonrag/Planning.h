#pragma once

#include "model/formats/jsonrag/Scan.h"
#include "model/records/Losses.h"
#include "repair/common/Planning.h"

#include <span>

namespace bindery::jsonrag {

/// What the planners of one store share.
struct Planning {
    const Inspection& inspection;
    const Scan& scan;
    const Selection& selection;
    Plan& plan;
    /// A selected repair puts another file in the store's place, or moves it away.
    bool replacesStore = false;
    /// The temporary file that it puts there, if it is one.
    std::string promotedSidecar;
    /// What the store holds, once a planner has needed that.
    std::optional<Result<RecordDigests>> digests;
    FindingIndex findings{inspection};

    /// A sentence on what would exist only in quarantine once this temporary file is there, or "".
    QString describeUnique(const Sidecar& sidecar);
};

/// A write of the store file, whose preview shows its records.
Step writeStore(const std::string& name, std::optional<std::string> oldBytes, std::string newBytes);
/// Keeps these repairs from running: a safe one is refused with the reason, and one that the user chose stops the plan.
void holdBack(Plan& plan, std::span<Repair> repairs, const Refusal& reason);

// In the order of execution.
void planLocks(Planning& planning);
void planSidecars(Planning& planning);
void planStoreFile(Planning& planning);
/// Adds the repair that puts `version` in the store's place: a sidecar's path or key, or the path of any file.
void planPromotionOf(Planning& planning, const std::string& version);
/// Gives the repair the step that puts these bytes in the store's place, or refuses it.
void promote(Planning& planning, Repair& repair, Result<std::string> bytes);
/// Every other step needs the owner's lock, which cannot be taken until a dead one is cleared, and never in a folder
/// that we cannot write to. This comes last.
void requireLock(Planning& planning);

} // namespace bindery::jsonrag
