#include "model/codecs/sqlite/Schema.h"
#include "repair/formats/chroma/ChromaDemo.h"
#include "tests/repair/formats/chroma/ChromaRig.h"

#include <QJsonDocument>

namespace bindery::test {
namespace {

constexpr const char* bloat = "CREATE TABLE junk AS SELECT zeroblob(900000); DROP TABLE junk";
constexpr const char* drift = "DELETE FROM embedding_fulltext_search WHERE rowid = 3";
constexpr const char* startupTable =
    "CREATE TABLE acquire_write (id INTEGER PRIMARY KEY, lock_status INTEGER NOT NULL)";
constexpr const char* start = "INSERT INTO acquire_write (lock_status) VALUES (1)";

RepairLog historyOf(DatabaseRig& rig)
{
    return readHistory(rig.fileSystem, rig.store);
}

QString notesOf(DatabaseRig& rig, const std::string& line)
{
    return rig.run(line).list("notes");
}

} // namespace

class DatabaseUndoTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anEditKeepsOnlyItsRows()
    {
        ProjectRig rig;
        rig.sql("CREATE TABLE large AS SELECT zeroblob(900000)");
        project::editUnnoticed(rig.sandbox);
        const auto rows = dump(rig.database(), Layout::Included);
        COMPARE_STATUS(rig.repair(), Status::Done);
        QVERIFY(historyOf(rig).heldBytes() < 1000);
        COMPARE_STATUS(rig.undo(), Status::Done);
        QVERIFY(dump(rig.database(), Layout::Included) == rows);
    }

    void aCompactionKeepsNothingAndLeavesEarlierUndoAlone()
    {
        ChromaRig rig;
        rig.sql(drift);
        const auto rows = dump(rig.database(), Layout::Included);
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        rig.sql(bloat);
        QVERIFY(notesOf(rig, "repair @/store").contains("nothing to undo"));
        const auto compacted = rig.repairWith();
        COMPARE_STATUS(compacted, Status::Done);
        QVERIFY(compacted.freedBytes > 800'000);
        const auto record = historyOf(rig).records.back();
        QVERIFY(record.heldBytes == 0 && !record.canUndo());
        QVERIFY(record.toJson().contains(R"("version": 4)"));
        COMPARE_STATUS(rig.undo({.ownerStopped = true}), Status::Done);
        QCOMPARE(dump(rig.database(), Layout::Included), rows);
    }

    void aVersion3RecordWithAWholeBackupStillUndoes()
    {
        ProjectRig rig;
        const auto fingerprint = [&] {
            return QString::fromStdString(sqlite::fingerprintOf(*test::connect(rig.database())).hex());
        };
        const auto rows = rig.dump();
        const std::string folder = "project/.bindery/.codegraph/0001/";
        rig.sandbox.write(folder + "0.before", rig.sandbox.read(project::databasePath));
        QJsonObject step{{"action", "edit-database"}, {"path", ".codegraph/codegraph.db"}, {"before", fingerprint()}};
        rig.sql("UPDATE files SET content_hash = '' WHERE path = 'a.py'");
        step["after"] = fingerprint();
        const QJsonObject record{{"version", 3}, {"state", "applied"}, {"steps", QJsonArray{step}}};
        rig.sandbox.write(folder + "record.json", QJsonDocument(record).toJson().toStdString());
        QCOMPARE(rig.run("diff @/project --from repair:1").list("changed"), "a.py");
        COMPARE_STATUS(rig.undo(), Status::Done);
        QCOMPARE(rig.dump(), rows);
        QVERIFY(rig.sandbox.read(folder + "record.json").contains(R"("version": 3)"));
    }

    void theVersionBeforeARepairSpansLaterOnes()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        COMPARE_STATUS(rig.repair(), Status::Done);
        rig.sql("UPDATE files SET content_hash = 'x' WHERE path = 'a.py'");
        COMPARE_STATUS(rig.repair(), Status::Done);
        const auto contents = rig.sandbox.contents();
        QCOMPARE(rig.run("diff @/project --from repair:2").list("changed"), "a.py");
        QCOMPARE(rig.run("diff @/project --from repair:1").list("changed"), "a.py lib/b.py");
        QVERIFY(rig.sandbox.contents() == contents);
        QCOMPARE(rig.run("promote @/project repair:2 --item a.py --apply")["applied"], true);
        QCOMPARE(rig.query("SELECT content_hash FROM files WHERE path = 'a.py'"), "x");
        rig.sandbox.write("project/.bindery/.codegraph/0001/0.before", "rot");
        QVERIFY(rig.run("diff @/project --from repair:1")["message"].toString().contains("damaged"));
    }

