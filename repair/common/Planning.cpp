#include "repair/common/Planning.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Tables.h"
#include "model/store/SqliteHealth.h"

#include <algorithm>

namespace bindery {

FindingIndex::FindingIndex(const Inspection& inspection, PlaceOf placeOf)
{
    for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
        const auto& finding = inspection.findings[index];
        const auto place = placeOf != nullptr ? placeOf(finding) : std::string_view(finding.path);
        m_byCodeAndPlace[{finding.kind->code, place}].push_back(index);
    }
}

std::vector<std::size_t> FindingIndex::about(const FindingKind& kind, std::string_view place) const
{
    const auto found = m_byCodeAndPlace.find({kind.code, place});
    return found == m_byCodeAndPlace.end() ? std::vector<std::size_t>() : found->second;
}

Repair startRepair(const FindingIndex& findings, const FindingKind& kind, const std::string& path,
                   RepairClass repairClass, const QString& title)
{
    return {.id = std::string(kind.code) + ':' + path,
            .repairClass = repairClass,
            .title = title,
            .answers = findings.about(kind, path),
            .codes = {kind.code}};
}

Repair startRepair(const Inspection& inspection, const FindingKind& kind, const std::string& path,
                   RepairClass repairClass, const QString& title)
{
    return startRepair(FindingIndex(inspection), kind, path, repairClass, title);
}

Result<std::string> asScanned(Result<std::string> bytes, const std::string& path, std::optional<ContentHash> scanned)
{
    if (bytes && scanned && ContentHash::of(*bytes) != scanned)
        return failure(path, Tr::tr("It has changed since the scan"));
    return bytes;
}

std::optional<Repair> replayRepair(const Inspection& inspection, const sqlite::Health& health)
{
    if (!health.hasLeftoverLog())
        return std::nullopt;
    const bool isJournal = health.files.hasHotJournal;
    auto repair = startRepair(
        inspection, isJournal ? sqlite::kinds::hotJournal : sqlite::kinds::leftoverLog, health.path, RepairClass::Safe,
        isJournal ? Tr::tr("Roll back the unfinished write") : Tr::tr("Write the log into the database"));
    // Settling a sound write-ahead log destroys nothing that can be read, and SQLite empties it only once the database
    // has all of it. A rollback overwrites pages, and a torn log is thrown away unread.
    const bool copies = isJournal || health.files.hasTornWal;
    repair.details << (copies
                           ? Tr::tr("Afterwards the database holds exactly the rows that Bindery shows now, so there "
                                    "is nothing to undo. Copies of both files are kept until you purge.")
                           : Tr::tr("Afterwards the database holds exactly the rows that Bindery shows now, so "
                                    "nothing is kept and there is nothing to undo."));
    const DatabaseBackup backup{.copiesDatabase = copies,
                                .goesWithPurge = copies,
                                .growth = health.growthBySettling(),
                                .keptBytes = copies ? health.files.database.size + health.files.logBytes() : 0};
    repair.steps.push_back({ReplayLog{backup}, health.path, health.fingerprint, health.files.logBytes()});
    return repair;
}

std::optional<Repair> vacuumRepair(const Inspection& inspection, const sqlite::Health& health, std::vector<Query> first)
{
    auto repair = startRepair(inspection, sqlite::kinds::freePages, health.path, RepairClass::Safe,
                              Tr::tr("Compact the database"));
    if (repair.answers.empty())
        return std::nullopt;
    repair.details << Tr::tr("SQLite rewrites the file without its unused pages, and every row is checked afterwards.");
    auto& step = repair.steps.emplace_back(Step::database(health.path, {}));
    step.get<EditDatabase>().vacuums = true;
    step.get<EditDatabase>().upkeep = std::move(first);
    step.bytes = health.freeBytes();
    refuseRenumbering(repair, health);
    return repair;
}

void refuseRenumbering(Repair& repair, const sqlite::Health& health)
{
    if (!health.renumberedTable.empty() && std::ranges::any_of(repair.steps, &Step::vacuums))
        repair.refuse(Tr::tr("%1.").arg(sqlite::renumberingReason(health.renumberedTable)));
}

void requireClearWay(const Selection& selection, Plan& plan)
{
    auto& repairs = plan.repairs;
    for (auto repair = repairs.begin(); repair != repairs.end(); ++repair) {
        const auto needsIt = [&](const Repair& later) { return later.selected && !later.clearsLock(); };
        if (!repair->clearsTheWay() || repair->selected || std::none_of(repair + 1, repairs.end(), needsIt))
            continue;
        repair->selected = !selection.skipped.contains(repair->id);
        if (!repair->selected)
            plan.blockers.push_back(
                {Refusal::LockDead,
                 Tr::tr("Nothing else can be changed without “%1”. Choose that as well.").arg(repair->title)});
    }
}

} // namespace bindery
