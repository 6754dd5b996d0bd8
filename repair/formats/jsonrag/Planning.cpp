#include "repair/formats/jsonrag/Planning.h"

#include "model/Tr.h"
#include "model/formats/jsonrag/Readable.h"
#include "repair/formats/jsonrag/Holdings.h"

namespace bindery::jsonrag {

QString Planning::describeUnique(const Spare& spare)
{
    if (spare.isOwnWrite || spare.status.size == 0)
        return {};
    const auto bytes = spare.reading ? scan.tree.read(spare.path, spare.status.size) : failure({}, spare.problem);
    if (!bytes)
        return Tr::tr("Nobody can tell what it holds. %1.").arg(bytes.error().cause);
    if (!holdings)
        holdings = holdingsOf(scan.bytes);
    return describeUnpublished(*holdings, *bytes);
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
