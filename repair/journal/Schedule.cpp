#include "repair/journal/Schedule.h"

#include <algorithm>

namespace bindery {
namespace {

/// Changes that follow each other in one file become one. After a crash, a file that held a version in between could
/// not be told from one that somebody else had changed.
bool absorb(Step& earlier, const Step& step)
{
    if (step.kind == Step::Kind::Write && earlier.after == step.before) {
        earlier.after = step.after;
        earlier.bytes = step.bytes;
        earlier.newContent = step.newContent;
        return true;
    }
    if (step.kind != Step::Kind::Database || earlier.kind != step.kind)
        return false;
    earlier.queries.insert(earlier.queries.end(), step.queries.begin(), step.queries.end());
    earlier.upkeep.insert(earlier.upkeep.end(), step.upkeep.begin(), step.upkeep.end());
    earlier.vacuums = earlier.vacuums || step.vacuums;
    earlier.bytes += step.bytes;
    return true;
}

/// Decides what the one edit of a database keeps, and for how long.
void settleEdit(Step& edit, const Plan& plan)
{
    const auto steps = plan.steps();
    // The owner may finish the loss of a restoration only later, in rows that the edit itself never touched.
    edit.copiesDatabase = !edit.vacuums && std::ranges::any_of(plan.repairs, [](const Repair& repair) {
        return repair.selected && repair.codes.empty() && !repair.losses.empty();
    });
    edit.goesWithPurge = plan.purgeDeletesRows();
    // An owner that starts may build such a folder anew without changing a row, and the old rows would not fit that.
    if (!edit.copiesDatabase && std::ranges::none_of(steps, &Step::movesLiveFolder))
        edit.ignoredTables = plan.startupTables;
}

} // namespace

Schedule Schedule::of(const Plan& plan)
{
    Schedule schedule;
    std::multimap<std::string_view, std::size_t> places;
    for (const auto& repair : plan.repairs) {
        for (const auto& step : repair.selected ? std::span(repair.steps) : std::span<const Step>()) {
            const auto [first, last] = places.equal_range(step.path);
            if (std::any_of(first, last,
                            [&](const auto& place) { return absorb(schedule.entries[place.second].step, step); }))
                continue;
            places.emplace(step.path, schedule.entries.size());
            schedule.entries.push_back({step});
            schedule.repairs.push_back(&repair);
        }
    }
    for (auto& entry : schedule.entries) {
        if (entry.step.kind == Step::Kind::Database)
            settleEdit(entry.step, plan);
    }
    return schedule;
}

} // namespace bindery
