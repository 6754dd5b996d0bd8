#include "repair/examine/Reclaiming.h"

#include "model/Tr.h"
#include "repair/examine/Space.h"

#include <ranges>

namespace bindery {

Selection selectionForReclaiming(const Offers& offers)
{
    Selection selection;
    for (const auto& offer : offers.all) {
        if (offer.selected && !offer.clearsTheWay() && offer.reclaims.empty())
            selection.skipped.insert(offer.id);
    }
    return selection;
}

ReclaimPreview ReclaimPreview::of(const Store& store, const Environment& environment)
{
    const auto [inspection, offers, history] = examine(store, environment);
    ReclaimPreview preview{store, selectionForReclaiming(offers)};
    const auto plan = makePlan(inspection, history, preview.selection, &environment.progress);
    const auto lock = inspection.lock.state;
    if (!plan.blockers.empty())
        preview.obstacle = plan.blockers.front().message;
    else if (lock == LockState::Held || lock == LockState::Wedged)
        preview.obstacle = inspection.lock.explanation;
    else if (plan.settles || !plan.losses().empty())
        preview.obstacle = Tr::tr("It needs a closer look. Open it, and press Repair.");
    else if (plan.isEmpty())
        preview.obstacle = Tr::tr("There is nothing to reclaim any more.");
    if (!preview.obstacle.isEmpty())
        return preview;
    for (const auto& repair : plan.repairs | std::views::filter(&Repair::selected))
        preview.titles << repair.title;
    preview.digest = plan.digest;
    preview.forecast = forecastOf(inspection, history, plan, environment.progress).value_or(Forecast());
    preview.needsOwnerStopped = lock == LockState::Unknown;
    return preview;
}

} // namespace bindery
