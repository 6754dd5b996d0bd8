#pragma once

#include "model/formats/lance/Scan.h"
#include "repair/plan/Plan.h"

namespace bindery::lance {

/// What the planners of a Lance store work with.
struct Planning {
    const Inspection& inspection;
    const Scan& scan;
    const Selection& selection;
    Plan& plan;

    /// A repair of one table, which answers that table's findings of this kind.
    Repair start(const Table& table, const FindingKind& kind, RepairClass repairClass, const QString& title) const;
    /// Decides it, and adds it to the plan. A `refusal` other than "" refuses it.
    void add(Repair repair, const QString& refusal = {}) const;
};

/// The loss of rows that nobody can name, under the id that the loss gate has for it.
Loss lossOfUnknownRows(const Table& table, const QString& reason);
/// Damage in the rows of a table shows only once they are read. These are the identities that its findings would have.
std::vector<std::string> hiddenDamageOf(const Table& table);

// These only set files aside.
void planOrphans(const Planning& planning, const Table& table);
void planOldVersions(const Planning& planning);
void planTornManifests(const Planning& planning, const Table& table);
void planWithoutManifest(const Planning& planning, const Table& table);
/// It publishes versions without the files that are lost.
void planLostFiles(const Planning& planning, const Table& table);

} // namespace bindery::lance
