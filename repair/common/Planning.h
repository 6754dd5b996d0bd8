#pragma once

#include "model/store/Inspection.h"
#include "repair/plan/Plan.h"

#include <map>

// What the planners of several formats have in common.
namespace bindery {

namespace sqlite {
struct Health;
}

/// Finds the findings about one place, for a planner that has a repair for each of many files.
class FindingIndex
{
public:
    using PlaceOf = std::string_view (*)(const Finding&);

    /// `inspection` must outlive it. A finding's place is its path, unless `placeOf` says otherwise.
    explicit FindingIndex(const Inspection& inspection, PlaceOf placeOf = nullptr);

    /// As indexes into Inspection::findings.
    std::vector<std::size_t> about(const FindingKind& kind, std::string_view place) const;

private:
    std::map<std::pair<std::string_view, std::string_view>, std::vector<std::size_t>> m_byCodeAndPlace;
};

/// A repair that the findings of this kind select, and that answers those about `path`.
Repair startRepair(const Inspection& inspection, const FindingKind& kind, const std::string& path,
                   RepairClass repairClass, const QString& title);
/// The same without a pass over all findings.
Repair startRepair(const FindingIndex& findings, const FindingKind& kind, const std::string& path,
                   RepairClass repairClass, const QString& title);

/// For a planner that has read a file again: fails unless `bytes` are those that the scan hashed, if it did.
Result<std::string> asScanned(Result<std::string> bytes, const std::string& path, std::optional<ContentHash> scanned);

/// The repairs that any SQLite file may need. Each is undecided, and missing if there is no such finding.
std::optional<Repair> replayRepair(const Inspection& inspection, const sqlite::Health& health);
/// `first` becomes the step's upkeep, so it may only merge a search index.
std::optional<Repair> vacuumRepair(const Inspection& inspection, const sqlite::Health& health,
                                   std::vector<Query> first = {});
/// Refuses a repair that compacts the database, if that would give rows other ids. vacuumRepair() has done so.
void refuseRenumbering(Repair& repair, const sqlite::Health& health);

/// Selects the repairs that clear the way for those that are selected, or blocks the plan if it cannot.
void requireClearWay(const Selection& selection, Plan& plan);

} // namespace bindery