    void aRestorationThatLosesItemsKeepsThemAfterTheOwnerHasRun()
    {
        ChromaRig rig;
        rig.run("checkpoint @/store");
        rig.sql("UPDATE embedding_metadata SET string_value = 'Newer words' WHERE id = 1 AND key = 'chroma:document'");
        QCOMPARE(rig.run("promote @/store checkpoint:1 --apply --stopped --accept-loss")["applied"], true);
        // Chroma applies the queued write.
        rig.sql(
            "UPDATE embedding_metadata SET string_value = 'Entry number 0' WHERE id = 1 AND key = 'chroma:document'");
        QCOMPARE(rig.run("diff @/store --from repair:1")["changed"].toArray().size(), 1);
        QVERIFY(rig.sandbox.read(".bindery/store/0001/0.before").contains("Newer words"));
    }

    void undoSurvivesAStartAndNoOtherWrite()
    {
        for (const bool storesAnything : {false, true}) {
            ChromaRig rig;
            rig.sql(std::string(startupTable) + ';' + drift);
            QVERIFY(notesOf(rig, "repair @/store").contains("Merely starting it does no harm"));
            COMPARE_STATUS(rig.repairWith(), Status::Done);
            rig.sql(start);
            if (storesAnything)
                rig.sql("UPDATE embedding_metadata SET string_value = 'other.md' WHERE key = 'source'");
            QCOMPARE(refusalOf(rig.undo({.ownerStopped = true})), storesAnything ? "undo.changed" : "");
            QCOMPARE(rig.codes(), storesAnything ? "" : "search.drift");
            QCOMPARE(rig.query("SELECT count(*) FROM acquire_write"), "1");
        }
    }

    void aStartEndsTheUndoOfAVectorFolder()
    {
        ChromaRig rig(false);
        rig.sql(startupTable);
        rig.resize("data_level0.bin", 40);
        QVERIFY(notesOf(rig, "repair @/store --choose chroma.folder.torn").contains("Its next start may"));
        COMPARE_STATUS(rig.repairWith("folder.torn"), Status::Done);
        rig.sql(start);
        const auto rows = rig.dump();
        QCOMPARE(refusalOf(rig.undo({.ownerStopped = true})), "undo.changed");
        QCOMPARE(rig.dump(), rows);
    }

    void aVacuumThatWouldRenumberRowsIsRefusedInThePreview()
    {
        ChromaRig rig(false);
        rig.sql(std::string(bloat) + "; CREATE TABLE mine (a); INSERT INTO mine (rowid, a) VALUES (5, 'five')");
        QVERIFY(rig.finding("sqlite.free-pages").refusal.contains("“mine”"));
        QVERIFY(rig.finding("chroma.queue.backlog").refusal.contains("“mine”"));
        QCOMPARE(rig.run("inspect @/store")["reclaimable"]["bytes"], 0);
        COMPARE_STATUS(rig.repairWith("queue.backlog"), Status::NothingToDo);
        rig.sql("CREATE INDEX by_a ON mine (a)");
        COMPARE_STATUS(rig.repairWith("queue.backlog"), Status::Done);
        QCOMPARE(rig.query("SELECT rowid FROM mine"), "5");
    }

    void equalIdsOfTwoCollectionsAreTwoLosses()
    {
        Plan plan;
        plan.repairs.push_back({.selected = true, .losses = {{"r0", "", "log/r0"}, {"r0", "", "notes/r0"}}});
        plan.repairs.push_back({.selected = true, .losses = {{"r0", "", "log/r0"}, {"page", ""}}});
        for (auto& repair : plan.repairs)
            repair.partial = repair.losses;
        QCOMPARE(plan.losses().size(), 3);
        QCOMPARE(plan.partial().size(), 3);

        DatabaseRig rig;
        for (const std::string folder : {"old", "new"}) {
            rig.sandbox.makeFolder(folder);
            const auto database = test::connect(rig.sandbox.path(folder + "/chroma.sqlite3"));
            chroma::StoreWriter writer(*database);
            for (const auto* name : {"log", "twin"}) {
                writer.startCollection(name, 2);
                writer.add("kept", "Old words", {1, 1});
                if (folder == "new")
                    writer.add("same", name, {2, 1});
            }
        }
        const auto answer = rig.run("promote @/new @/old");
        QCOMPARE(answer.list("lost"), "same same");
        QCOMPARE(answer.list("lostKeys"), "log/same twin/same");
    }
};

const Suite<DatabaseUndoTest> databaseUndoSuite;

} // namespace bindery::test

#include "DatabaseUndoTest.moc"
