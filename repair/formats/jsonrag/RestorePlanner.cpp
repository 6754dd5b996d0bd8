#include "model/Tr.h"
#include "repair/formats/jsonrag/JsonRagRepairer.h"
#include "repair/formats/jsonrag/Planning.h"
#include "repair/formats/jsonrag/RestoredStore.h"

namespace bindery::jsonrag {

void JsonRagRepairer::planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                      Plan& plan) const
{
    const Selection nothingElse{.only = {"promote"}};
    Planning planning{inspection, scanOf(inspection), nothingElse, plan};
    if (inspection.lock.state != LockState::Held)
        planLocks(planning);
    promote(planning, repair, restoredStore(planning.scan.contents.get(), restoration));
    if (repair.repairClass != RepairClass::Refused)
        repair.details = {Tr::tr("%n document(s) come back, each with its chunks and embeddings.", nullptr,
                                 plural(restoration.restored.size()))};
    plan.repairs.push_back(std::move(repair));
    requireLock(planning);
}

} // namespace bindery::jsonrag
