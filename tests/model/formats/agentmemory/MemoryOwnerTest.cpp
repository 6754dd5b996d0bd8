#include "model/formats/agentmemory/Engines.h"
#include "tests/model/formats/agentmemory/Memories.h"

#include <QProcess>

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

namespace bindery::test::memory {
namespace {

using Serves = agentmemory::Engine::Serves;

const std::int64_t now = FakeClock().now().toMSecsSinceEpoch();
constexpr std::int64_t hour = 3'600'000;

void setTime(const std::string& path, std::int64_t milliseconds)
{
    const timespec time{milliseconds / 1000, milliseconds % 1000 * 1'000'000};
    QCOMPARE(::utimensat(AT_FDCWD, path.c_str(), std::array{time, time}.data(), 0), 0);
}

std::string configFor(const std::string& path)
{
    return "workers:\n  - name: iii-state\n    config:\n      adapter:\n        config:\n          file_path: " + path
           + '\n';
}

/// A shell under another name, which waits for input. It runs in the sandbox, which must outlive it.
///
/// Every test on the machine sees one that is named "iii", so only give that name to one whose configuration can be
/// read for as long as it runs.
class StandIn
{
public:
    StandIn(const Sandbox& sandbox, const std::string& name, const QStringList& arguments = {})
    {
        const auto program = sandbox.path(name);
        std::filesystem::create_symlink("/bin/sh", program);
        sandbox.write("wait.sh", "echo ready; read line\n");
        m_process.setWorkingDirectory(QString::fromStdString(sandbox.path()));
        m_process.start(QString::fromStdString(program), QStringList("wait.sh") + arguments);
        if (!m_process.waitForReadyRead())
            qFatal("The stand-in did not start");
        pid = m_process.processId();
    }

    ~StandIn() { end(); }
    Q_DISABLE_COPY_MOVE(StandIn)

