#include "repair/plan/Repairer.h"

#include "model/Tr.h"
#include "model/store/Formats.h"
#include "repair/plan/ReadOnlyRepairer.h"

namespace bindery {
namespace {

std::vector<const Repairer*>& registered()
{
    static auto repairers = builtInRepairers();
    return repairers;
}

} // namespace

void registerRepairer(const Repairer& repairer)
{
    registered().push_back(&repairer);
}

std::span<const Repairer* const> allRepairers()
{
    return registered();
}

const Repairer& repairerOf(const Store& store)
{
    for (const auto* repairer : allRepairers()) {
        if (&repairer->format() == &formatOf(store))
            return *repairer;
    }
    return readOnlyRepairerOf(formatOf(store));
}

void Repairer::planRemoval(const Inspection& inspection, std::span<const Item* const> /*items*/, Repair repair,
                           Plan& plan) const
{
    repair.refuse(Tr::tr("Bindery removes nothing from a store of this format (%1). Use its own program.")
                      .arg(vocabularyOf(inspection.store).format));
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery
