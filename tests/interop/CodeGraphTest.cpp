#include "repair/execute/StoreLock.h"
#include "tests/interop/Owners.h"
#include "tests/support/Projects.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"

#include <QDir>

namespace bindery::test {
namespace {

using Status = Outcome::Status;

/// A project that the real CodeGraph has indexed, with telemetry off.
struct RealProject : Rig {
    RealProject()
    {
        sandbox.write("project/a.py", "from lib.b import two\n\ndef one():\n    return two()\n");
        sandbox.write("project/lib/b.py", "def two():\n    return 2\n\ndef three():\n    return 3\n");
        sandbox.write("project/odd.py", "def odd():\n    return '\xF0\x9F\x98 \xED\xA0\x80 \xC0\xAF \xE2\x82'\n");
        setModified(sandbox.path("project/lib/b.py"), project::indexedTime);
        run("init");
        store = sandbox.store("project");
    }

    void start(QProcess& process, const QStringList& arguments, const QStringList& variables = {}) const
    {
        // The package's own launcher would stand between us and the process.
        const QDir packages(ownersFolder() + "/node_modules/@colbymchenry");
        const auto program = packages.filePath(packages.entryList({"codegraph-linux-*"}).value(0) + "/bin/codegraph");
        process.setWorkingDirectory(QString::fromStdString(sandbox.path("project")));
        process.setStandardInputFile(QProcess::nullDevice());
        startOwner(process, QStringList{program} + arguments,
                   variables + QStringList{"CODEGRAPH_TELEMETRY=0", "DO_NOT_TRACK=1", "CODEGRAPH_NO_UPDATE_CHECK=1"});
    }
    bool run(const QString& command) const
    {
        QProcess process;
        start(process, {command});
        return process.waitForFinished(120'000) && process.exitCode() == 0;
    }
    QString ask(const std::string& sql) const { return query(sandbox.path(project::databasePath), sql); }
    QString functions() const { return ask("SELECT name FROM nodes WHERE kind = 'function' ORDER BY 1"); }
    QString problems() { return problemCodes(examine(store).inspection); }

    Sandbox sandbox;
    Store store;
};

} // namespace

class CodeGraphTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (ownersFolder().isEmpty())
            QSKIP("Run tests/interop/install FOLDER, and set BINDERY_OWNERS to that folder");
    }

    void itCannotHarmTheIndexWhileWeHoldTheLocks()
    {
        RealProject real;
        QCOMPARE(real.problems(), "");
        const auto rows = dump(real.sandbox.path(project::databasePath));
        real.sandbox.write("project/a.py", "def other():\n    pass\n");
        {
            auto lock = StoreLock::take(real.store, real.environment());
            QVERIFY(lock->takeOwners(real.store, real.environment(), [](const Error&) { return false; }));
            QVERIFY(!real.run("sync"));
            QVERIFY(!real.run("index"));
            QVERIFY(lock->confirm());
        }
        QCOMPARE(dump(real.sandbox.path(project::databasePath)), rows);
        QVERIFY(real.run("sync"));
        QCOMPARE(real.functions(), "odd; other; three; two");
    }

