#include "repair/journal/Schedule.h"

#include <algorithm>

namespace bindery {
namespace {

/// Changes that follow each other in one file become one. After a crash, a file that held a version in between could
/// not be told from one that somebody else had changed.
bool absorb(Step& earlier, const Step& step)
{
    if (step.is<WriteFile>() && earlier.is<WriteFile>() && earlier.after() == step.before) {
        auto& write = earlier.get<WriteFile>();
        write.after = step.get<WriteFile>().after;
        std::get<WriteFile::Held>(write.content).newBytes = step.get<WriteFile>().held()->newBytes;
        earlier.bytes = step.bytes;
        return true;
    }
    auto* edit = earlier.as<EditDatabase>();
    const auto* next = step.as<EditDatabase>();
    if (edit == nullptr || next == nullptr)
        return false;
    edit->queries.insert(edit->queries.end(), next->queries.begin(), next->queries.end());
    edit->upkeep.insert(edit->upkeep.end(), next->upkeep.begin(), next->upkeep.end());
    edit->vacuums = edit->vacuums || next->vacuums;
    earlier.bytes += step.bytes;
    return true;
}

/// Decides what the one edit of a database keeps, and for how long.
void settleEdit(EditDatabase& edit, const Plan& plan)
{
    const auto steps = plan.steps();
    // The owner may finish the loss of a restoration only later, in rows that the edit itself never touched.
    edit.backup.copiesDatabase = !edit.vacuums && std::ranges::any_of(plan.repairs, [](const Repair& repair) {
        return repair.selected && repair.codes.empty() && !repair.losses.empty();
    });
    edit.backup.goesWithPurge = plan.purgeDeletesRows();
    // An owner that starts may build such a folder anew without changing a row, and the old rows would not fit that.
    if (!edit.backup.copiesDatabase && std::ranges::none_of(steps, &Step::needsOldRows))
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
                            [&](const auto& place) { return absorb(schedule.steps[place.second].step, step); }))
                continue;
            places.emplace(step.path, schedule.steps.size());
            schedule.steps.push_back({step});
            schedule.repairs.push_back(&repair);
        }
    }
    for (auto& logged : schedule.steps) {
        if (logged.step.is<EditDatabase>())
            settleEdit(logged.step.get<EditDatabase>(), plan);
    }
    return schedule;
}

} // namespace bindery
