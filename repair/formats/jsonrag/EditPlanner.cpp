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
    // Only a whole version can take the place of a store that veryfront rejects.
    if (edits.puts.empty() && !edits.replacesAll && !planning.scan.isUsable())
        repair.refuse(Tr::tr("veryfront rejects the store as it is. Repair that first."));
    else
        plan.build(repair, planning.scan.name,
                   [&] { promote(planning, repair, editedStore(planning.scan.contents.get(), edits)); });
    if (repair.repairClass != RepairClass::Refused)
        repair.details = {edits.puts.empty() ? Tr::tr("%n document(s) go, each with all its chunks and embeddings.",
                                                      nullptr, plural(edits.drops.size()))
                                             : Tr::tr("%n document(s) come back, each with its chunks and embeddings.",
                                                      nullptr, plural(edits.puts.size()))};
    plan.repairs.push_back(std::move(repair));
    requireLock(planning);
}

} // namespace bindery::jsonrag
