#include "repair/jsonrag/Planning.h"

#include "model/jsonrag/Readable.h"

namespace bindery::jsonrag {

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
