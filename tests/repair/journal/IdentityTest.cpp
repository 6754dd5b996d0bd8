#include "model/versions/Checkpoints.h"
#include "repair/examine/Versions.h"
#include "tests/repair/Desk.h"
#include "tests/support/Collections.h"
#include "tests/support/Databases.h"
#include "tests/support/RagStores.h"
#include "tests/support/Wikis.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bindery::test {

/// Records, backups and checkpoints belong to one store, whatever it is later called.
class IdentityTest : public QObject
{
    Q_OBJECT

    /// Leaves "notes" with a repair whose undo brings a private page back.
    static void setPrivatePageAside(Desk& desk)
    {
        desk.writeSound("notes/a.md", "A page of the first store.");
        COMPARE_EXIT(desk.run("checkpoint @notes"), 0);
        desk.writeSound("notes/private.md", "A secret.");
        COMPARE_EXIT(desk.run("promote @notes checkpoint:1 --apply --accept-loss"), 0);
        QVERIFY(!desk.sandbox.exists("notes/private.md"));
    }

private Q_SLOTS:
    void recordsFollowTheStoreAndNotItsName_data()
    {
        QTest::addColumn<std::string>("destination");
        QTest::newRow("renamed") << std::string("old");
        QTest::newRow("moved") << std::string("far/away");
        QTest::newRow("deleted") << std::string();
    }
    void recordsFollowTheStoreAndNotItsName()
    {
        QFETCH(std::string, destination);
        Desk desk;
        setPrivatePageAside(desk);
        desk.sandbox.makeFolder("far");
        if (destination.empty())
            desk.sandbox.remove("notes");
        else
            desk.move("notes", destination);
        desk.writeBroken("notes/public.md", "A page of the second store.");
        QVERIFY(!desk.run("undo @notes")["applied"].toBool());
        QCOMPARE(desk.run("versions @notes").list("versions", "id"), "");
        COMPARE_EXIT(desk.run("repair @notes --apply"), 0);
        QCOMPARE(desk.run("checkpoint @notes")["id"], "checkpoint:1");
        QCOMPARE(desk.run("history @notes")["repairs"].toArray().size(), 1);
        COMPARE_EXIT(desk.run("undo @notes"), 0);
        COMPARE_EXIT(desk.run("purge @notes"), 0);
        QVERIFY(!desk.sandbox.exists("notes/private.md"));
        if (destination.empty())
            return;
        COMPARE_EXIT(desk.run("diff @" + destination + " --from checkpoint:1"), 0);
        QVERIFY(desk.run("undo @" + destination)["applied"].toBool());
        QVERIFY(desk.sandbox.exists(destination + "/private.md"));
    }

    void aRenamedStoreKeepsItsCheckpointsFromANamesakeWithTheSamePages()
    {
        Desk desk;
        setPrivatePageAside(desk);
        desk.move("notes", "old");
        desk.sandbox.copyIn(desk.sandbox.path("old"), "notes");
        QCOMPARE(desk.run("versions @notes").list("versions", "id"), "");
        QVERIFY(desk.run("versions @old").list("versions", "id").contains("checkpoint:1"));
    }

    void aRenamedProjectKeepsItsCheckpointsFromAnEmptyNamesake()
    {
        Desk desk;
        writePkWiki(desk.sandbox, "kb", {"a"});
        COMPARE_EXIT(desk.run("checkpoint @kb"), 0);
        desk.move("kb", "archive");
        desk.sandbox.write("kb/wiki/.index.lock", "");
        QCOMPARE(desk.run("checkpoint @kb")["id"], "checkpoint:1");
        COMPARE_EXIT(desk.run("diff @archive --from checkpoint:1"), 0);
    }

