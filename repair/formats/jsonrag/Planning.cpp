#include "repair/formats/jsonrag/Planning.h"

#include "model/Tr.h"
#include "model/formats/jsonrag/PrettyPrint.h"
#include "repair/formats/jsonrag/Salvage.h"

namespace bindery::jsonrag {

QString Planning::describeUnique(const Sidecar& sidecar)
{
    if (sidecar.isOwnWrite || sidecar.status.size == 0)
        return {};
    const auto bytes =
        sidecar.reading ? scan.tree.read(sidecar.path, sidecar.status.size) : failure({}, sidecar.problem);
    if (!bytes)
        return Tr::tr("Nobody can tell what it holds. %1.").arg(bytes.error().cause);
    if (!digests)
        digests = digestsOf(scan.bytes);
    return describeUnpublished(*digests, *bytes);
}

Step writeStore(const std::string& name, std::optional<std::string> oldBytes, std::string newBytes)
{
    auto step = Step::write(name, std::move(oldBytes), std::move(newBytes));
    step.get<WriteFile>().readable = prettyStore;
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
