#include "repair/plan/Plan.h"

#include "model/Tr.h"

#include <algorithm>
#include <unordered_set>

namespace bindery {
namespace {

/// The entries of one list of every selected repair. Two repairs can affect one item, which then counts once.
template <typename Entry, typename IdOf>
std::vector<Entry> gather(const std::vector<Repair>& repairs, std::vector<Entry> Repair::* list, const IdOf& idOf)
{
    std::vector<Entry> all;
    std::unordered_set<std::string_view> seen;
    for (const auto& repair : repairs) {
        std::ranges::copy_if(repair.*list, std::back_inserter(all), [&](const Entry& entry) {
            return repair.selected && seen.insert(std::invoke(idOf, entry)).second;
        });
    }
    return all;
}

} // namespace

void Repair::refuse(const QString& reason)
{
    repairClass = RepairClass::Refused;
    details = {reason};
    selected = false;
    steps.clear();
    unbuiltWrites.clear();
    options.clear();
    losses.clear();
    returning.clear();
    restored.clear();
    partial.clear();
    removes.clear();
    bringsBack.clear();
    freeOptionLabel.clear();
}

bool Repair::clearsLock() const
{
    return std::ranges::any_of(steps, &Step::is<ClearLock>);
}

bool Repair::clearsTheWay() const
{
    return clearsLock() || std::ranges::any_of(steps, &Step::is<ReplayLog>);
}

bool Selection::names(std::string_view name, const Repair& repair)
{
    return name == repair.id || repair.codes.contains(name);
}

void Selection::decide(Repair& repair) const
{
    repair.option = repair.options.empty() ? "" : repair.options.front().id;
    repair.selected = false;
    if (repair.repairClass == RepairClass::Refused || skipped.contains(repair.id))
        return;
    const bool isSafe = repair.repairClass == RepairClass::Safe;
    repair.selected =
        isSafe
        && (only.empty() || std::ranges::any_of(only, [&](const std::string& name) { return names(name, repair); }));
    for (const auto& [name, option] : chosen) {
        // A choice for one repair overrides the choice for its code.
        if (!names(name, repair) || (repair.selected && name != repair.id))
            continue;
        const bool isOffered = std::ranges::count(repair.options, option, &Repair::Option::id) > 0;
        const bool isFree = !repair.freeOptionLabel.isEmpty() && !option.empty();
        if (isOffered || isFree)
            repair.option = option;
        repair.selected = repair.selected || isOffered || isFree
                          || ((repair.options.empty() || repair.hasDefaultOption) && option.empty());
    }
}

void Plan::build(Repair& repair, const std::string& path, const std::function<void()>& addSteps) const
{
    if (isOffering())
        repair.unbuiltWrites.push_back(path);
    else
        addSteps();
}

std::vector<const Step*> Plan::steps() const
{
    std::vector<const Step*> all;
    for (const auto& repair : repairs) {
        if (repair.selected)
            std::ranges::transform(repair.steps, std::back_inserter(all), [](const Step& step) { return &step; });
    }
    return all;
}

bool Plan::isEmpty() const
{
    return !settles && std::ranges::none_of(repairs, [](const Repair& repair) {
        return repair.selected && (!repair.steps.empty() || !repair.unbuiltWrites.empty());
    });
}

std::vector<Loss> Plan::losses() const
{
    return gather(repairs, &Repair::losses, &Loss::identity);
}

std::vector<std::string> Plan::returning() const
{
    return gather(repairs, &Repair::returning, std::identity());
}

std::vector<Loss> Plan::partial() const
{
    return gather(repairs, &Repair::partial, &Loss::identity);
}

std::size_t Plan::countAnswered(const std::vector<Finding>& findings) const
{
    return (settles ? 1 : 0) + countProblemsAnswered(repairs, findings);
}

std::optional<std::uint64_t> Plan::orphanBytes() const
{
    std::optional<std::uint64_t> total;
    for (const auto* step : steps()) {
        if (step->isProvenOrphan())
            total = total.value_or(0) + step->bytes;
    }
    return total;
}

bool Plan::purgeDeletesRows() const
{
    const auto all = steps();
    // Such a folder stays in quarantine, and could never come back without its rows.
    return std::ranges::none_of(all, &Step::needsOldRows)
           && std::ranges::any_of(all, [](const Step* step) { return step->vacuums() && !step->onlyCompacts(); });
}

bool Plan::offersPurge() const
{
    return purgeDeletesRows() || std::ranges::any_of(steps(), &Step::isPurgedOnRequest);
}

bool Plan::onlyReclaims() const
{
    const auto all = steps();
    return !all.empty() && std::ranges::all_of(all, &Step::isProvenOrphan);
}

std::size_t Plan::countOf(RepairClass repairClass) const
{
    return static_cast<std::size_t>(std::ranges::count(repairs, repairClass, &Repair::repairClass));
}

} // namespace bindery
