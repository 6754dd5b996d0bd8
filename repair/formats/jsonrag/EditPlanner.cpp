#include "model/Tr.h"
#include "repair/formats/jsonrag/EditedStore.h"
#include "repair/formats/jsonrag/JsonRagRepairer.h"
#include "repair/formats/jsonrag/Planning.h"

namespace bindery::jsonrag {

void JsonRagRepairer::planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const
{
    const Selection nothingElse{.only = {"promote"}};
    Planning planning{inspection, scanOf(inspection), nothingElse, plan};
    if (inspection.lock.state != LockState::Held)
        planLocks(planning);
    promote(planning, repair, editedStore(planning.scan.contents.get(), edits));
    if (repair.repairClass != RepairClass::Refused)
        repair.details = {Tr::tr("%n document(s) come back, each with its chunks and embeddings.", nullptr,
                                 plural(edits.puts.size()))};
    plan.repairs.push_back(std::move(repair));
    requireLock(planning);
}

} // namespace bindery::jsonrag
