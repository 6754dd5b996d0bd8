#include "repair/formats/codeindex/CodeIndexRepairer.h"

#include "model/Tr.h"
#include "model/formats/codeindex/CodeIndexFormat.h"
#include "model/store/Formats.h"
#include "model/store/SqliteHealth.h"
#include "repair/common/Planning.h"

namespace bindery::codeindex {
namespace {

Refusal readOnly()
{
    return {Refusal::StoreReadOnly,
            Tr::tr("Bindery changes nothing in a code-index database: its lock and most of its layout are not known.")};
}

} // namespace

const Format& CodeIndexRepairer::format() const
{
    return *findFormat(formatName);
}

void CodeIndexRepairer::plan(const Inspection& inspection, const Selection& /*selection*/, Plan& plan) const
{
    for (const auto* kind : sqlite::kinds::all) {
        auto repair =
            startRepair(inspection, *kind, inspection.store.content, RepairClass::Refused, kind->summaryFor(1));
        repair.refuse(readOnly().message);
        if (!repair.answers.empty())
            plan.repairs.push_back(std::move(repair));
    }
    plan.blockers.push_back(readOnly());
}

void CodeIndexRepairer::planRestoration(const Inspection& /*inspection*/, const Restoration& /*restoration*/,
                                        Repair repair, Plan& plan) const
{
    repair.refuse(readOnly().message);
    plan.repairs.push_back(std::move(repair));
}

LockAttempt<OwnerLock> CodeIndexRepairer::tryLock(const Store& /*store*/, const WritableFolder& /*root*/,
                                                  const Clock& /*clock*/) const
{
    return std::make_unique<OwnerLock>();
}

} // namespace bindery::codeindex