    void oneSharedNameMakesNoSuccessor()
    {
        Desk desk;
        for (const std::string name : {"README", "b", "c", "d"})
            desk.writeSound("notes/" + name + ".md", "The long enough text of " + name);
        COMPARE_EXIT(desk.run("checkpoint @notes"), 0);
        desk.sandbox.remove("notes");
        desk.writeSound("notes/README.md", "Another project altogether.");
        QCOMPARE(desk.run("versions @notes").list("versions", "id"), "");
        QCOMPARE(desk.run("forget @notes")["checkpoints"], 0);
    }

    void aStoreThatWasSeenElsewhereIsNotGoneAndTakesItsRecordsAlong()
    {
        Desk desk;
        desk.writeBroken("one/notes/a.md");
        desk.sandbox.makeFolder("two");
        for (const auto* line : {"repair @one/notes --apply", "checkpoint @one/notes", "search @one/notes text"})
            COMPARE_EXIT(desk.run(line), 0);
        desk.move("one/notes", "two/notes");
        COMPARE_EXIT(desk.run("inspect @two/notes"), 0);
        desk.sandbox.copyIn(desk.sandbox.path("two/notes"), "one/notes");
        QVERIFY(desk.text("forget @one/notes").contains("found no checkpoint"));
        QCOMPARE(desk.run("kept").list("copies", "store").count(escapedForDisplay(desk.sandbox.path("two/notes"))), 3);
        desk.writeBroken("two/notes/b.md");
        COMPARE_EXIT(desk.run("repair @two/notes --apply"), 0);
        desk.sandbox.remove("one");
        QVERIFY(desk.run("undo @two/notes --id 1")["applied"].toBool());
    }

    void aCopyOfTheParentGivesANamesakeNoRecords()
    {
        Desk desk;
        setPrivatePageAside(desk);
        desk.sandbox.remove("notes");
        desk.writeSound("notes/other.md");
        for (const std::string name : {"notes", ".bindery"})
            desk.sandbox.copyIn(desk.sandbox.path(name), "copy/" + name);
        QVERIFY(!desk.run("undo @copy/notes")["applied"].toBool());
    }

