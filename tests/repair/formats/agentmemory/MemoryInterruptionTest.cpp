#include "tests/repair/formats/agentmemory/MemoryRig.h"

#include <QProcess>

#include <filesystem>

namespace bindery::test::memory {
namespace {

/// A shell under the engine's name that waits for its input to end. Every test on the machine can see it, so its
/// configuration outlives it.
class StandInEngine
{
public:
    explicit StandInEngine(const std::string& store)
    {
        m_home.write("config.yaml", "workers:\n  - config:\n      file_path: " + store + '\n');
        std::filesystem::create_symlink("/bin/sh", m_home.path("iii"));
        m_process.start(QString::fromStdString(m_home.path("iii")),
                        {"-s", "--", "--config", QString::fromStdString(m_home.path("config.yaml"))});
        m_process.write("echo\n");
        if (!m_process.waitForReadyRead())
            qFatal("The stand-in for the engine did not start");
    }
    ~StandInEngine()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(StandInEngine)

    QString pid() const { return QString::number(m_process.processId()); }

private:
    Sandbox m_home;
    QProcess m_process;
};

void beat(const MemoryRig& rig, int secondsAgo)
{
    writeScope(rig.sandbox, "mem:health",
               R"("_probe":{"ts":)" + std::to_string(rig.clock.now().addSecs(-secondsAgo).toMSecsSinceEpoch()) + '}');
}

} // namespace

class MemoryInterruptionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void signsOfTheOwnerStopRepairAndUndo_data()
    {
        QTest::addColumn<int>("heartbeatAge");
        QTest::addColumn<int>("fileAge");
        QTest::addColumn<bool>("stopped");
        QTest::addColumn<std::string>("refusal");
        const auto row = [](const char* name, int heartbeatAge, int fileAge, const char* unasked, const char* stopped) {
            QTest::addRow("%s", name) << heartbeatAge << fileAge << false << std::string(unasked);
            QTest::addRow("%s, stopped", name) << heartbeatAge << fileAge << true << std::string(stopped);
        };
        row("a fresh heartbeat", 119, 3600, "lock.held", "lock.held");
        row("a recent file", 3600, 119, "lock.unknown", "");
        row("a heartbeat from the future", -3600, 3600, "lock.unknown", "");
        row("two quiet minutes", 120, 120, "", "");
    }
    void signsOfTheOwnerStopRepairAndUndo()
    {
        QFETCH(int, heartbeatAge);
        QFETCH(int, fileAge);
        QFETCH(bool, stopped);
        QFETCH(std::string, refusal);
        for (const bool undoing : {false, true}) {
            MemoryRig rig;
            if (undoing)
                COMPARE_STATUS(rig.repair(), Status::Done);
            beat(rig, heartbeatAge);
            rig.setAges(fileAge);
            rig.keepsTimes = true;
            const auto before = rig.sandbox.contents();
            const auto answer =
                rig.run(std::string(undoing ? "undo" : "repair --apply") + (stopped ? " --stopped" : ""));
            COMPARE_EXIT(answer, refusal.empty() ? 0 : 4);
            QCOMPARE(answer.list("refusals", "code").toStdString(), refusal);
            QCOMPARE(rig.sandbox.contents() == before, !refusal.empty());
        }
    }

    void onlyAnotherProgramsWriteBlocksUndo()
    {
        MemoryRig rig;
        COMPARE_EXIT(rig.run("promote " + oldWords + " --apply --accept-loss"), 1);
        rig.keepsTimes = true;
        rig.setAge(rootPath, 1);
        rig.setAge(pathOf("mem:memories"), 1);
        QCOMPARE(refusalOf(rig.undo()), "lock.unknown");
        rig.setAge(pathOf("mem:memories"), 3600);
        COMPARE_STATUS(rig.undo(), Status::Done);
    }

