#include "repair/journal/Schedule.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <span>

namespace bindery {
namespace {

/// One step, or one group.
struct Unit {
    std::vector<Step> steps;
    const Repair* repair = nullptr;
};

bool canAbsorb(const Step& earlier, const Step& step)
{
    if (step.is<WriteFile>() && earlier.is<WriteFile>())
        return earlier.after() == step.before || step.comesBackUnchanged();
    return step.is<EditDatabase>() && earlier.is<EditDatabase>();
}

void absorbWrite(WriteFile& write, const WriteFile& next)
{
    write.after = next.after;
    auto* held = std::get_if<WriteFile::Held>(&write.content);
    if (next.held() == nullptr)
        write.content = next.content;
    else if (held != nullptr)
        held->newBytes = next.held()->newBytes;
    else
        write.content = WriteFile::Streamed{[next](const Sink& sink) { return next.produce(sink); }};
}

void absorb(Step& earlier, const Step& step)
{
    if (const auto* next = step.as<EditDatabase>()) {
        auto& edit = earlier.get<EditDatabase>();
        edit.queries.insert(edit.queries.end(), next->queries.begin(), next->queries.end());
        edit.upkeep.insert(edit.upkeep.end(), next->upkeep.begin(), next->upkeep.end());
        edit.vacuums = edit.vacuums || next->vacuums;
        earlier.bytes += step.bytes;
    } else if (!step.comesBackUnchanged()) {
        absorbWrite(earlier.get<WriteFile>(), step.get<WriteFile>());
        earlier.bytes = step.bytes;
    }
}

/// Changes that follow each other in one file become one, and so do groups with one keystone. After a crash, a file
/// that held a version in between could not be told from one that somebody else had changed.
class Merger
{
public:
    void add(std::span<const Step> steps, const Repair& repair)
    {
        auto place = placeFor(steps);
        if (!place) {
            place = units.size();
            units.push_back({{}, &repair});
        }
        auto& merged = units[*place].steps;
        const bool isNew = merged.empty();
        for (const auto& step : steps) {
            const auto earlier = isNew ? merged.end() : std::ranges::find(merged, step.path, &Step::path);
            if (earlier != merged.end())
                absorb(*earlier, step);
            else
                merged.insert(isNew ? merged.end() : merged.end() - 1, step);
            m_latest[step.path] = *place;
        }
    }

    std::vector<Unit> units;

private:
    /// The earlier unit that can take all of these steps.
    std::optional<std::size_t> placeFor(std::span<const Step> steps) const
    {
        const auto& last = steps.back();
        const auto found = m_latest.find(last.path);
        if (found == m_latest.end())
            return std::nullopt;
        const auto& merged = units[found->second].steps;
        if (last.grouping == Grouping::Keystone
            && (merged.back().grouping != Grouping::Keystone || merged.back().path != last.path))
            return std::nullopt;
        const bool fits = std::ranges::all_of(steps, [&](const Step& step) {
            const auto latest = m_latest.find(step.path);
            return latest == m_latest.end()
                   || (latest->second == found->second
                       && canAbsorb(*std::ranges::find(merged, step.path, &Step::path), step));
        });
        return fits ? std::optional(found->second) : std::nullopt;
    }

    /// The last unit that touches each path.
    std::map<std::string_view, std::size_t> m_latest;
};

/// A write of what a later step sets aside is half of a move. The content must be under one of its two names at all
/// times, on the way back too.
void orderMoves(std::span<JournalEntry::LoggedStep> steps)
{
    std::set<std::optional<ContentHash>> goesLater;
    for (auto& logged : std::views::reverse(steps)) {
        auto& step = logged.step;
        if (step.grouping != Grouping::Alone)
            continue;
        if (step.is<SetAside>())
            goesLater.insert(step.before);
        else if (step.is<WriteFile>() && step.order == Order::Free && goesLater.contains(step.after()))
            step.order = Order::Prerequisite;
    }
}

/// Decides what the one edit of a database keeps, and for how long.
void settleEdit(EditDatabase& edit, const Plan& plan)
{
    const auto steps = plan.steps();
    // A restore may only queue its writes. The owner applies them later, to rows that the edit never touched.
    edit.backup.copiesDatabase = !edit.vacuums && std::ranges::any_of(plan.repairs, [](const Repair& repair) {
        return repair.selected && repair.codes.empty() && repair.removes.empty() && !repair.losses.empty();
    });
    edit.backup.goesWithPurge = plan.purgeDeletesRows();
    // An owner that starts may build such a folder anew without changing a row, and the old rows would not fit that.
    if (!edit.backup.copiesDatabase && std::ranges::none_of(steps, &Step::needsOldRows))
        edit.ignoredTables = plan.startupTables;
}

} // namespace

Schedule Schedule::of(const Plan& plan)
{
    Merger merger;
    for (const auto& repair : plan.repairs) {
        for (auto rest = repair.selected ? std::span(repair.steps) : std::span<const Step>(); !rest.empty();) {
            std::size_t size = 1;
            while (size < rest.size() && rest[size - 1].grouping == Grouping::Member)
                ++size;
            merger.add(rest.first(size), repair);
            rest = rest.subspan(size);
        }
    }
    Schedule schedule;
    for (auto& unit : merger.units) {
        for (auto& step : unit.steps) {
            schedule.steps.push_back({std::move(step)});
            schedule.repairs.push_back(unit.repair);
        }
    }
    orderMoves(schedule.steps);
    for (auto& logged : schedule.steps) {
        if (logged.step.is<EditDatabase>())
            settleEdit(logged.step.get<EditDatabase>(), plan);
    }
    return schedule;
}

} // namespace bindery
