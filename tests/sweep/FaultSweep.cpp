#include "tests/support/Suite.h"
#include "tests/sweep/Stage.h"

#include <QRegularExpression>

namespace bindery::test::sweep {
namespace {

using Status = Outcome::Status;

bool namesCause(const QString& message, Fault fault)
{
    static const QRegularExpression causes(
        "Input/output error|Permission denied|No space left|disk was full|SQLite says|disk I/O error|"
        "(could|can) ?not be (read|checked|judged|measured)|lock on it was lost|"
        // These follow truly from what a failed read has left unknown.
        "loss was not accepted|Choose an option|did not cure|"
        // Finding a version only guesses, and passes over what it cannot read.
        "not a store that Bindery knows|neither a version");
    return fault == Fault::ShortWrite || message.contains(causes);
}

void expectTrue(Stage& stage, const Job& job, const Report& report, Fault fault, const Image& image)
{
    const bool isSettled = stage.history().unsettled() == nullptr;
    const bool isUnchanged = stage.view(image).files == stage.origin().files;
    expect(fault != Fault::ShortWrite || report.status == Status::Done, "A short write is no failure");
    expect(report.freedBytes <= stage.unharmed().freedBytes, "It claims to have freed more than there was");
    if (report.status == Status::Done) {
        expect(isSettled, "It is not settled");
        stage.expectFiles(image, stage.goal(), "It is not done");
        expect(job.operation != Operation::Purge || stage.history().heldBytes() == 0, "Backups remain");
    } else {
        expect(report.status != Status::NothingToDo, "There was something to do");
        expect(report.status == Status::Partial || isUnchanged, "Something was changed");
        expect(report.status == Status::Partial || isSettled, "It is not settled");
        expect(namesCause(report.message, fault), "It does not name the cause");
    }
}

void sweep(std::size_t number, Fault fault, Tally& tally)
{
    const auto& job = allJobs()[number];
    // The Executor knows nothing but the steps, so one case can stand for all with the same kinds of step.
    if (fault != Fault::InputOutput && !job.repair.hasNewSteps && !isFullSweep())
        return;
    Stage stage(job);
    const auto calls = stage.calls(stage.start(), Subject::Stops::AtEveryCall);
    for (std::size_t index = 0, changes = 0; index < calls.size(); ++index) {
        if (!canStrike(fault, calls[index]))
            continue;
        if (calls[index].changesDisk() ? !job.tries(changes++)
                                       : !isInShare(index, number, job.repair.hasNewSteps ? 13 : 47))
            continue;
        tally.attempt(job.name() + ", call " + QString::number(index), [&](QString& where) {
            auto subject = stage.launch(stage.start(), Subject::Stops::AtEveryCall);
            subject.advance(static_cast<int>(index));
            where += stage.placeOf(subject);
            // Where a scan uses two threads, their calls come in any order.
            while (subject.next() && !canStrike(fault, *subject.next()))
                subject.advance(1);
            const auto report = subject.finish(fault);
            where += " says “" + report.message + "”";
            const auto image = stage.save();
            // What could not be read is left out of the plan, and the rest is repaired.
            if (stage.isRepair() && report.steps != stage.unharmed().steps
                && (report.status == Status::Done || report.status == Status::NothingToDo))
                return stage.expectLesserRepair(image);
            // A window would stay open, so the lock must be free although the process lives.
            stage.expectSound(image);
            expectTrue(stage, job, report, fault, image);
            subject.kill();
            stage.expectSettled(image);
        });
    }
}

} // namespace

class FaultSweep : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyRepairHasACase()
    {
        // Its store has 64 MiB. The sweeps themselves leave the other behind.
        std::set<std::string> swept{"json-rag.file.too-large", "journal.interrupted"};
        for (const auto& repair : allCases())
            swept.insert(repair.codes.begin(), repair.codes.end());
        QFile manual(BINDERY_SOURCE_DIR "/docs/findings.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QRegularExpression repairable(R"(^\| `([^`]+)` \|[^|]*\|.*([Ss]afe|[Cc]hoice))",
                                            QRegularExpression::MultilineOption);
        QStringList missing;
        int codes = 0;
        for (const auto& row : repairable.globalMatch(manual.readAll())) {
            ++codes;
            if (!swept.contains(row.captured(1).toStdString()))
                missing << row.captured(1);
        }
        qInfo("%d codes, %zu cases, %zu jobs", codes, allCases().size(), allJobs().size());
        QCOMPARE(missing.join(' '), "");
        QVERIFY(codes > 60);
    }

    void eachCallFails_data()
    {
        QTest::addColumn<Fault>("fault");
        QTest::newRow("EIO") << Fault::InputOutput;
        QTest::newRow("EACCES") << Fault::Denied;
        QTest::newRow("ENOSPC") << Fault::DiskFull;
        QTest::newRow("short") << Fault::ShortWrite;
        QTest::newRow("effective") << Fault::TookEffect;
    }
    void eachCallFails()
    {
        QFETCH(Fault, fault);
        CONCLUDE(inWorkers(allJobs().size(), [&](std::size_t job, Tally& tally) { sweep(job, fault, tally); }));
    }

    /// Otherwise a change in how SQLite is built could take it out of the sweeps unnoticed.
    void theCallsOfSqliteAreAmongThem()
    {
        const auto& repair =
            *std::ranges::find(allCases(), "codegraph", [](const Case& one) { return one.store.format; });
        const Stage stage({repair, Operation::Repair});
        std::set<DiskCall::Kind> kinds;
        for (const auto& call : stage.calls(stage.start(), Subject::Stops::AtEveryCall)) {
            if (call.path.ends_with("codegraph.db-wal"))
                kinds.insert(call.kind);
        }
        using enum DiskCall::Kind;
        QVERIFY(std::ranges::includes(kinds, std::set{Look, Create, Write, Remove, Sync}));
    }
};

const Suite<FaultSweep> faultSweepSuite;

} // namespace bindery::test::sweep

#include "FaultSweep.moc"
