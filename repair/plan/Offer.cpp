#include "repair/plan/Offer.h"

#include "model/codecs/sqlite/RawFiles.h"

#include <algorithm>

namespace bindery {
namespace {

using Effect = Offer::Effect;

Effect effectOf(const Repair& repair)
{
    if (repair.clearsTheWay())
        return repair.clearsLock() ? Effect::ClearsLock : Effect::ReplaysLog;
    if (!repair.unbuiltWrites.empty())
        return Effect::Changes;
    if (repair.steps.empty())
        return Effect::None;
    if (std::ranges::all_of(repair.steps, &Step::isProvenOrphan))
        return Effect::SetsOrphansAside;
    return std::ranges::all_of(repair.steps, &Step::vacuums) ? Effect::Compacts : Effect::Changes;
}

bool wouldAct(const Offer& offer)
{
    return offer.selected && offer.effect != Effect::None;
}

} // namespace

Offer Offer::of(const Repair& repair)
{
    Offer offer{.id = repair.id,
                .repairClass = repair.repairClass,
                .title = repair.title,
                .answers = repair.answers,
                .concerns = repair.concerns,
                .codes = repair.codes,
                .options = repair.options,
                .selected = repair.selected,
                .dropsOldVersions = repair.dropsOldVersions,
                .isSketch = repair.isSketch,
                .refusal = repair.repairClass == RepairClass::Refused ? repair.details.join(' ') : QString(),
                .effect = effectOf(repair)};
    for (const auto& step : repair.steps) {
        // A replay gives back the space of the log, and not that of the database.
        if (step.reclaims())
            offer.reclaims.push_back({step.path + std::string(step.is<ReplayLog>() ? sqlite::walSuffix : ""),
                                      step.files(), step.reclaimedBytes()});
    }
    return offer;
}

Offers Offers::of(const Plan& plan)
{
    Offers offers{.settles = plan.settles, .blockers = plan.blockers};
    offers.all.reserve(plan.repairs.size());
    std::ranges::transform(plan.repairs, std::back_inserter(offers.all), Offer::of);
    return offers;
}

bool Offers::isEmpty() const
{
    return !settles && std::ranges::none_of(all, wouldAct);
}

bool Offers::only(Effect effect) const
{
    return std::ranges::any_of(all, wouldAct)
           && std::ranges::all_of(all, [&](const Offer& offer) { return !wouldAct(offer) || offer.effect == effect; });
}

std::vector<const Offer::Reclaim*> Offers::reclaims() const
{
    std::vector<const Offer::Reclaim*> found;
    for (const auto& offer : all) {
        for (const auto& reclaim : offer.reclaims) {
            if (offer.selected)
                found.push_back(&reclaim);
        }
    }
    return found;
}

const Offer* Offers::forOldVersions() const
{
    const auto found = std::ranges::find_if(
        all, [](const Offer& offer) { return offer.dropsOldVersions && offer.repairClass == RepairClass::Choice; });
    return found == all.end() ? nullptr : &*found;
}

std::uint64_t Offers::oldVersionBytes() const
{
    std::uint64_t bytes = 0;
    if (const auto* offer = forOldVersions()) {
        for (const auto& reclaim : offer->reclaims)
            bytes += reclaim.bytes;
    }
    return bytes;
}

std::size_t Offers::countAnswered(const std::vector<Finding>& findings) const
{
    return (settles ? 1 : 0) + countProblemsAnswered(all, findings);
}

std::size_t Offers::countOf(RepairClass repairClass) const
{
    return static_cast<std::size_t>(std::ranges::count(all, repairClass, &Offer::repairClass));
}

bool Offers::canClearLock() const
{
    return std::ranges::any_of(all, &Offer::clearsLock);
}

} // namespace bindery
