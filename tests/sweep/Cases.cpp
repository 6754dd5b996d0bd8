#include "tests/sweep/Cases.h"

#include "model/io/Paths.h"
#include "repair/journal/Schedule.h"
#include "tests/sweep/Damage.h"
#include "tests/sweep/Workers.h"

namespace bindery::test::sweep {
namespace {

std::vector<Selection> selectionsFor(const Damage& damage, const Inspection& inspection)
{
    std::vector<Selection> all(1);
    if (!damage.version.empty())
        all.push_back({.version = damage.version});
    Selection everything;
    const auto preview = makePlan(inspection, {}, {});
    for (const auto& repair : preview.repairs) {
        if (repair.repairClass != RepairClass::Choice)
            continue;
        const std::string code(repair.codes.empty() ? repair.id : *repair.codes.begin());
        everything.chosen.push_back({code, repair.options.empty() ? "" : repair.options.front().id});
        for (const auto& option : repair.options.empty() ? std::vector<Repair::Option>(1) : repair.options)
            all.push_back({.chosen = {{code, option.id}}});
    }
    // Some choices are possible only together.
    all.insert(all.begin() + 1, everything);
    return all;
}

/// Where root repairs another user's store, a file that is left as root's would shut that user out.
Image ownedByAnother(Image image)
{
    constexpr uid_t nobody = 65534;
    for (auto& [id, node] : image.nodes) {
        if (::geteuid() == 0)
            node.user = node.group = nobody;
    }
    return image;
}

bool keepsAnything(const Step& step)
{
    if (step.is<ReplayLog>())
        return step.copiesDatabase();
    return step.is<WriteFile>() ? step.before.has_value() : !step.onlyCompacts();
}

class Collector
{
public:
    void add(const Damage& damage)
    {
        const Sandbox sandbox;
        const auto store = damage.write(sandbox);
        sandbox.makeFolder("tmp");
        Rig rig;
        auto environment = rig.environment();
        environment.isDeep = damage.isDeep;
        const auto examination = examine(store, environment);
        for (const auto& selection : selectionsFor(damage, examination.inspection)) {
            auto here = selection;
            here.version = replaced(here.version, "@", sandbox.path() + '/');
            const auto plan = makePlan(examination.inspection, {}, here);
            Case found{
                .name = escapedForDisplay(store.format + ", " + damage.name),
                .store = {store.format, std::string(pathBelow(sandbox.path(), store.root).value()), store.content},
                .request = {.selection = selection,
                            .acceptLoss = !plan.losses().empty(),
                            .ownerStopped = examination.inspection.lock.state == LockState::Unknown},
                .isDeep = damage.isDeep};
            if (plan.blockers.empty() && !plan.isEmpty() && describe(plan, found)) {
                found.damaged = ownedByAnother(Image::of(sandbox.path()));
                cases.push_back(std::move(found));
            }
        }
    }

    std::vector<Case> cases;

private:
    static std::string actionOf(const Step& step)
    {
        return ' ' + step.action().toStdString() + (step.vacuums() ? "+vacuum" : "")
               + (step.onlyCompacts() ? " only" : "") + (step.grouping == Grouping::Keystone ? " keystone" : "")
               + (step.comesBackUnchanged() ? " unchanged" : "");
    }

    /// False if there is nothing new in the plan.
    bool describe(const Plan& plan, Case& found)
    {
        const auto& format = found.store.format;
        bool isNew = false;
        auto actions = format;
        for (const auto& repair : plan.repairs) {
            if (!repair.selected)
                continue;
            // An option with a digit in it names one of several things to do the same with.
            const auto option = repair.option.find_first_of("0123456789") == std::string::npos ? repair.option : "";
            const auto name = std::string_view(repair.id).substr(0, repair.id.find(':'));
            const std::set<std::string_view> fallback{found.request.selection.version.empty() ? name : "promote"};
            for (const auto code : repair.codes.empty() ? fallback : repair.codes) {
                found.codes.emplace(code);
                const auto kind = std::string(format).append(" ").append(code).append("=").append(option);
                isNew = m_seen.insert(kind).second || isNew;
            }
            if (repair.repairClass == RepairClass::Choice)
                found.name += escapedForDisplay(' ' + std::string(name) + '=' + option);
            for (const auto& step : repair.steps) {
                found.steps.push_back(step);
                found.changesData = found.changesData || step.changesData();
                const auto action = actionOf(step);
                actions += actions.ends_with(action) ? "" : action;
            }
        }
        for (const auto& entry : Schedule::of(plan).steps) {
            actions += entry.step.copiesDatabase() ? "+copy" : "";
            found.keepsAnything = found.keepsAnything || keepsAnything(entry.step);
        }
        found.offersPurge = plan.offersPurge();
        found.hasNewSteps = m_seen.insert(actions).second;
        return isNew || found.hasNewSteps;
    }

    std::set<std::string> m_seen;
};

} // namespace

QString Job::name() const
{
    constexpr std::array words{"repair", "repair --purge", "undo", "purge"};
    return repair.name + ", " + words.at(static_cast<std::size_t>(operation));
}

bool Job::tries(std::size_t point) const
{
    return isInShare(point, ContentHash::of(name().toStdString()).low % 12, repair.hasNewSteps ? 2 : 4);
}

const std::vector<Case>& allCases()
{
    static const auto cases = [] {
        Collector collector;
        auto all = allDamage();
        addShelves(all);
        for (const auto& damage : all)
            collector.add(damage);
        return std::move(collector.cases);
    }();
    return cases;
}

const std::vector<Job>& allJobs()
{
    static const auto jobs = [] {
        std::vector<Job> all;
        const auto add = [&](const Case& repair, Operation operation, bool applies) {
            if (applies && Job{repair, operation}.name().contains(qEnvironmentVariable("BINDERY_SWEEP_ONLY")))
                all.emplace_back(repair, operation);
        };
        for (const auto& repair : allCases()) {
            const bool isWanted = repair.hasNewSteps || isFullSweep();
            add(repair, Operation::Repair, true);
            add(repair, Operation::RepairWithPurge, isWanted && repair.offersPurge);
            add(repair, Operation::Undo, isWanted && repair.changesData);
            add(repair, Operation::Purge, isWanted && repair.keepsAnything);
        }
        return all;
    }();
    return jobs;
}

} // namespace bindery::test::sweep
