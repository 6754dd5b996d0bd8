#include "tests/support/Suite.h"
#include "tests/sweep/Recording.h"
#include "tests/sweep/Stage.h"

#include <random>

namespace bindery::test::sweep {
namespace {

constexpr auto atChanges = Subject::Stops::AtChanges;

/// Sends SIGKILL before each call that changes the disk. A kill before any other call leaves the
/// same as one before the next of these.
void killAtEachCall(Stage& stage, const Image& start, int round, const QString& name, Tally& tally)
{
    const auto count = std::ssize(stage.calls(start, atChanges, round));
    for (int index = 0; index < count; ++index) {
        if (!stage.job().tries(static_cast<std::size_t>(index)))
            continue;
        tally.attempt(name + ", killed before change " + QString::number(index), [&](QString& where) {
            auto subject = stage.launch(start, atChanges, round);
            subject.advance(index);
            where += stage.placeOf(subject);
            subject.kill();
            const auto image = stage.save();
            stage.expectSound(image);
            stage.expectSettled(image, round + 1);
        });
    }
}

void cutPowerAtEachCall(Stage& stage, const Image& start, int round, const Job& job, Tally& tally)
{
    std::mt19937 random(static_cast<unsigned>(job.repair.name.size()));
    std::vector<Recording::Luck> lucks{[](bool) { return false; }, [](bool isToNames) { return isToNames; },
                                       [](bool isToNames) { return !isToNames; }};
    lucks.insert(lucks.end(), isFullSweep() ? 8 : 1, [&](bool) { return random() % 2 == 0; });

    struct Cut {
        Image image;
        QString where;
        bool isAfterDone = false;
        std::size_t number = 0;
    };
    std::map<std::pair<ContentHash, bool>, Cut> cuts;
    auto subject = stage.launch(start, atChanges, round);
    Recording recording(stage.sandbox().path());
    for (int index = 0; subject.next(); ++index) {
        const auto call = *subject.next();
        subject.advance(1);
        recording.note(call);
        const bool isDone = !subject.next() && subject.finish().status == Outcome::Status::Done;
        for (std::size_t luck = 0; luck < lucks.size(); ++luck) {
            auto image = recording.afterPowerCut(lucks[luck]);
            const auto where =
                QString("%1, round %2, power cut %3 after change %4").arg(job.name()).arg(round).arg(luck).arg(index);
            const std::pair key(image.hash(), isDone);
            cuts.try_emplace(key, std::move(image), where + stage.placeOf(subject), isDone, cuts.size());
        }
    }
    subject.kill();
    for (const auto& entry : cuts) {
        const auto& cut = entry.second;
        if (!cut.isAfterDone && !job.tries(cut.number))
            continue;
        tally.attempt(cut.where, [&](QString&) {
            stage.expectSound(cut.image);
            if (cut.isAfterDone) {
                stage.expectFiles(cut.image, stage.goal(), "It was reported as done");
                stage.load(cut.image);
                expect(stage.history().unsettled() == nullptr, "It was reported as done, and is not settled");
            }
            stage.expectSettled(cut.image, round + 1);
        });
    }
}

/// Recovery depends on how far the steps had got, so one crash stands for all that leave the same files unsettled.
void crashInRecovery(const Job& job, Tally& tally)
{
    Stage stage(job);
    std::map<std::map<std::string, std::string>, std::pair<Image, int>> crashes;
    auto subject = stage.launch(stage.start(), atChanges);
    std::vector<Image> images;
    for (; subject.next(); subject.advance(1)) {
        if (stage.history().unsettled() != nullptr)
            images.push_back(stage.save());
    }
    subject.kill();
    for (int number = 0; const auto& image : images)
        crashes.try_emplace(stage.view(image).files, image, number++);
    // Starting at another state for each job spreads CI's share over early and late crashes.
    const auto stride = std::min<std::size_t>(isFullSweep() ? 1 : 6, crashes.size());
    for (auto turn = static_cast<std::size_t>(job.name().size()); const auto& [files, crash] : crashes) {
        if (turn++ % stride != 0)
            continue;
        killAtEachCall(stage, crash.first, 1, job.name() + ", recovery " + QString::number(crash.second), tally);
        cutPowerAtEachCall(stage, crash.first, 1, job, tally);
    }
}

} // namespace

class CrashSweep : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aKillAtEachCall()
    {
        CONCLUDE(inWorkers(allJobs().size(), [](std::size_t number, Tally& tally) {
            const auto& job = allJobs()[number];
            Stage stage(job);
            killAtEachCall(stage, stage.start(), 0, job.name(), tally);
        }));
    }

    void aPowerCutAtEachCall()
    {
        CONCLUDE(inWorkers(allJobs().size(), [](std::size_t number, Tally& tally) {
            const auto& job = allJobs()[number];
            Stage stage(job);
            cutPowerAtEachCall(stage, stage.start(), 0, job, tally);
        }));
    }

    void aSecondCrashDuringRecovery()
    {
        CONCLUDE(inWorkers(allJobs().size(), [](std::size_t number, Tally& tally) {
            if (const auto& job = allJobs()[number]; job.repair.hasNewSteps || isFullSweep())
                crashInRecovery(job, tally);
        }));
    }

    void aPowerCutLosesExactlyWhatWasNotSynced()
    {
        const Sandbox sandbox;
        Recording recording(sandbox.path());
        const auto survivors = [&](bool keepsNames) {
            const auto image = recording.afterPowerCut([&](bool isToNames) { return isToNames && keepsNames; });
            std::string text;
            for (const auto& [path, id] : image.paths())
                text += path.empty() ? "" : path + '=' + image.nodes.at(id).bytes;
            return text;
        };
        sandbox.write("a", "text");
        recording.note({});
        QCOMPARE(survivors(false), "");
        QCOMPARE(survivors(true), "a=");
        recording.note({DiskCall::Kind::Sync, "fsync", sandbox.path("a")});
        QCOMPARE(survivors(false), "");
        QCOMPARE(survivors(true), "a=text");
        recording.note({DiskCall::Kind::Sync, "fsync", sandbox.path()});
        QCOMPARE(survivors(false), "a=text");
    }
};

const Suite<CrashSweep> crashSweepSuite;

} // namespace bindery::test::sweep

#include "CrashSweep.moc"
