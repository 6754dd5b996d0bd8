#include "repair/formats/codegraph/PidLock.h"
#include "tests/repair/formats/codegraph/ProjectRig.h"

#include <filesystem>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* hashes = "SELECT path FROM files WHERE content_hash = '' AND modified_at = 0 ORDER BY 1";
constexpr const char* bloat = "CREATE TABLE junk AS SELECT zeroblob(900000); DROP TABLE junk";

void leaveLog(const ProjectRig& rig)
{
    Bystander(rig.database(), "UPDATE files SET language = 'logged'").kill();
}

void copyIndex(const ProjectRig& rig, std::string_view to)
{
    rig.sandbox.write(to, rig.sandbox.read(project::databasePath));
}

} // namespace

class CodeGraphRepairTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSamplesAreRepairedAndUndone_data()
    {
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("invalidated");
        QTest::newRow("fts-drift") << "" << "";
        QTest::newRow("free-pages") << "" << "";
        QTest::newRow("killed-daemon") << "" << "";
        QTest::newRow("interrupted") << "codegraph.index.unfinished" << "";
        QTest::newRow("drifted") << "codegraph.file.stale codegraph.file.vanished" << "lib/recipes.py";
        QTest::newRow("dangling-rows") << "codegraph.file.stale codegraph.rows.without-file"
                                       << "src/main.ts; src/shelf.ts";
    }
    void theSamplesAreRepairedAndUndone()
    {
        REQUIRE_SAMPLES();
        DatabaseRig rig;
        project::copySample(rig.sandbox, QTest::currentDataTag());
        rig.store = rig.sandbox.store("project");
        rig.databasePath = project::databasePath;
        const auto rows = rig.dump();
        const auto nodes = rig.query("SELECT rowid, * FROM nodes");
        COMPARE_STATUS(rig.repair(), Status::Done);
        QTEST(problemCodes(rig.inspect()), "left");
        QTEST(rig.query(hashes), "invalidated");
        QCOMPARE(rig.query("SELECT rowid, * FROM nodes"), nodes);
        QVERIFY(fs::file_size(rig.database()) < 220'000);
        COMPARE_STATUS(rig.repair(), Status::NothingToDo);
        QCOMPARE(rig.run("undo @/project").status, 0);
        QCOMPARE(rig.dump(), rows);
    }

    void allRepairsShareOneBackupAndOneUndo()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        rig.sql(std::string(bloat)
                + "; DELETE FROM nodes WHERE name = 'three'; DELETE FROM nodes_fts WHERE name = 'one'");
        leaveLog(rig);
        rig.writeLock("writer.pid", project::deadPid);
        const auto rows = rig.dump();
        const auto preview = rig.run("repair @/project");
        QVERIFY(rig.run("inspect @/project")["reclaimable"]["bytes"].toInt() > 800'000);
        const auto answer = rig.run("repair @/project --apply --plan " + preview["plan"].toString().toStdString());
        QCOMPARE(answer.list("steps", "action"), "clear-lock replay-log edit-database");
        QCOMPARE(rig.problems(), "file.stale lib/b.py source_pending");
        QCOMPARE(rig.query("SELECT DISTINCT language FROM files"), "logged");
        QVERIFY(!rig.sandbox.exists("project/.bindery/.codegraph/0001/1.before-wal"));
        QVERIFY(rig.sandbox.read("project/.bindery/.codegraph/0001/record.json").contains(R"("version": 4)"));
        QCOMPARE(rig.run("diff @/project --from repair:1").list("changed"), "lib/b.py");
        COMPARE_STATUS(rig.undo(), Status::Done);
        QCOMPARE(rig.dump(), rows);
    }

    void everyLockIsHeldThroughout()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        rig.sql(bloat);
        const auto inode = ReadOnlyTree::open(rig.store.root)->status(".codegraph/codegraph.db")->inode;
        int looks = 0;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (request.call == Call::Rename && request.path.ends_with("record.json")) {
                const auto files = rig.indexFiles();
                looks +=
                    !othersCanRead(rig.database()) && files.endsWith("codegraph.lock rebuild.pid writer.pid") ? 1 : 100;
            }
            return memory::skipSyncs(request, systemCall);
        };
        COMPARE_STATUS(rig.repair(), Status::Done);
        COMPARE_STATUS(rig.undo(), Status::Done);
        QCOMPARE(looks, 5);
        QVERIFY(othersCanRead(rig.database()));
        QCOMPARE(rig.indexFiles(), "codegraph.db");
        QCOMPARE(ReadOnlyTree::open(rig.store.root)->status(".codegraph/codegraph.db")->inode, inode);
    }

    void anIdleConnectionStopsRepairAndUndo()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        Bystander reader(rig.database(), "SELECT * FROM files");
        QCOMPARE(refusalOf(rig.repair({.ownerStopped = true})), "lock.held");
        reader.kill();
        COMPARE_STATUS(rig.repair(), Status::Done);
        // One in this process cannot be found by looking, so only SQLite's lock tells.
        const auto unseen = test::connect(rig.database());
        unseen->execute("SELECT * FROM files");
        QCOMPARE(refusalOf(rig.undo()), "lock.held");
    }

    void losingALockStopsTheRepair_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("unlock") << "took this lock file away";
        QTest::newRow("close") << "lock on it was lost";
        QTest::newRow("replace") << "replaced or removed";
    }
    void losingALockStopsTheRepair()
    {
        QFETCH(QString, message);
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        const auto rows = rig.dump();
        copyIndex(rig, "copy.db");
        const std::string_view how = QTest::currentDataTag();
        rig.before(Call::Rename, "record.json", [&] {
            if (how == "unlock")
                rig.writeLock("codegraph.lock", "1");
            else if (how == "close")
                rig.sandbox.read(project::databasePath);
            else
                fs::rename(rig.sandbox.path("copy.db"), rig.database());
        });
        const auto outcome = rig.repair();
        COMPARE_STATUS(outcome, Status::Failed);
        QVERIFY2(outcome.message.contains(message), qPrintable(outcome.message));
        QCOMPARE(rig.dump(), rows);
        QCOMPARE(rig.sandbox.exists("project/.codegraph/codegraph.lock"), how == "unlock");
    }

    void theLockIsKeptFreshForOldReleases()
    {
        ProjectRig rig;
        FileSystem plain;
        const auto root = WritableFolder::open(plain, rig.store.root).value();
        const auto lock = codegraph::PidLock::tryTake(rig.store, root, rig.clock, std::chrono::milliseconds(1));
        QVERIFY(lock.has_value());
        QVERIFY(QTest::qWaitFor([&] {
            return root.descend(".codegraph")->status("codegraph.lock")->st_mtime == rig.clock.now().toSecsSinceEpoch();
        }));
    }

    void aLockThatCameAliveIsLeftInPlace()
    {
        ProjectRig rig;
        const Bystander owner;
        rig.writeLock("codegraph.lock", project::deadPid);
        rig.before(Call::Rename, "0.before", [&] { rig.writeLock("codegraph.lock", owner.pid()); });
        QCOMPARE(refusalOf(rig.repair()), "store.changed");
        QCOMPARE(rig.sandbox.read("project/.codegraph/codegraph.lock"), owner.pid());
    }

    void aWriteBeforeALateLockStopsTheRepair()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        leaveLog(rig);
        rig.before(Call::Rename, "record.json", [&] { Bystander(rig.database(), "UPDATE files SET size = 1").kill(); });
        QCOMPARE(refusalOf(rig.repair()), "store.changed");
        QCOMPARE(rig.query(hashes), "");
        QCOMPARE(rig.query("SELECT DISTINCT language, size FROM files"), "logged|1");
        QVERIFY(fs::file_size(rig.database() + "-wal") > 0);
    }

    void aPlanForOtherRowsIsRefused()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        const auto digest = rig.preview(rig.store).digest;
        rig.sql("UPDATE files SET content_hash = 'x' WHERE path = 'a.py'");
        QCOMPARE(refusalOf(rig.repair({.digest = digest})), "store.changed");
    }

    void undoKeepsWhatTheOwnerWroteSince()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        COMPARE_STATUS(rig.repair(), Status::Done);
        leaveLog(rig);
        const auto rows = rig.dump();
        // The log was settled on the way, so the undo may not say that nothing was changed.
        const auto outcome = rig.undo();
        COMPARE_STATUS(outcome, Status::Partial);
        QVERIFY(outcome.message.startsWith("Settled") && outcome.message.endsWith("without losing later changes."));
        QCOMPARE(refusalOf(rig.undo()), "undo.changed");
        QCOMPARE(rig.dump(), rows);
        QVERIFY(rig.sandbox.exists("project/.bindery/.codegraph/0001/0.before"));
    }

    void aDamagedBackupIsNotRestored()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        COMPARE_STATUS(rig.repair(), Status::Done);
        const auto rows = rig.dump();
        const std::string backup = "project/.bindery/.codegraph/0001/0.before";
        rig.sandbox.write(backup, replaced(rig.sandbox.read(backup), "lib/b.py", "lib/x.py"));
        QCOMPARE(refusalOf(rig.undo()), "undo.changed");
        QCOMPARE(rig.dump(), rows);
    }

    void tooLittleRoomChangesNothing()
    {
        ProjectRig rig;
        rig.sql(bloat);
        const auto contents = rig.sandbox.storeContents();
        auto room = static_cast<long>(fs::file_size(rig.database())) - 900'000;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Space ? room : memory::skipSyncs(request, systemCall);
        };
        QVERIFY(rig.repair().message.contains("Compacting it needs"));
        QVERIFY(rig.sandbox.storeContents() == contents);
        room *= 3;
        COMPARE_STATUS(rig.repair(), Status::Done);
    }

    void aTriggerInTheStoreDoesNotRun()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        rig.sql("CREATE TRIGGER trap AFTER UPDATE ON files BEGIN DELETE FROM edges; END");
        COMPARE_STATUS(rig.repair(), Status::Done);
        QCOMPARE(rig.query("SELECT count(*) FROM edges"), "4");
    }

    void onlyAKnownAndSoundIndexIsEditedUnasked_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("status");
        QTest::newRow("schema 11") << "" << 1;
        QTest::newRow("schema 4") << "UPDATE schema_versions SET version = 4 WHERE version = 11" << 1;
        QTest::newRow("schema 12") << "INSERT INTO schema_versions (version) VALUES (12)" << 1;
        QTest::newRow("schema 1") << "DELETE FROM schema_versions WHERE version > 1" << 1;
        QTest::newRow("damaged")
            << "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '(source)', '(target)') "
               "WHERE name = 'edges_by_source'"
            << 4;
    }
    void onlyAKnownAndSoundIndexIsEditedUnasked()
    {
        QFETCH(QString, script);
        QFETCH(int, status);
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        rig.sql(script.toStdString());
        QCOMPARE(rig.inspect().items.size(), 3);
        QCOMPARE(rig.run("repair @/project --apply").status, status);
        const bool isKnown = findingsOf(rig.inspect(), "codegraph.schema.unknown").empty();
        QCOMPARE(rig.query(hashes), status == 1 && isKnown ? "lib/b.py" : "");
    }

    void danglingRowsNeedTheirSources()
    {
        ProjectRig rig;
        rig.sql("DELETE FROM nodes WHERE name = 'two'");
        const auto source = rig.sandbox.read("project/a.py");
        rig.sandbox.remove("project/a.py");
        QCOMPARE(rig.finding("codegraph.rows.dangling").repair, RepairClass::Refused);
        rig.sandbox.write("project/a.py", source);
        COMPARE_STATUS(rig.repair(), Status::Done);
        QCOMPARE(rig.query(hashes), "a.py; lib/b.py");
    }

    void theSampleFailsTheGateOneWayOnly()
    {
        REQUIRE_SAMPLES();
        DatabaseRig rig;
        project::copySample(rig.sandbox, "loss-gate");
        rig.databasePath = project::databasePath;
        rig.sandbox.write("current.db", rig.sandbox.read(project::databasePath));
        QCOMPARE(rig.run("promote @/previous.db @/project --apply").list("lost"), "src/shelf.ts");
        QCOMPARE(rig.run("promote @/project @/previous.db --apply")["applied"], true);
        QCOMPARE(rig.run("diff @/project @/previous.db").status, 0);
        QCOMPARE(rig.query("SELECT count(*) FROM edges"), "28");

        rig.sandbox.write(project::databasePath, rig.sandbox.read("previous.db"));
        const auto contents = rig.sandbox.contents();
        const auto answer = rig.run("promote @/project @/current.db --apply");
        QCOMPARE(answer.status, 4);
        QCOMPARE(answer.list("lost"), "src/shelf.ts");
        QCOMPARE(answer.list("partial"), "src/garbled.ts");
        QVERIFY(rig.sandbox.contents() == contents);
        QCOMPARE(rig.run("promote @/project @/current.db --apply --accept-loss")["applied"], true);
        QCOMPARE(rig.run("diff @/project @/current.db").status, 0);
    }

    void theGateFailsExactlyWhereSymbolsAreLost_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("deleted");
        QTest::addColumn<QString>("lost");
        QTest::addColumn<QString>("partial");
        const QString empty = "DELETE FROM nodes WHERE id LIKE 'lib/b.py:%';";
        const QString refuse = "UPDATE files SET errors = '[]' WHERE path LIKE 'lib/%';";
        const QString drop = "DELETE FROM files WHERE path LIKE 'lib/%';";
        QTest::newRow("refused") << empty + refuse << "" << "lib/b.py" << "lib/c.py";
        QTest::newRow("refused, and deleted since") << empty + refuse << "lib/b.py" << "lib/b.py" << "lib/c.py";
        QTest::newRow("errors beside symbols") << refuse << "" << "" << "lib/c.py";
        QTest::newRow("fewer symbols") << "DELETE FROM nodes WHERE name = 'three'" << "" << "" << "";
        QTest::newRow("emptied without an error") << empty << "" << "" << "lib/b.py";
        QTest::newRow("lacking") << drop << "" << "lib/b.py" << "";
        QTest::newRow("lacking a deleted file") << drop << "lib/b.py" << "" << "";
        QTest::newRow("lacking, without a tree") << drop << "a.py lib/b.py lib/c.py" << "lib/b.py" << "";
    }
    void theGateFailsExactlyWhereSymbolsAreLost()
    {
        QFETCH(QString, script);
        QFETCH(QString, deleted);
        QFETCH(QString, lost);
        ProjectRig rig;
        copyIndex(rig, "project/.codegraph/next.db");
        runSql(rig.sandbox.path("project/.codegraph/next.db"), script.toStdString());
        for (const auto& path : deleted.split(' ', Qt::SkipEmptyParts))
            rig.sandbox.remove("project/" + path.toStdString());
        const memory::Answer gate{0, rig.run("diff @/project --from current --to next.db")["gate"].toObject()};
        QCOMPARE(gate.list("lost"), lost);
        QTEST(gate.list("partial"), "partial");
        const auto answer = rig.run("promote @/project next.db --apply");
        QCOMPARE(answer.list("lost"), lost);
        QCOMPARE(answer["applied"], lost.isEmpty());
    }

    void lostSymbolsAreNoticedAndRestored()
    {
        ProjectRig rig;
        QCOMPARE(rig.run("checkpoint @/project").status, 0);
        const auto source = rig.sandbox.read("project/lib/b.py");
        project::garble(rig.sandbox);
        const auto finding = rig.finding("codegraph.file.symbols-lost");
        QCOMPARE(finding.path, "lib/b.py");
        QVERIFY(finding.remedy.contains("checkpoint:1"));
        rig.sandbox.write("project/lib/b.py", source);
        QCOMPARE(rig.run("promote @/project checkpoint:1 --item lib/b.py --apply")["applied"], true);
        QCOMPARE(rig.query(hashes), "a.py");
        QCOMPARE(rig.query("SELECT name FROM nodes_fts WHERE nodes_fts MATCH 'three'"), "three");
        QCOMPARE(rig.run("promote @/project checkpoint:1 --apply").status, 0);
        QCOMPARE(rig.query("SELECT target FROM edges WHERE kind = 'calls'"), "lib/b.py:two");
    }

    void aDeletedSourceRaisesNoAlarmAfterItsSync()
    {
        ProjectRig rig;
        rig.run("checkpoint @/project");
        rig.sql("DELETE FROM files WHERE path = 'a.py'; DELETE FROM nodes WHERE file_path = 'a.py';"
                "DELETE FROM edges WHERE source LIKE '%a.py%'");
        QCOMPARE(rig.problems(), "file.symbols-lost a.py");
        rig.sandbox.remove("project/a.py");
        QCOMPARE(rig.problems(), "");
    }

    void rowsOfAnotherSchemaAreNotRestored()
    {
        ProjectRig rig;
        rig.run("checkpoint @/project");
        project::garble(rig.sandbox);
        rig.sql("ALTER TABLE nodes ADD COLUMN return_type");
        QVERIFY(rig.run("promote @/project checkpoint:1 --apply")["message"].toString().contains("another schema"));
    }
};

const Suite<CodeGraphRepairTest> codeGraphRepairSuite;

} // namespace bindery::test

#include "CodeGraphRepairTest.moc"
