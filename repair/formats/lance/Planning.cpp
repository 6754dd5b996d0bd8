#include "repair/formats/lance/Planning.h"

#include "model/formats/lance/Codes.h"

namespace bindery::lance {

Repair Planning::start(const Table& table, const FindingKind& kind, RepairClass repairClass, const QString& title) const
{
    Repair repair{.id = std::string(kind.code) + ':' + table.path,
                  .repairClass = repairClass,
                  .title = title,
                  .codes = {kind.code}};
    for (std::size_t index = 0; const auto& finding : inspection.findings) {
        if (finding.kind == &kind && finding.subject == table.path)
            repair.answers.push_back(index);
        ++index;
    }
    return repair;
}

void Planning::add(Repair repair, const QString& refusal) const
{
    if (!refusal.isEmpty())
        repair.refuse(refusal);
    selection.decide(repair);
    plan.repairs.push_back(std::move(repair));
}

Loss lossOfUnknownRows(const Table& table, const QString& reason)
{
    return {recordKeyOf(table.name, {}), reason};
}

std::vector<std::string> hiddenDamageOf(const Table& table)
{
    std::vector<std::string> identities;
    for (const auto& [inner, entry] : table.entries) {
        if (entry.kind == Entry::Kind::Data || entry.kind == Entry::Kind::Deletions)
            identities.push_back(
                Finding{.kind = entry.kind == Entry::Kind::Data ? &kinds::lostData : &kinds::lostDeletions,
                        .path = table.pathOf(inner),
                        .cause = "damaged",
                        .subject = table.path}
                    .identity());
    }
    return identities;
}

} // namespace bindery::lance
