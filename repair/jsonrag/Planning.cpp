#include "repair/jsonrag/Planning.h"

#include "model/jsonrag/Readable.h"

namespace bindery::jsonrag {

Repair startRepair(const Inspection& inspection, const FindingKind& kind, const std::string& path,
                   RepairClass repairClass, const QString& title)
{
    Repair repair{
        .id = std::string(kind.code) + ':' + path, .repairClass = repairClass, .title = title, .codes = {kind.code}};
    for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
        if (inspection.findings[index].kind == &kind && inspection.findings[index].path == path)
            repair.answers.push_back(index);
    }
    return repair;
}

Step writeStore(const std::string& name, std::optional<std::string> oldBytes, std::string newBytes)
{
    auto step = Step::write(name, std::move(oldBytes), std::move(newBytes));
    step.readable = readableStore;
    return step;
}

void holdBack(Plan& plan, std::span<Repair> repairs, const Refusal& reason)
{
    bool wasChosen = false;
    for (auto& repair : repairs) {
        wasChosen = wasChosen || (repair.selected && repair.repairClass == RepairClass::Choice);
        if (repair.selected && repair.repairClass == RepairClass::Safe)
            repair.refuse(reason.message);
    }
    if (wasChosen)
        plan.blockers.push_back(reason);
}

} // namespace bindery::jsonrag