    void weRefuseWhileItsDaemonRunsAndCleanUpAfterIt()
    {
        RealProject real;
        project::editUnnoticed(real.sandbox);
        QProcess daemon;
        real.start(daemon, {"serve", "--mcp", "--path", QString::fromStdString(real.store.root)},
                   {"CODEGRAPH_DAEMON_INTERNAL=1"});
        QVERIFY(QTest::qWaitFor(
            [&] {
                return real.sandbox.exists("project/.codegraph/codegraph.db-shm")
                       && real.sandbox.exists("project/.codegraph/daemon.sock");
            },
            60'000));
        QCOMPARE(real.examine(real.store).inspection.lock.state, LockState::Held);
        // A clock that has jumped ahead makes the files seem older than the daemon.
        for (const std::string name : {"daemon.pid", "writer.pid"}) {
            const auto path = "project/.codegraph/" + name;
            real.sandbox.write(path, replaced(real.sandbox.read(path), "startedAt", "begunAt"));
            setModified(real.sandbox.path(path), 5);
        }
        QVERIFY(!real.problems().contains("codegraph.lock."));
        const auto refused = real.repair(real.store, {.ownerStopped = true});
        QCOMPARE(refused.refusals.at(0).code(), "lock.held");
        daemon.kill();
        QVERIFY(daemon.waitForFinished());
        QVERIFY(QTest::qWaitFor([&] { return real.examine(real.store).inspection.lock.state == LockState::Stale; }));
        QCOMPARE(real.repair(real.store).status, Status::Done);
        QVERIFY(real.run("sync"));
        QCOMPARE(real.problems(), "");
    }

    void afterOurRepairItsSyncSeesAnEditThatKeptSizeAndTime()
    {
        RealProject real;
        project::editUnnoticed(real.sandbox);
        QVERIFY(real.run("sync"));
        QCOMPARE(real.functions(), "odd; one; three; two");
        QCOMPARE(real.problems(), "codegraph.file.stale-unnoticed");
        QCOMPARE(real.repair(real.store).status, Status::Done);
        QVERIFY(real.run("sync"));
        QCOMPARE(real.functions(), "odd; one; owt; three");
        QCOMPARE(real.problems(), "");
    }

    void itRestoresTheLookupIndexesThatWeSayItDoes()
    {
        RealProject real;
        const auto notes = [&] { return findingsOf(real.examine(real.store).inspection, "codegraph.lookup.missing"); };
        QVERIFY(notes().empty());
        const auto names = real.ask("SELECT name FROM sqlite_schema WHERE name LIKE 'idx%'").split("; ");
        for (const auto& name : names)
            runSql(real.sandbox.path(project::databasePath), "DROP INDEX " + name.toStdString());
        const auto before = notes().at(0);
        QCOMPARE(before.count, static_cast<std::size_t>(names.size()));
        QVERIFY(real.run("sync"));
        QCOMPARE(notes().at(0).count, 2U);
        QCOMPARE(notes().at(0).remedy, before.remedy);
        QVERIFY(real.run("index"));
        QVERIFY(notes().empty());
    }

    void itSyncsAgainOnceAReusedNumberIsCleared()
    {
        RealProject real;
        const Bystander other;
        real.sandbox.write("project/.codegraph/codegraph.lock", other.pid());
        setModified(real.sandbox.path("project/.codegraph/codegraph.lock"), 5);
        real.sandbox.write("project/a.py", "def other():\n    pass\n");
        QVERIFY(!real.run("sync"));
        QCOMPARE(real.repair(real.store).status, Status::Done);
        QVERIFY(real.run("sync"));
        QCOMPARE(real.functions(), "odd; other; three; two");
    }

    void symbolsThatShareAnIdRaiseNoAlarm()
    {
        RealProject real;
        for (const auto* name : {"first", "second"}) {
            real.sandbox.write(
                "project/a.vue",
                replaced("<script>\nexport function NAME() {}\n</script>\n<script setup>\nconst x = 1\n</script>\n",
                         "NAME", name));
            QVERIFY(real.run("sync"));
            QCOMPARE(findingsOf(real.examine(real.store).inspection, "codegraph.rows.miscounted").size(), 1);
            QCOMPARE(real.problems(), "");
        }
    }

    void itCompletesWhatWeMendedAndRestored()
    {
        RealProject real;
        const auto* edges = "SELECT source, target, kind FROM edges ORDER BY 1, 2, 3";
        const auto whole = real.ask(edges);
        real.sandbox.write("before.db", real.sandbox.read(project::databasePath));
        runSql(real.sandbox.path(project::databasePath), "DELETE FROM nodes WHERE name = 'two'");
        QCOMPARE(real.repair(real.store).status, Status::Done);
        QVERIFY(real.run("sync"));
        QCOMPARE(real.ask(edges), whole);

        const auto source = real.sandbox.read("project/lib/b.py");
        real.sandbox.write("project/lib/b.py", "((((");
        QVERIFY(real.run("sync"));
        real.sandbox.write("project/lib/b.py", source);
        QCOMPARE(real.repair(real.store, {{.version = real.sandbox.path("before.db"), .items = {"lib/b.py"}}}).status,
                 Status::Done);
        QCOMPARE(real.functions(), "odd; one; three; two");
        QVERIFY(real.run("sync"));
        QCOMPARE(real.ask(edges), whole);
        QCOMPARE(real.problems(), "");
    }
};

const Suite<CodeGraphTest> codeGraphSuite;

} // namespace bindery::test

#include "CodeGraphTest.moc"