    void aFileThatWasSavedAndRenamedKeepsItsCheckpoints()
    {
        Desk desk;
        const auto store = rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)});
        desk.sandbox.write("data/index.json", store);
        COMPARE_EXIT(desk.run("checkpoint @data"), 0);
        desk.sandbox.write("data/docs.json", store);
        COMPARE_EXIT(desk.run("diff @data/docs.json --from checkpoint:1"), 2);
        desk.sandbox.remove("data/index.json");
        COMPARE_EXIT(desk.run("diff @data/docs.json --from checkpoint:1"), 0);
    }

    void aRebuildInTheSamePlaceKeepsTheCheckpoints()
    {
        Desk desk;
        for (const std::string name : {"a", "b", "c"})
            desk.writeSound("notes/" + name + ".md", "The long enough text of " + name);
        COMPARE_EXIT(desk.run("checkpoint @notes"), 0);
        desk.sandbox.remove("notes");
        desk.writeSound("notes/renamed.md", "The long enough text of a");
        QCOMPARE(desk.run("inspect @notes").list("findings", "code"), "history.vanished");
    }

    void recordsThatWereCopiedWithTheirStoreServeTheCopy()
    {
        Desk desk;
        desk.writeBroken("one/notes/a.md");
        COMPARE_EXIT(desk.run("repair @one/notes --apply"), 0);
        desk.sandbox.copyIn(desk.sandbox.path("one"), "two");
        QVERIFY(desk.run("undo @two/notes")["applied"].toBool());
        COMPARE_EXIT(desk.run("inspect @two/notes"), 1);
        COMPARE_EXIT(desk.run("inspect @one/notes"), 0);
        QVERIFY(desk.run("undo @one/notes")["applied"].toBool());
    }

    void aStoreThatWasCopiedIntoItsOwnPlaceKeepsItsRecords()
    {
        Desk desk;
        desk.writeBroken("notes/a.md");
        COMPARE_EXIT(desk.run("repair @notes --apply"), 0);
        desk.sandbox.makeFolder("new");
        desk.move("notes/a.md", "new/a.md");
        desk.move("new", "notes");
        QVERIFY(desk.run("undo @notes")["applied"].toBool());
    }

    void recordsWithoutALabelAreNotInherited()
    {
        Desk desk;
        setPrivatePageAside(desk);
        desk.sandbox.remove(".bindery/notes/store.json");
        const std::string path = ".bindery/notes/0001/record.json";
        auto record = QJsonDocument::fromJson(QByteArray::fromStdString(desk.sandbox.read(path))).object();
        record["time"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        record.remove("format");
        desk.sandbox.write(path, QJsonDocument(record).toJson().toStdString());
        QCOMPARE(desk.run("history @notes")["repairs"].toArray().size(), 1);
        desk.move("notes", "old");
        desk.sandbox.makeFolder("notes");
        // File times advance in ticks of a few milliseconds.
        QVERIFY(QTest::qWaitFor([&] {
            desk.sandbox.remove("notes");
            desk.writeSound("notes/public.md");
            return std::filesystem::last_write_time(desk.sandbox.path("notes"))
                   > std::filesystem::last_write_time(desk.sandbox.path(path)) + std::chrono::milliseconds(20);
        }));
        QCOMPARE(desk.run("history @notes")["repairs"].toArray().size(), 0);
    }

    void anotherGuessOfTheFormatPutsNoFileIntoTheWrongFolder_data()
    {
        QTest::addColumn<bool>("startsAsPk");
        QTest::newRow("pk, then Markdown") << true;
        QTest::newRow("Markdown, then pk") << false;
    }
    void anotherGuessOfTheFormatPutsNoFileIntoTheWrongFolder()
    {
        QFETCH(bool, startsAsPk);
        Desk desk;
        const Store asPk{"pk", desk.sandbox.path("kb"), "wiki"};
        const Store asNotes{"markdown", desk.sandbox.path("kb/wiki"), {}};
        const auto& first = startsAsPk ? asPk : asNotes;
        const auto& second = startsAsPk ? asNotes : asPk;
        desk.sandbox.write("kb/wiki/a.md", pkPage("a"));
        QVERIFY(takeCheckpoint(*readCurrent(first, desk.progress).value(), desk.clock.now(), desk.progress));
        desk.sandbox.write("kb/wiki/b.md", pkPage("b"));
        const auto before = desk.sandbox.storeContents();
        COMPARE_STATUS(desk.repair(first, {.selection = {.version = "checkpoint:1"}, .acceptLoss = true}),
                       Status::Done);
        COMPARE_STATUS(desk.undo(second), Status::Done);
        QVERIFY(desk.sandbox.storeContents() == before);
        desk.sandbox.remove("kb/wiki/a.md");
        COMPARE_STATUS(desk.repair(second, {.selection = {.version = "checkpoint:1", .onlyMissing = true}}),
                       Status::Done);
        QVERIFY(desk.sandbox.storeContents() == before);
    }

    void aRecordNeverLeadsOutOfWhatWasOpened()
    {
        Desk desk;
        setPrivatePageAside(desk);
        const std::string path = ".bindery/notes/0001/record.json";
        desk.sandbox.write(path, replaced(desk.sandbox.read(path), R"("content": "")", R"("content": "notes")"));
        const auto before = desk.sandbox.storeContents();
        COMPARE_EXIT(desk.run("undo @notes"), 4);
        QVERIFY(desk.sandbox.storeContents() == before);
    }

    void twoFormatsInOneFolderShareNothing()
    {
        Desk desk;
        collections::write(desk.sandbox, true);
        const auto orphan = "store/" + collections::addOrphan(desk.sandbox);
        desk.writeSound("store/README.md");
        COMPARE_EXIT(desk.run("checkpoint @store --format chroma"), 0);
        COMPARE_EXIT(desk.run("repair @store --format chroma --apply --stopped"), 0);
        QCOMPARE(desk.run("versions @store --format markdown").list("versions", "id"), "");
        QCOMPARE(desk.run("checkpoint @store --format markdown")["id"], "checkpoint:1");
        QVERIFY(!desk.run("undo @store --format markdown")["applied"].toBool());
        QCOMPARE(desk.run("purge @store --format markdown")["freedBytes"], 0);
        QCOMPARE(desk.run("forget @store --format markdown")["checkpoints"], 1);
        QVERIFY(!desk.sandbox.exists(orphan));
        COMPARE_EXIT(desk.run("diff @store --format chroma --from checkpoint:1"), 0);
        COMPARE_EXIT(desk.run("undo @store --format chroma --stopped"), 0);
        QVERIFY(desk.sandbox.exists(orphan));
        COMPARE_EXIT(desk.run("repair @store --format chroma --apply --stopped"), 0);
        desk.writeBroken("store/README.md");
        COMPARE_EXIT(desk.run("repair @store --format markdown --apply"), 0);
        COMPARE_EXIT(desk.run("kept --erase " + desk.run("kept")["copies"][0]["id"].toString().toStdString()), 0);
        QCOMPARE(desk.run("kept").list("copies", "kind"), "checkpoints");
    }

    void aRenamedFileKeepsItsUndo()
    {
        Desk desk;
        const auto marked = bom + rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)});
        desk.sandbox.write("data/index.json", marked);
        COMPARE_EXIT(desk.run("repair @data/index.json --apply"), 0);
        desk.move("data/index.json", "data/docs.json");
        COMPARE_EXIT(desk.run("undo @data/docs.json"), 0);
        QCOMPARE(desk.sandbox.read("data/docs.json"), marked);
        QVERIFY(!desk.sandbox.exists("data/index.json"));
    }

    void aFileOfAnyNameThatWasMovedAsideIsFoundForUndo()
    {
        Desk desk;
        desk.sandbox.write("data/store.dat", "");
        QVERIFY(desk.run("repair @data/store.dat --format json-rag --apply --choose json-rag.file.blank --accept-loss")
                    ["applied"]
                        .toBool());
        QVERIFY(!desk.sandbox.exists("data/store.dat"));
        COMPARE_EXIT(desk.run("undo @data/store.dat"), 0);
        QVERIFY(desk.sandbox.exists("data/store.dat"));
    }

    void forgettingFollowsARename_data()
    {
        QTest::addColumn<std::string>("named");
        QTest::newRow("by its new name") << std::string("w");
        QTest::newRow("by its old name") << std::string("v");
    }
    void forgettingFollowsARename()
    {
        QFETCH(std::string, named);
        Desk desk;
        desk.writeSound("v/a.md", "secretword");
        desk.writeSound("other/a.md");
        COMPARE_EXIT(desk.run("checkpoint @v"), 0);
        COMPARE_EXIT(desk.run("search @v secret"), 0);
        desk.move("v", "w");
        QVERIFY(desk.text("inspect @v").contains("is now “" + escapedForDisplay(desk.sandbox.path("w"))));
        QVERIFY(desk.text("forget @other").contains("found no checkpoint"));
        QVERIFY(desk.data.holds("secretword"));
        const auto answer = desk.run("forget @" + named);
        QCOMPARE(answer["checkpoints"], 1);
        QCOMPARE(answer["searchIndex"], true);
        QVERIFY(!desk.data.holds("secretword"));
    }

    void aNamesakeDoesNotInheritTheSearchIndex()
    {
        Desk desk;
        desk.writeSound("v/a.md", "secretword");
        COMPARE_EXIT(desk.run("search @v secret"), 0);
        desk.move("v", "w");
        desk.writeSound("v/b.md");
        COMPARE_EXIT(desk.run("search @v text"), 0);
        QVERIFY(!desk.data.holds("secretword"));
    }
};

const Suite<IdentityTest> identitySuite;

} // namespace bindery::test

#include "IdentityTest.moc"