    void anEngineHoldsOnlyItsOwnStore()
    {
        MemoryRig rig;
        const MemoryRig other;
        const StandInEngine elsewhere(other.store.root);
        std::optional<StandInEngine> engine(rig.store.root);
        const auto before = rig.sandbox.contents();
        const auto refused = rig.run("repair --apply --stopped");
        COMPARE_EXIT(refused, 4);
        QCOMPARE(refused.list("refusals", "code"), "lock.held");
        QVERIFY(refused["message"].toString().contains(engine->pid()));
        COMPARE_EXIT(rig.run("promote " + oldWords + " --apply --accept-loss --stopped"), 4);
        QVERIFY(rig.sandbox.contents() == before);

        engine.reset();
        COMPARE_STATUS(rig.repair(), Status::Done);
        engine.emplace(rig.store.root);
        QCOMPARE(refusalOf(rig.undo({.ownerStopped = true})), "lock.held");
        QCOMPARE(rig.countFiles(oldWords), 0);
        engine.reset();
        COMPARE_STATUS(rig.undo(), Status::Done);
    }

    void anOwnerThatReturnsStopsTheSweep_data()
    {
        QTest::addColumn<QString>("sign");
        QTest::addColumn<int>("afterRemovals");
        QTest::addColumn<bool>("isFull");
        for (const auto* sign : {"engine", "heartbeat", "root", "new file", "changed file"}) {
            for (const int after : {0, 1, 5})
                QTest::addRow("%s after %d", sign, after) << sign << after << false;
            QTest::addRow("%s after 0, full disk", sign) << sign << 0 << true;
        }
        for (const auto* sign : {"engine", "heartbeat", "root"})
            QTest::addRow("%s after 1, full disk", sign) << sign << 1 << true;
    }
    void anOwnerThatReturnsStopsTheSweep()
    {
        QFETCH(QString, sign);
        QFETCH(int, afterRemovals);
        QFETCH(bool, isFull);
        MemoryRig rig;
        std::optional<StandInEngine> engine;
        bool hasReturned = false;
        const auto comeBack = [&] {
            if (sign == "engine")
                engine.emplace(rig.store.root);
            else if (sign == "heartbeat")
                beat(rig, 0);
            else if (sign == "root")
                rig.writeRoot(R"("vectors:backfill":1)");
            else
                writeScope(rig.sandbox, sign == "new file" ? "mem:lessons" : "mem:memories", R"("mem_new":{})");
        };
        const auto countRemoved = [&] { return 5 - rig.countFiles(oldWords) - rig.countFiles(oldVectors); };
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (changesDisk(request.call) && countRemoved() == afterRemovals && !std::exchange(hasReturned, true))
                comeBack();
            return isFull ? fullDisk(request, systemCall) : skipSyncs(request, systemCall);
        };
        const auto outcome = rig.repair({.purge = true, .ownerStopped = true});
        // What was deleted for want of room cannot come back.
        QCOMPARE(countRemoved(), isFull ? afterRemovals : 0);
        if (countRemoved() > 0)
            COMPARE_STATUS(outcome, Status::Partial);
        else
            QCOMPARE(refusalOf(outcome), sign == "engine" ? "lock.held" : "store.changed");
        QVERIFY(rig.history().unsettled() == nullptr);
    }

    void aRootThatWasToBeWrittenIsWatchedToo()
    {
        MemoryRig rig;
        rig.writeNewer();
        bool hasSaved = false;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (changesDisk(request.call) && !std::exchange(hasSaved, true)) {
                rig.words = "{\"previous\":\"" + oldWords + "\"}";
                rig.writeRoot();
            }
            return fullDisk(request, systemCall);
        };
        auto request = choosing("agentmemory.generation.newer=promote");
        request.purge = true;
        QCOMPARE(refusalOf(rig.repair(request)), "store.changed");
        QCOMPARE(rig.countFiles(oldWords), 3);
    }

    void anEngineThatStartsDuringAPromotionRollsItBack()
    {
        MemoryRig rig;
        rig.writeNewer();
        const auto before = rig.contents();
        std::optional<StandInEngine> engine;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (request.call == Call::Exchange && !engine)
                engine.emplace(rig.store.root);
            return skipSyncs(request, systemCall);
        };
        QCOMPARE(refusalOf(rig.repair({.selection = {.version = newWords}})), "lock.held");
        QVERIFY(rig.contents() == before);
    }
};

const Suite<MemoryInterruptionTest> memoryInterruptionSuite;

} // namespace bindery::test::memory

#include "MemoryInterruptionTest.moc"