    void end()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    std::int64_t pid = 0;

private:
    QProcess m_process;
};

} // namespace

class MemoryOwnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_sandbox.emplace();
        write("mem:sessions", "", now - hour);
    }

    void judgesHeartbeatAndFileTimes_data()
    {
        // All in milliseconds from now. A `quietAt` of 0 means that there is no countdown.
        QTest::addColumn<int>("heartbeat");
        QTest::addColumn<int>("written");
        QTest::addColumn<QString>("state");
        QTest::addColumn<int>("quietAt");
        constexpr int longAgo = -hour;
        QTest::newRow("long quiet") << longAgo << longAgo << "free" << 0;
        QTest::newRow("beat just under two minutes ago") << -119'999 << longAgo << "held" << 1;
        QTest::newRow("beat two minutes ago") << -120'000 << longAgo << "free" << 0;
        QTest::newRow("beat slightly ahead") << 5000 << longAgo << "held" << 125'000;
        QTest::newRow("beat far ahead") << -longAgo << longAgo << "unknown" << 0;
        QTest::newRow("written just under two minutes ago") << longAgo << -119'999 << "unknown" << 1;
        QTest::newRow("written two minutes ago") << longAgo << -120'000 << "free" << 0;
        QTest::newRow("written far ahead") << longAgo << -longAgo << "unknown" << 0;
        QTest::newRow("written after the beat") << -30'000 << -25'000 << "held" << 95'000;
    }

    void judgesHeartbeatAndFileTimes()
    {
        QFETCH(int, heartbeat);
        QFETCH(int, written);
        write("mem:health", R"("_probe":{"ts":)" + std::to_string(now + heartbeat) + '}', now + written);
        const auto report = owner();
        QTEST(idOf(report.state), "state");
        QTEST(report.quietAt ? static_cast<int>(report.quietAt->toMSecsSinceEpoch() - now) : 0, "quietAt");
        QCOMPARE(report.advice.isEmpty(), report.state == LockState::Free);
        QCOMPARE(inspect(storeIn(*m_sandbox)).lock.state, report.state);
    }

    void doesNotTakeItsOwnWriteForTheOwners()
    {
        write(rootScope, R"("data":null)", now);
        const auto hash = ContentHash::of(m_sandbox->read(pathOf(rootScope)));
        QCOMPARE(owner({{fileOf(rootScope), hash}}).state, LockState::Free);
        QCOMPARE(owner({{fileOf("mem:sessions"), hash}}).state, LockState::Unknown);
        write(rootScope, R"("vectors":null)", now);
        QCOMPARE(owner({{fileOf(rootScope), hash}}).state, LockState::Unknown);
    }

    void countsAWriteInFlight()
    {
        const auto path = pathOf("mem:audit") + ".tmp";
        m_sandbox->write(path, "");
        setTime(m_sandbox->path(path), now);
        QCOMPARE(owner().state, LockState::Unknown);
    }

    void doesNotTakeAnUnreadableHeartbeatForSilence()
    {
        const auto path = m_sandbox->path(pathOf("mem:health"));
        QCOMPARE(::mkfifo(path.c_str(), 0600), 0);
        setTime(path, now - hour);
        QCOMPARE(owner().state, LockState::Unknown);
    }

    void passesOverStalePidFiles()
    {
        // The number is above the largest that Linux gives out.
        for (const auto* text : {"4194305\n", "", "0\n", "-1\n", "soon\n", "99999999999999999999\n"}) {
            m_sandbox->write("data/iii.pid", text);
            m_sandbox->write("data/worker.pid", text);
            QVERIFY2(owner().state == LockState::Free, text);
        }
        const StandIn other(*m_sandbox, "editor");
        for (const auto* name : {"data/iii.pid", "data/worker.pid"})
            m_sandbox->write(name, std::to_string(other.pid) + '\n');
        const auto report = owner();
        QCOMPARE(report.state, LockState::Free);
        QCOMPARE(report.evidence.filter("another program (editor)").size(), 2);
    }

    void believesAPidFileOnlyIfItIsNewerThanItsProcess()
    {
        StandIn worker(*m_sandbox, "node");
        m_sandbox->write("data/worker.pid", std::to_string(worker.pid) + '\n');
        const auto live = owner();
        QCOMPARE(live.evidence.filter(QString("process %1, which is running").arg(worker.pid)).size(), 1);
        // Another test may be running an engine, and that would account for the worker.
        const bool isAlone = live.evidence.contains("No iii engine is running here.");
        QCOMPARE(live.state, isAlone ? LockState::Unknown : LockState::Free);

        setTime(m_sandbox->path("data/worker.pid"), 1000);
        const auto reused = owner();
        QCOMPARE(reused.state, LockState::Free);
        QCOMPARE(reused.evidence.filter("has taken since").size(), 1);
        worker.end();
        QCOMPARE(owner().evidence.filter("which has ended").size(), 1);
    }

    void findsAnEngineAndItsStore()
    {
        const Sandbox elsewhere;
        writeScope(elsewhere, "mem:sessions", "");
        setTime(elsewhere.path(pathOf("mem:sessions")), now - hour);
        m_sandbox->write("iii.yaml", configFor("./data/state_store.db"));
        write("mem:health", R"("_probe":{"ts":)" + std::to_string(now - hour) + '}', now);
        StandIn engine(*m_sandbox, "iii", {"--config", "iii.yaml"});
        const auto here = owner();
        const auto there = inspect(storeIn(elsewhere)).lock;
        engine.end();

        const auto pid = QString::number(engine.pid);
        QCOMPARE(here.state, LockState::Held);
        QVERIFY(here.explanation.contains(pid));
        QVERIFY(!here.advice.filter("kill " + pid).isEmpty());
        QVERIFY(!here.quietAt);
        QCOMPARE(there.state, LockState::Free);
        QCOMPARE(there.evidence.filter("Process " + pid).filter("another store").size(), 1);
        QVERIFY(owner().state != LockState::Held);
    }

    void readsAnEnginesConfiguration_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<int>("serves");
        const auto row = [](const char* name, const char* arguments, const std::string& config, Serves serves) {
            QTest::newRow(name) << arguments << QByteArray::fromStdString(config) << static_cast<int>(serves);
        };
        const auto ours = configFor(storePath);
        for (const auto* arguments : {"--config e.yaml", "--config=e.yaml", "-c e.yaml", "-c=e.yaml", "-ce.yaml"})
            row(arguments, arguments, ours, Serves::ThisStore);
        row("default name", "", ours, Serves::AnotherStore);
        row("absolute path", "-c e.yaml", configFor("SANDBOX/" + storePath), Serves::ThisStore);
        row("through a link", "-c e.yaml", configFor("link"), Serves::ThisStore);
        row("beside a stream store", "-c e.yaml", ours + "  - file_path: data/stream_store\n", Serves::ThisStore);
        row("another folder", "-c e.yaml", configFor("data"), Serves::AnotherStore);
        row("a store not yet made", "-c e.yaml", configFor("new/state_store.db"), Serves::AnotherStore);
        row("path from the environment", "-c e.yaml", configFor("${STORE}"), Serves::Unknown);
        row("no store", "-c e.yaml", "workers: []\n", Serves::Unknown);
        row("not YAML", "-c e.yaml", "a: [\n", Serves::Unknown);
        row("an alias of itself", "-c e.yaml", "a: &a [*a]\n", Serves::Unknown);
        row("no such file", "-c gone.yaml", ours, Serves::Unknown);
        row("a folder", "-c data", ours, Serves::Unknown);
    }

    void readsAnEnginesConfiguration()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, config);
        m_sandbox->write("e.yaml", replaced(config.toStdString(), "SANDBOX", m_sandbox->path()));
        m_sandbox->write("config.yaml", configFor("data"));
        std::filesystem::create_symlink(storePath, m_sandbox->path("link"));
        const StandIn standIn(*m_sandbox, "stand-in", arguments.split(' ', Qt::SkipEmptyParts));
        const auto engine = agentmemory::examineEngine(describeProcess(standIn.pid), m_sandbox->path(storePath));
        QVERIFY(engine);
        QTEST(static_cast<int>(engine->serves), "serves");
        QVERIFY(engine->evidence.contains(QString::number(standIn.pid)));
    }

    void followsAStateBlockThatWasMovedOut_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<std::string>("moreWorkers");
        QTest::addColumn<std::string>("entryFile");
        QTest::addColumn<std::string>("path");
        QTest::addColumn<int>("serves");
        const auto row = [](const char* name, const std::string& file, const std::string& moreWorkers,
                            const std::string& entryFile, const std::string& path, Serves serves) {
            QTest::newRow(name) << file << moreWorkers << entryFile << path << static_cast<int>(serves);
        };
        const std::string usual = "config/iii-state.yaml";
        const std::string stream = "  - name: iii-stream\n    config: {file_path: data/stream_store}\n";
        for (const auto* entry : {"config/iii-state.yaml", "config/state.yaml", "etc/config/iii-state.yaml",
                                  "data/configuration/iii-state.yaml"})
            row(entry, "etc/e.yaml", "", entry, storePath, Serves::ThisStore);
        row("a folder of its own", "e.yaml", "  - name: configuration\n    config: {directory: mine}\n",
            "mine/iii-state.yaml", storePath, Serves::ThisStore);
        row("beside a stream store", "e.yaml", stream, usual, storePath, Serves::ThisStore);
        row("another store", "e.yaml", "", usual, "data", Serves::AnotherStore);
        row("only a stream store", "e.yaml", stream, "unrelated.yaml", storePath, Serves::Unknown);
        row("an entry that is not YAML", "e.yaml", "", usual, "[", Serves::Unknown);
        row("generated beside the store", "data/iii-config.yaml", "", "unrelated.yaml", "", Serves::ThisStore);
        row("generated elsewhere", "iii-config.yaml", "", "unrelated.yaml", "", Serves::Unknown);
        row("beside the store, for another", "data/iii-config.yaml", "", usual, "data", Serves::AnotherStore);
    }

    void followsAStateBlockThatWasMovedOut()
    {
        QFETCH(std::string, file);
        QFETCH(std::string, moreWorkers);
        QFETCH(std::string, entryFile);
        QFETCH(std::string, path);
        m_sandbox->write(file, "workers:\n  - name: iii-state\n    # block moved out\n" + moreWorkers);
        m_sandbox->write(entryFile, "id: iii-state\nvalue:\n  adapter:\n    config:\n      file_path: " + path + '\n');
        const StandIn standIn(*m_sandbox, "stand-in", {"--config", QString::fromStdString(file)});
        const auto engine = agentmemory::examineEngine(describeProcess(standIn.pid), m_sandbox->path(storePath));
        QVERIFY(engine);
        QTEST(static_cast<int>(engine->serves), "serves");
    }

    void forgetsAProcessThatEndsWhileItIsExamined()
    {
        m_sandbox->write("config.yaml", configFor(storePath));
        const auto root = m_sandbox->path(storePath);
        StandIn standIn(*m_sandbox, "stand-in");
        const auto process = describeProcess(standIn.pid);
        QVERIFY(agentmemory::examineEngine(process, root));
        standIn.end();
        QVERIFY(!agentmemory::examineEngine(process, root));
    }

    void namesTheSupervisor_data()
    {
        using Kind = Supervisor::Kind;
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("name");
        const auto row = [](const QByteArray& groups, Kind kind, const char* name = "") {
            QTest::newRow(groups.constData()) << static_cast<int>(kind) << name;
        };
        const QByteArray user = "0::/user.slice/user-1000.slice/user@1000.service/";
        const QByteArray id = "0123456789abcdef0123";
        row("0::/", Kind::None);
        row("0::/user.slice/user-1000.slice/session-2.scope", Kind::None);
        row("0::/system.slice/agentmemory.service", Kind::SystemService, "agentmemory.service");
        row("0::/system.slice/agentmemory.service/engine", Kind::SystemService, "agentmemory.service");
        row("0::/system.slice/docker-compose-memory.service", Kind::SystemService, "docker-compose-memory.service");
        row(user + "app.slice/agentmemory.service", Kind::UserService, "agentmemory.service");
        row(user + "app.slice/app-konsole@1.service", Kind::None);
        row(user + "app.slice/gnome-terminal-server.service", Kind::None);
        row(user + "app.slice/vte-spawn-1.scope", Kind::None);
        row("0::/system.slice/docker-" + id + ".scope", Kind::Docker, "0123456789ab");
        row("2:cpu:/\n1:memory:/docker/" + id, Kind::Docker, "0123456789ab");
        row("0::/machine.slice/libpod-" + id + ".scope", Kind::Podman, "0123456789ab");
        row(user + "user.slice/libpod-" + id + ".scope/container", Kind::Podman, "0123456789ab");
    }

    void namesTheSupervisor()
    {
        const auto supervisor = supervisorInCgroups(QTest::currentDataTag() + std::string("\n"));
        QTEST(static_cast<int>(supervisor.kind), "kind");
        QTEST(escapedForDisplay(supervisor.name), "name");
    }

private:
    void write(const std::string& scope, const std::string& members, std::int64_t time) const
    {
        writeScope(*m_sandbox, scope, members);
        setTime(m_sandbox->path(pathOf(scope)), time);
    }

    LockReport owner(OwnWrites ownWrites = {}) const
    {
        Progress progress;
        const FakeClock clock;
        const auto store = storeIn(*m_sandbox);
        return formatOf(store).lookForOwner(store, {progress, clock, false, std::move(ownWrites)}).value();
    }

    std::optional<Sandbox> m_sandbox;
};

const Suite<MemoryOwnerTest> memoryOwnerSuite;

} // namespace bindery::test::memory

#include "MemoryOwnerTest.moc"
