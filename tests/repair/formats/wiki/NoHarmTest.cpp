#include "tests/repair/Desk.h"
#include "tests/support/Collections.h"
#include "tests/support/RagStores.h"
#include "tests/support/Wikis.h"

#include <QJsonArray>
#include <sys/stat.h>
#include <unistd.h>

namespace bindery::test {

/// Restoring, repairing and saving reports take nothing away and give nothing away.
class NoHarmTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRestoredPageIsAsPrivateAsItWas_data()
    {
        QTest::addColumn<std::string>("version");
        QTest::addColumn<std::string>("deleted");
        QTest::newRow("a checkpoint") << std::string("checkpoint:1") << std::string("v/open");
        QTest::newRow("a copy") << std::string("@copy") << std::string("v/open");
        QTest::newRow("a store that is gone") << std::string("checkpoint:1") << std::string("v");
    }
    void aRestoredPageIsAsPrivateAsItWas()
    {
        QFETCH(std::string, version);
        QFETCH(std::string, deleted);
        Desk desk;
        for (const std::string root : {"v", "copy"}) {
            for (const auto* page : {"/a.md", "/open/b.md", "/open/own.md", "/open/private/diary.md"})
                desk.writeSound(root + page, page);
            desk.setMode(root + "/open/own.md", 0600);
            desk.setMode(root + "/open/private", 0700);
            desk.setMode(root, 0750);
        }
        const auto before = desk.sandbox.storeContents();
        COMPARE_EXIT(desk.run("checkpoint @v"), 0);
        desk.sandbox.remove(deleted);
        COMPARE_EXIT(desk.run("promote @v " + version + " --missing --apply"), 0);
        QVERIFY(desk.sandbox.storeContents() == before);
    }

    void aStoreComesBackAsHiddenAsItWas_data()
    {
        QTest::addColumn<bool>("parentIsGone");
        QTest::newRow("with its folder") << true;
        QTest::newRow("into an open folder") << false;
    }
    void aStoreComesBackAsHiddenAsItWas()
    {
        QFETCH(bool, parentIsGone);
        Desk desk;
        desk.writeSound("private/notes/a.md");
        desk.setMode("", 0755);
        desk.setMode("private", 0700);
        if ((Access::through(desk.sandbox.path()).value().mode & 0001U) == 0)
            QSKIP("The folder for temporary files is closed to others");
        COMPARE_EXIT(desk.run("checkpoint @private/notes"), 0);
        desk.setMode("private", 0755);
        desk.sandbox.remove(parentIsGone ? "private" : "private/notes");
        COMPARE_EXIT(desk.run("promote @private/notes checkpoint:1 --apply"), 0);
        QCOMPARE(desk.modeOf("private") + ' ' + desk.modeOf("private/notes"), parentIsGone ? "700 755" : "755 700");
    }

    void aPageIsClosedIfItsFolderNoLongerHidesIt()
    {
        Desk desk;
        desk.writeSound("v/a.md");
        desk.writeSound("v/private/diary.md", "Dear diary.");
        desk.writeSound("v/own.md", "Mine.");
        desk.setMode("v/private", 0700);
        desk.setMode("v/own.md", 0600);
        COMPARE_EXIT(desk.run("checkpoint @v"), 0);
        desk.sandbox.remove("v/private/diary.md");
        desk.setMode("v/private", 0755);
        desk.sandbox.write("v/own.md", "");
        desk.setMode("v/own.md", 0644);
        COMPARE_EXIT(desk.run("promote @v checkpoint:1 --missing --apply"), 0);
        QCOMPARE(desk.modeOf("v/private/diary.md"), "600");
        QCOMPARE(desk.modeOf("v/own.md"), "600");
    }

    void withoutARecordOfItsModeAPageComesBackPrivate()
    {
        Desk desk;
        writePkWiki(desk.sandbox, "kb", {"a"});
        const auto snapshot = writeSnapshot(desk.sandbox, "kb", {{"a", "Text.\n"}, {"deep/b", "More.\n"}});
        QVERIFY(desk.text("promote @kb " + snapshot + " --missing --apply").contains("only the store's owner"));
        QCOMPARE(desk.modeOf("kb/wiki/deep") + ' ' + desk.modeOf("kb/wiki/deep/b.md"), "700 600");
    }

    void aNewIndexKeepsToTheUmask()
    {
        Desk desk;
        writePkWiki(desk.sandbox, "kb", {"a"});
        desk.sandbox.remove("kb/wiki/index.md");
        desk.sandbox.write("kb/wiki/.index.lock", "");
        const auto earlier = ::umask(077);
        const auto answer = desk.run("repair @kb --apply");
        ::umask(earlier);
        COMPARE_EXIT(answer, 0);
        QCOMPARE(desk.modeOf("kb/wiki/index.md"), "600");
    }

    void aPageWithAnotherHardLinkIsNotSplit()
    {
        Desk desk;
        writePkWiki(desk.sandbox, "kb", {"a", "b", "c"});
        desk.sandbox.write("kb/wiki/index.md", pkIndex(pkLine("a")));
        for (const std::string id : {"b", "c"})
            desk.sandbox.write("kb/wiki/" + id + ".md", bom + pkPage(id));
        std::filesystem::create_hard_link(desk.sandbox.path("kb/wiki/b.md"), desk.sandbox.path("other.md"));
        const auto answer = desk.run("repair @kb --apply");
        QVERIFY(answer.list("refusals", "message").contains("hard link"));
        QVERIFY(std::filesystem::equivalent(desk.sandbox.path("kb/wiki/b.md"), desk.sandbox.path("other.md")));
        QCOMPARE(desk.sandbox.read("kb/wiki/index.md"), pkIndex(pkLine("a") + pkLine("c")));
        desk.sandbox.remove("other.md");
        COMPARE_EXIT(desk.run("repair @kb --apply"), 0);
    }

