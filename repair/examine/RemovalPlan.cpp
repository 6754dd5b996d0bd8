#include "repair/examine/RemovalPlan.h"

#include "model/Tr.h"
#include "repair/plan/Repairer.h"

#include <algorithm>

namespace bindery {
namespace {

using Items = std::vector<const Item*>;

Items itemsWith(const Inspection& inspection, std::uint32_t facets)
{
    Items items;
    for (const auto& item : inspection.items) {
        if ((item.facets & facets) != 0)
            items.push_back(&item);
    }
    return items;
}

std::vector<Loss> lossesOf(const Items& items)
{
    std::vector<Loss> losses;
    for (const auto* item : items) {
        auto reason = item->title == item->id ? Tr::tr("It is removed.")
                                              : Tr::tr("It is removed. It reads “%1”.").arg(excerpt(item->title, 100));
        if (!item->source.empty())
            reason += ' ' + Tr::tr("Its source is %1.").arg(excerpt(item->source, 120));
        losses.push_back({item->id, std::move(reason), item->key == item->id ? "" : item->key});
    }
    return losses;
}

/// A plan of this removal alone, which comes last in it, after whatever must clear the way.
Plan planAlone(const Inspection& inspection, const Items& items, Repair repair, Plan::Purpose purpose)
{
    Plan plan{.purpose = purpose};
    for (const auto* item : items)
        repair.removes.insert(repair.removes.end(), item->key);
    repairerOf(inspection.store).planRemoval(inspection, items, std::move(repair), plan);
    return plan;
}

/// Two writes of one file would each start from its old content.
const Repair* findRival(const Plan& plan, const Repair& removal)
{
    for (const auto& repair : plan.repairs) {
        for (const auto& step : repair.selected && &repair != &removal ? repair.steps : std::span<const Step>()) {
            if (step.is<WriteFile>() && std::ranges::count(removal.steps, step.path, &Step::path) > 0)
                return &repair;
        }
    }
    return nullptr;
}

/// The last of the chosen removals gets the steps for all of them, and `plan` gets what those need.
void buildChosen(const Inspection& inspection, const Selection& selection, std::uint32_t facets, Repair& last,
                 Plan& plan)
{
    auto alone = planAlone(inspection, itemsWith(inspection, facets), {.selected = true, .dependsOnAllItems = true},
                           plan.purpose);
    auto& built = alone.repairs.back();
    if (built.repairClass == RepairClass::Refused)
        return plan.blockers.push_back({Refusal::RepairRefused, built.details.join(' ')});
    last.steps = std::move(built.steps);
    last.unbuiltWrites = std::move(built.unbuiltWrites);
    last.removes = std::move(built.removes);
    last.dependsOnAllItems = built.dependsOnAllItems && std::ranges::all_of(plan.repairs, [](const Repair& other) {
                                 return !other.selected || other.dependsOnAllItems || other.clearsTheWay()
                                        || other.steps.empty() || !other.removes.empty();
                             });
    for (const auto& needed : alone.repairs) {
        const auto own = std::ranges::find(plan.repairs, needed.id, &Repair::id);
        if (!needed.selected || !needed.clearsTheWay() || own == plan.repairs.end())
            continue;
        own->selected = !selection.skipped.contains(own->id);
        if (!own->selected)
            plan.blockers.push_back(
                {Refusal::LockDead,
                 Tr::tr("Nothing else can be changed without “%1”. Choose that as well.").arg(own->title)});
    }
    const bool isWayClear =
        std::ranges::all_of(plan.repairs, [](const Repair& it) { return it.selected || !it.clearsTheWay(); });
    for (const auto& blocker : alone.blockers) {
        if (blocker.reason != Refusal::LockDead || !isWayClear)
            plan.blockers.push_back(blocker);
    }
    plan.notes << alone.notes;
    plan.notes.removeDuplicates();
    if (const auto* rival = findRival(plan, last))
        plan.blockers.push_back(
            {Refusal::RepairRefused,
             Tr::tr("“%1” changes the same file as the removal. Apply that first, by itself.").arg(rival->title)});
}

} // namespace

void offerRemovals(const Inspection& inspection, const Selection& selection, Plan& plan)
{
    std::uint32_t chosenFacets = 0;
    std::size_t lastChosen = 0;
    for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
        const auto& finding = inspection.findings[index];
        const auto facet = std::ranges::find(inspection.facets, finding.facet, &Facet::id);
        if (facet == inspection.facets.end() || facet->removal.isEmpty())
            continue;
        const auto items = itemsWith(inspection, inspection.facetBit(facet->id));
        const Repair start{.id = std::string(finding.kind->code) + ':' + finding.path,
                           .repairClass = RepairClass::Choice,
                           .title = facet->removal,
                           .answers = {index},
                           .codes = {finding.kind->code}};
        auto& repair = plan.repairs.emplace_back(
            std::move(planAlone(inspection, items, start, Plan::Purpose::Offering).repairs.back()));
        selection.decide(repair);
        if (repair.repairClass != RepairClass::Refused && !plan.isOffering())
            repair.losses = lossesOf(items);
        if (!repair.selected)
            continue;
        repair.steps.clear();
        repair.unbuiltWrites.clear();
        chosenFacets |= inspection.facetBit(facet->id);
        lastChosen = plan.repairs.size() - 1;
    }
    if (chosenFacets != 0)
        buildChosen(inspection, selection, chosenFacets, plan.repairs[lastChosen], plan);
}

void planChosenRemoval(const Inspection& inspection, const Selection& selection, Plan& plan)
{
    Items items;
    for (const auto& key : selection.removed) {
        if (items.emplace_back(inspection.findItem(key)) == nullptr)
            return plan.blockers.push_back(
                {Refusal::StoreChanged, Tr::tr("The store no longer has the record “%1”.").arg(excerpt(key, 200))});
    }
    const Repair repair{.id = "remove:" + items.front()->key,
                        .repairClass = RepairClass::Choice,
                        .title = Tr::tr("Remove %n record(s)", nullptr, plural(items.size())),
                        .selected = true,
                        .dependsOnAllItems = true,
                        .losses = lossesOf(items)};
    auto* const progress = plan.progress;
    plan = planAlone(inspection, items, repair, plan.purpose);
    plan.progress = progress;
}

} // namespace bindery
