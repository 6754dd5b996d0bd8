#include "repair/plan/Judge.h"

#include "repair/plan/Vetting.h"

namespace bindery {
namespace {

void dropContent(Repair& repair)
{
    for (const auto& step : repair.steps) {
        if (step.is<WriteFile>())
            repair.unbuiltWrites.push_back(step.path);
    }
    std::erase_if(repair.steps, [](const Step& step) { return step.is<WriteFile>() || step.is<Keep>(); });
}

} // namespace

void Judge::operator()(Repair& repair) const
{
    const bool isOffering = purpose == Plan::Purpose::Offering;
    // An offer lists no losses, so the gate matters to it only where it could disprove "safe".
    if (isOffering && (repair.repairClass != RepairClass::Safe || repair.steps.empty()))
        vetLinks(repair, inspection.store, tree);
    else
        vet(repair, inspection, tree);
    if (repair.repairClass == RepairClass::Safe && !repair.losses.empty()) {
        repair.repairClass = RepairClass::Choice;
        selection.decide(repair);
    }
    if (isOffering)
        dropContent(repair);
}

} // namespace bindery