    void aFileThatItsOwnerReplacesAnywayIsRepairedWithAWord()
    {
        Desk desk;
        desk.sandbox.write(rag::storePath, bom + rag::storeOf({}, {}));
        std::filesystem::create_hard_link(desk.sandbox.path(rag::storePath), desk.sandbox.path("snapshot"));
        QVERIFY(desk.text("repair @data --apply").contains("hard link"));
        QCOMPARE(desk.sandbox.read(rag::storePath), rag::storeOf({}, {}));
    }

    void whatAnotherHardLinkKeepsIsNotCalledFreed()
    {
        DamagedWiki wiki;
        QCOMPARE(wiki.examine().reclaimable().second, 7U);
        std::filesystem::create_hard_link(wiki.sandbox.path(leftoverPath), wiki.sandbox.path("snapshot"));
        QCOMPARE(wiki.examine().reclaimable().second, 0U);
        QCOMPARE(wiki.repair({.purge = true}).freedBytes, 0U);
        QVERIFY(!wiki.sandbox.exists(leftoverPath));
    }

    void aReportReplacesNoBackupAndNoStore_data()
    {
        QTest::addColumn<std::string>("line");
        for (const auto* line :
             {"inspect @data/index.json --report @data/index.backup.json",
              "inspect @data/index.json --report @data/index.old.json",
              "inspect @v --report @.bindery/v/0001/record.json", "inspect @v --report @.bindery/v/store.json",
              "inspect @v --report @data/index.json", "inspect @v --report @data/index.backup.json",
              "export @store log @v/a.md", "export @store log @other/chroma.sqlite3",
              "export @store log @.bindery/v/0001/0.before"})
            QTest::newRow(line) << std::string(line);
    }
    void aReportReplacesNoBackupAndNoStore()
    {
        QFETCH(std::string, line);
        Desk desk;
        desk.writeBroken("v/a.md");
        COMPARE_EXIT(desk.run("repair @v --apply"), 0);
        desk.sandbox.write(rag::storePath, rag::storeOf({}, {}));
        desk.sandbox.write("data/index.backup.json", "{cut");
        collections::write(desk.sandbox, true);
        desk.sandbox.copyIn(desk.sandbox.path("store"), "other");
        const auto before = desk.sandbox.contents();
        COMPARE_EXIT(desk.run(line), 2);
        QVERIFY(desk.sandbox.contents() == before);
        for (const auto* twice :
             {"inspect @data/index.json --report @data/report.json", "inspect @data --report @v/report.html"}) {
            QVERIFY(!desk.run(twice).json.contains("error"));
            QVERIFY(!desk.run(twice).json.contains("error"));
        }
    }

    void anUndoIsOfferedOnlyWhileItCanRestoreSomething()
    {
        Desk desk;
        desk.writeBroken("v/a.md");
        COMPARE_EXIT(desk.run("repair @v --apply"), 0);
        const auto repaired = desk.sandbox.read("v/a.md");
        desk.writeSound("v/a.md", "Edited since.");
        QCOMPARE(desk.run("history @v")["repairs"][0]["undoable"], false);
        desk.sandbox.write("v/a.md", repaired);
        QCOMPARE(desk.run("history @v")["repairs"][0]["undoable"], true);
    }

    void anUndoSaysThatItClearedALock()
    {
        Desk desk;
        desk.sandbox.write(rag::storePath, bom + rag::storeOf({}, {}));
        COMPARE_EXIT(desk.run("repair @data --apply"), 0);
        rag::writeLock(desk.sandbox, rag::lockPath, '1', desk.clock.now().addSecs(-3600));
        const auto undone = desk.run("undo @data");
        COMPARE_EXIT(undone, 0);
        QVERIFY(undone["message"].toString().startsWith("Cleared the lock."));
    }

    void anUndoStopsWhenTheOwnerReturns()
    {
        memory::MemoryRig rig;
        const auto before = rig.contents();
        COMPARE_STATUS(rig.repair(), Status::Done);
        const auto health = memory::pathOf("mem:health");
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (request.call == Call::Rename && request.path.ends_with(".bin") && !rig.sandbox.exists(health))
                memory::writeScope(rig.sandbox, "mem:health", "");
            return memory::skipSyncs(request, systemCall);
        };
        const auto stopped = rig.undo();
        COMPARE_STATUS(stopped, Status::Partial);
        QVERIFY(stopped.message.contains("started again"));
        QCOMPARE(rig.countFiles(memory::oldWords) + rig.countFiles(memory::oldVectors), 1);
        rig.fileSystem.hook = memory::skipSyncs;
        rig.sandbox.remove(health);
        COMPARE_STATUS(rig.undo(), Status::Done);
        QVERIFY(rig.contents() == before);
    }
};

const Suite<NoHarmTest> noHarmSuite;

} // namespace bindery::test

#include "NoHarmTest.moc"
