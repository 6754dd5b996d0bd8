#include "repair/examine/EditPlan.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/store/Capabilities.h"

#include <algorithm>

namespace bindery {

void planEdit(const Inspection& inspection, const Selection::Edit& edit, Plan& plan)
{
    const auto* pages = capabilityOf<HasPages>(inspection.store);
    const auto name = escapedForDisplay(nameOf(edit.key));
    const bool isKnown = inspection.findItem(edit.key) != nullptr
                         || std::ranges::count(inspection.extraDocuments, edit.key, &ExtraDocument::key) > 0;
    if (pages == nullptr || !isKnown)
        return plan.blockers.push_back({Refusal::RepairRefused, Tr::tr("“%1” is no page of this store.").arg(name)});
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    auto old = tree ? tree->read(edit.key, limits::pageBytes) : std::unexpected(tree.error());
    if (!old)
        return plan.blockers.push_back({Refusal::StoreUnreadable, asSentence(old.error().text())});
    if (ContentHash::of(*old) != edit.before)
        return plan.blockers.push_back(
            {Refusal::StoreChanged,
             Tr::tr("Another program has changed “%1” since you began to edit it. Copy your text, and edit it again.")
                 .arg(name)});
    if (*old == edit.bytes)
        return;
    Repair repair{.id = "edit:" + edit.key,
                  .repairClass = RepairClass::Choice,
                  .title = Tr::tr("Save your edit of %1").arg(name),
                  .selected = true,
                  .steps = {Step::write(edit.key, std::move(*old), edit.bytes)}};
    repair.steps.front().get<WriteFile>().language = "Markdown";
    // People may save work that is half done, once they have been told.
    for (const auto& finding : pages->judge(inspection, edit.key, edit.bytes)) {
        if (finding.severity == Severity::Error)
            repair.mayUncover.push_back(finding.identity());
        if (finding.severity != Severity::Info)
            repair.details << Tr::tr("This problem remains: %1").arg(finding.message);
    }
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery
