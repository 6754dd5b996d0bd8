// Who has a store in SQLite, and what may be done to an index whose schema is not known.

#include "model/io/Probes.h"
#include "tests/repair/formats/chroma/ChromaRig.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

const std::string daemonFile = "project/.codegraph/daemon.pid";
constexpr const char* schema16 = "INSERT INTO schema_versions (version) VALUES (16);";

/// A process of this name, which has the file open if one is given.
Bystander running(const char* name, const std::string& path = {})
{
    return Bystander([&] {
        ::prctl(PR_SET_NAME, name);
        return std::make_shared<Descriptor>(::open(path.c_str(), O_RDONLY));
    });
}

/// Writes a lock file that is older than any process.
void writeOldLock(const ProjectRig& rig, const std::string& pid, const std::string& startedAt = "5000")
{
    rig.sandbox.write(daemonFile, "{\"pid\":" + pid + ",\"startedAt\":" + startedAt + '}');
    setModified(rig.sandbox.path(daemonFile), 5);
}

void replaceByCopy(const std::string& path)
{
    fs::copy_file(path, path + ".new");
    fs::rename(path + ".new", path);
}

} // namespace

class ProjectOwnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNumberThatAnotherProgramHasNowIsStale()
    {
        ProjectRig rig;
        const auto other = running("sleep");
        writeOldLock(rig, other.pid());
        QCOMPARE(rig.inspect().lock.state, LockState::Stale);
        QVERIFY(rig.finding("codegraph.lock.stale").message.contains("used again"));
        COMPARE_STATUS(rig.repair(), Status::Done);
        QVERIFY(!rig.sandbox.exists(daemonFile));
    }

    void aYoungerProcessThatMayBeCodeGraphNeedsTheUsersWord()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        const auto other = running("node");
        writeOldLock(rig, other.pid());
        QCOMPARE(rig.inspect().lock.state, LockState::Unknown);
        QCOMPARE(refusalOf(rig.repair()), "lock.unknown");
        QVERIFY(rig.sandbox.exists(daemonFile));
        bool wasLocked = false;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            wasLocked = wasLocked || rig.sandbox.exists("project/.codegraph/writer.pid");
            return memory::skipSyncs(request, systemCall);
        };
        COMPARE_STATUS(rig.repair({.ownerStopped = true}), Status::Done);
        QVERIFY(wasLocked);
        QCOMPARE(rig.indexFiles(), "codegraph.db");
    }

    void aLiveHolderIsNeverStale_data()
    {
        QTest::addColumn<bool>("hasDatabaseOpen");
        QTest::newRow("the clock jumped, and it has the database open") << true;
        QTest::newRow("only the file's time is old") << false;
    }
    void aLiveHolderIsNeverStale()
    {
        QFETCH(bool, hasDatabaseOpen);
        ProjectRig rig;
        const auto holder = running("editor", hasDatabaseOpen ? rig.database() : "");
        writeOldLock(rig, holder.pid(), std::to_string(hasDatabaseOpen ? 0 : QDateTime::currentMSecsSinceEpoch()));
        QCOMPARE(rig.inspect().lock.state, LockState::Held);
        QCOMPARE(rig.problems(), "");
        QCOMPARE(refusalOf(rig.repair({.ownerStopped = true})), "lock.held");
    }

    void aProcessThatNobodyCollectedIsDead()
    {
        ProjectRig rig;
        const Bystander owner;
        rig.writeLock("codegraph.lock", owner.pid());
        QCOMPARE(rig.inspect().lock.state, LockState::Held);
        const pid_t pid = std::stoi(owner.pid());
        siginfo_t ended{};
        QVERIFY(::kill(pid, SIGKILL) == 0 && ::waitid(P_PID, static_cast<id_t>(pid), &ended, WEXITED | WNOWAIT) == 0);
        QCOMPARE(rig.inspect().lock.state, LockState::Stale);
    }

    void theLockOfAnUnseenProgramIsNotCleared()
    {
        ProjectRig rig;
        Bystander(rig.database(), "UPDATE files SET language = 'logged'").kill();
        rig.writeLock("daemon.pid", project::deadPid);
        {
            // The kernel names no process for a lock of this kind, nor for one from another container.
            const Descriptor file(::open(rig.database().c_str(), O_RDONLY));
            flock shared{.l_type = F_RDLCK, .l_whence = SEEK_SET};
            QCOMPARE(::fcntl(file.get(), F_OFD_SETLK, &shared), 0);
            QCOMPARE(rig.inspect().lock.state, LockState::Held);
            QCOMPARE(refusalOf(rig.repair({.ownerStopped = true})), "lock.held");
            QVERIFY(rig.sandbox.exists(daemonFile));
        }
        COMPARE_STATUS(rig.repair(), Status::Done);
    }

    void askingForOtherLocksKeepsOurOwn()
    {
        const ProjectRig rig;
        const auto ours = test::connect(rig.database());
        ours->execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
        QVERIFY(!isLockedByAnother(rig.database()));
        QVERIFY(!othersCanRead(rig.database()));
    }

    void aClientOfAReplacedChromaStoreIsNamed()
    {
        ChromaRig rig;
        auto client = running("python", rig.database());
        QCOMPARE(rig.codes(), "");
        rig.sandbox.copyIn(rig.sandbox.path("store"), "fresh");
        fs::remove_all(rig.sandbox.path("store"));
        fs::rename(rig.sandbox.path("fresh"), rig.sandbox.path("store"));
        const auto lock = rig.inspect().lock;
        QCOMPARE(lock.state, LockState::Held);
        QVERIFY(lock.evidence.first().contains(escapedForDisplay(client.pid()))
                && lock.evidence.first().contains("deleted"));
        QCOMPARE(rig.codes(), "database.replaced");
        client.kill();
        QCOMPARE(rig.codes(), "");
    }

    void aClientOfAReplacedIndexIsNamed()
    {
        ProjectRig project;
        DatabaseRig other;
        other.databasePath = "index.db";
        other.sql("CREATE TABLE files (mtime_ns); CREATE TABLE file_contributions (refusal)");
        other.store = other.sandbox.store(other.databasePath);
        for (auto* rig : std::array<DatabaseRig*, 2>{&project, &other}) {
            const auto client = running("editor", rig->database());
            replaceByCopy(rig->database());
            QCOMPARE(rig->inspect().lock.state, LockState::Held);
            QVERIFY(rig->finding(rig->store.format + ".database.replaced")
                        .message.contains(escapedForDisplay(client.pid())));
        }
    }

    void aDeletedNamesakeIsNoClient_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::newRow("deleted in another folder") << std::string("other/chroma.sqlite3");
        QTest::newRow("only named so") << collections::databasePath + " (deleted)";
    }
    void aDeletedNamesakeIsNoClient()
    {
        QFETCH(std::string, path);
        ChromaRig rig;
        rig.sandbox.write(path, "Text");
        const auto other = running("python", rig.sandbox.path(path));
        if (path.starts_with("other"))
            replaceByCopy(rig.sandbox.path(path));
        QCOMPARE(rig.inspect().lock.state, LockState::Unknown);
    }

    void missingLookupIndexesAreANote()
    {
        ProjectRig rig;
        const auto countNotes = [&] { return findingsOf(rig.inspect(), "codegraph.lookup.missing").size(); };
        QCOMPARE(countNotes(), 0);
        rig.sql("DROP INDEX idx_nodes_name");
        QCOMPARE(rig.problems(), "");
        QVERIFY(rig.finding("codegraph.lookup.missing").message.contains("idx_nodes_name"));
        QVERIFY(rig.finding("codegraph.lookup.missing").remedy.contains("restores them"));
        rig.sql("CREATE INDEX idx_nodes_name ON nodes (name); DROP INDEX idx_edges_identity");
        QVERIFY(rig.finding("codegraph.lookup.missing").remedy.contains("codegraph index"));
        for (const auto* version : {"5", "16"}) {
            rig.sql(std::string("UPDATE schema_versions SET version = ") + version + " WHERE version > 1");
            QCOMPARE(countNotes(), 0);
        }
    }

    void locksAndLogsNeedNoSchema()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        rig.sql(std::string(schema16)
                + "DELETE FROM nodes WHERE name = 'three'; DELETE FROM nodes_fts WHERE name = 'one';"
                  "CREATE TABLE junk AS SELECT zeroblob(900000); DROP TABLE junk");
        Bystander(rig.database(), "UPDATE files SET language = 'logged'").kill();
        rig.writeLock("codegraph.lock", project::deadPid);
        const auto rows = rig.dump();
        QCOMPARE(rig.run("repair @/project --apply").list("steps", "action"), "clear-lock replay-log");
        QCOMPARE(rig.dump(), rows);
        QVERIFY(!rig.sandbox.exists("project/.codegraph/codegraph.lock"));
        for (const auto* code : {"codegraph.rows.dangling", "codegraph.search.drift", "sqlite.free-pages"})
            QCOMPARE(rig.finding(code).repair, RepairClass::Refused);
        COMPARE_STATUS(rig.repair(choosing("codegraph.file.stale-unnoticed")), Status::Done);
        QCOMPARE(rig.query("SELECT path FROM files WHERE content_hash = ''"), "lib/b.py");
    }

    void anUnknownSchemaThatWatchesItsFilesIsNotEdited()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        rig.sql(std::string(schema16) + "CREATE TRIGGER watch AFTER UPDATE ON files BEGIN SELECT 1; END");
        QCOMPARE(refusalOf(rig.repair(choosing("codegraph.file.stale-unnoticed"))), "store.read-only");
    }

    void aLockIsClearedBesideADamagedDatabase()
    {
        ProjectRig rig;
        rig.sql("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '(source)', '(target)') "
                "WHERE name = 'edges_by_source'");
        rig.writeLock("codegraph.lock", project::deadPid);
        const auto bytes = rig.sandbox.read(project::databasePath);
        COMPARE_STATUS(rig.repair(), Status::Done);
        QCOMPARE(rig.indexFiles(), "codegraph.db");
        QVERIFY(rig.sandbox.read(project::databasePath) == bytes);
    }
};

const Suite<ProjectOwnerTest> projectOwnerSuite;

} // namespace bindery::test

#include "ProjectOwnerTest.moc"
