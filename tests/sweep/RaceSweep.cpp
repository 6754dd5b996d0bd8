#include "model/io/Paths.h"
#include "tests/support/Suite.h"
#include "tests/sweep/Stage.h"

#include <filesystem>
#include <fstream>

namespace bindery::test::sweep {
namespace {

namespace fs = std::filesystem;
using Status = Outcome::Status;

const std::string mark = "written_meanwhile";

/// What happens beside Bindery. It returns the check to make once Bindery has finished, or none if it did nothing.
using Check = std::function<void(const Report&)>;
using Intruder = std::function<Check()>;

/// Lets `intruder` in before each call that changes the disk. The plan is bound to its preview, as in the window.
void intrudeAtEachCall(Stage& stage, const QString& name, Tally& tally, const Intruder& intruder)
{
    stage.isBoundToPreview = true;
    const auto count = stage.calls(stage.start(), Subject::Stops::AtChanges).size();
    for (std::size_t index = 0; index < count; ++index) {
        if (!stage.job().tries(index))
            continue;
        tally.attempt(name + ", call " + QString::number(index), [&](QString& where) {
            auto subject = stage.launch(stage.start(), Subject::Stops::AtChanges);
            subject.advance(static_cast<int>(index));
            where += stage.placeOf(subject);
            if (const auto check = intruder()) {
                const auto report = subject.finish();
                where += " says “" + report.message + "”";
                check(report);
            }
        });
    }
}

/// The first file of each kind of step, from the sandbox. A keystone is a kind of its own.
std::set<std::string> targetsOf(const Job& job)
{
    std::set<std::pair<std::size_t, Grouping>> kinds;
    std::set<std::string> paths;
    for (const auto& step : job.repair.steps) {
        if (step.changesData() && kinds.emplace(step.operation.index(), step.grouping).second)
            paths.insert(joinPath(job.repair.store.root, step.path));
    }
    return paths;
}

void writeWithoutALock(const Job& job, Stage& stage, Tally& tally)
{
    const auto& sandbox = stage.sandbox();
    for (const auto& target : targetsOf(job)) {
        if (target == stage.owner().database())
            continue;
        intrudeAtEachCall(stage, job.name() + ", a write to " + escapedForDisplay(target), tally, [&]() -> Check {
            const auto path = fs::is_directory(sandbox.path(target)) ? target + "/new" : target;
            if (!sandbox.exists(parentOf(path)))
                return {};
            std::ofstream(sandbox.path(path), std::ios::app) << mark;
            return [&, path](const Report&) {
                expect(sandbox.read(path).contains(mark), "The write is lost");
                stage.expectWholeGroups(stage.save(), target);
            };
        });
    }
}

void writeUnderTheLock(const Job& job, Stage& stage, Tally& tally)
{
    if (!stage.owner().hasLock())
        return;
    intrudeAtEachCall(stage, job.name() + ", the owner writes", tally, [&]() -> Check {
        if (!stage.owner().writeLocked(stage.sandbox(), Stage::timeOf(0), mark))
            return {};
        return [&](const Report&) { expect(stage.owner().holdsMark(stage.sandbox(), mark), "The write is lost"); };
    });
}

void swapForALink(const Job& job, Stage& stage, Tally& tally)
{
    const auto& sandbox = stage.sandbox();
    auto paths = targetsOf(job);
    for (const auto& target : targetsOf(job)) {
        // SQLite opens its log by name, so a database's folder is beyond Bindery's guard.
        if (parentOf(target) != job.repair.store.root && target != stage.owner().database())
            paths.emplace(parentOf(target));
    }
    for (const auto& path : paths) {
        intrudeAtEachCall(stage, job.name() + ", a link at " + escapedForDisplay(path), tally, [&]() -> Check {
            if (!sandbox.exists(path))
                return {};
            sandbox.makeFolder("outside");
            fs::copy(sandbox.path(path), sandbox.path("outside/it"), fs::copy_options::recursive);
            fs::rename(sandbox.path(path), sandbox.path("moved"));
            fs::create_symlink(sandbox.path("outside/it"), sandbox.path(path));
            return [&, before = Image::of(sandbox.path("outside")).hash()](const Report&) {
                expect(Image::of(sandbox.path("outside")).hash() == before, "It wrote through the link");
                expect(fs::is_symlink(sandbox.path(path)), "The link is gone");
            };
        });
    }
}

void runASecondBindery(const Job& job, Stage& stage, Tally& tally)
{
    auto first = stage.launch(stage.start(), Subject::Stops::AtChanges);
    for (int index = 0; first.next(); first.advance(1)) {
        tally.attempt(job.name() + stage.placeOf(first), [&](QString&) {
            const auto before = stage.save().hash();
            const auto second = stage.perform(std::array{Operation::Repair, Operation::Undo, Operation::Purge}.at(
                static_cast<std::size_t>(index++ % 3)));
            expect(!second.refusals.empty() && second.refusals.front().reason == Refusal::LockBindery, second.message);
            expect(stage.save().hash() == before, "The second changed something");
            const auto history = stage.history();
            expect(history.unsettled() == nullptr || history.busy, "A running repair passes for an interrupted one");
        });
    }
    expect(first.finish().status == Status::Done, job.name() + ": the first was disturbed");
    stage.expectFiles(stage.save(), stage.goal(), job.name());
}

/// As in the window, a repair is bound to its preview. The lock's identity is part of that, so it is made afresh each
/// time.
void changeAfterThePreview(const Job& job, Stage& stage, Tally& tally)
{
    for (const auto& target : targetsOf(job)) {
        tally.attempt(job.name() + ", " + escapedForDisplay(target) + " changes", [&](QString&) {
            stage.load(stage.start());
            stage.request.digest = stage.preview().digest;
            const auto& sandbox = stage.sandbox();
            if (target == stage.owner().database() || !sandbox.exists(parentOf(target)))
                return;
            std::ofstream(sandbox.path(fs::is_directory(sandbox.path(target)) ? target + "/new" : target),
                          std::ios::app)
                << ' ';
            const auto before = stage.view(stage.save());
            const auto outcome = stage.perform(Operation::Repair);
            expect(outcome.status == Status::Refused, "Another plan ran: " + outcome.message);
            stage.expectFiles(stage.save(), before, "It refused");
        });
    }
    tally.attempt(job.name() + ", another Bindery is quicker", [&](QString&) {
        stage.load(stage.start());
        stage.request.digest = stage.preview().digest;
        expect(stage.perform(Operation::Repair).status == Status::Done, "The previewed plan did not run");
        expect(stage.perform(Operation::Repair).status == Status::Refused, "It ran twice");
        stage.expectFiles(stage.save(), stage.repaired(), "It refused");
    });
}

/// A record that gets its text back has lost nothing.
bool isKept(const std::string& item, const std::set<std::string>& items)
{
    constexpr std::string_view noText = R"("document":null)";
    const auto gap = item.find(noText);
    if (gap == std::string::npos)
        return items.contains(item);
    return std::ranges::any_of(items, [&](const std::string& other) {
        return other.starts_with(item.substr(0, gap)) && other.ends_with(item.substr(gap + noText.size()));
    });
}

void withholdConsent(const Job& job, Stage& stage, Tally& tally)
{
    tally.attempt(job.name(), [&](QString&) {
        stage.load(stage.start());
        stage.request.acceptLoss = false;
        const auto outcome = stage.perform(Operation::Repair);
        const auto& items = stage.view(stage.save()).items;
        for (const auto& item : stage.damaged().items)
            expect(isKept(item, items), escapedForDisplay(item) + " was lost without consent: " + outcome.message);
    });
}

enum class Jobs : std::uint8_t { AllRepairs, KindsOfStep };

Tally race(Jobs jobs, void (*play)(const Job&, Stage&, Tally&))
{
    return inWorkers(allJobs().size(), [&](std::size_t number, Tally& tally) {
        const auto& job = allJobs()[number];
        if (jobs == Jobs::AllRepairs ? job.operation != Operation::Repair : !job.repair.hasNewSteps && !isFullSweep())
            return;
        Stage stage(job);
        play(job, stage, tally);
    });
}

} // namespace

class RaceSweep : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSecondBinderyIsKeptOut() { CONCLUDE(race(Jobs::KindsOfStep, runASecondBindery)); }
    void aWriteWithoutALockSurvives() { CONCLUDE(race(Jobs::KindsOfStep, writeWithoutALock)); }
    void aWriteUnderTheOwnersLockSurvives() { CONCLUDE(race(Jobs::KindsOfStep, writeUnderTheLock)); }
    void nothingIsWrittenThroughALink() { CONCLUDE(race(Jobs::KindsOfStep, swapForALink)); }
    void onlyThePreviewedPlanRuns() { CONCLUDE(race(Jobs::AllRepairs, changeAfterThePreview)); }
    void nothingIsLostWithoutConsent() { CONCLUDE(race(Jobs::AllRepairs, withholdConsent)); }
};

const Suite<RaceSweep> raceSweepSuite;

} // namespace bindery::test::sweep

#include "RaceSweep.moc"
