#include "model/codecs/sqlite/Database.h"
#include "tests/repair/HistoryRig.h"

namespace bindery::test {
namespace {

const std::string restore = "promote checkpoint:1 --apply --stopped";
const std::string pageA = "kb/wiki/mem_a.md";

} // namespace

class RestoreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWholeVersionPassesTheGateAndIsUndone_data() { addEveryFormat(); }
    void aWholeVersionPassesTheGateAndIsUndone()
    {
        QFETCH(QString, format);
        HistoryRig rig(format);
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("Ac");
        const auto before = rig.sandbox.storeContents();
        const auto refused = rig.run(restore);
        COMPARE_EXIT(refused, 4);
        auto lost = refused.list("lost").split(' ');
        lost.sort();
        QCOMPARE(lost.join(' '), "mem_a mem_c");
        QCOMPARE(rig.sandbox.storeContents(), before);
        QVERIFY(rig.run(restore + " --accept-loss")["applied"].toBool());
        QCOMPARE(rig.since("checkpoint:1"), "");
        QCOMPARE(rig.since("repair:1"), "removed mem_c; changed mem_a; added mem_b");
        COMPARE_EXIT(rig.run("undo --stopped"), 0);
        QCOMPARE(rig.sandbox.storeContents(), before);
    }

    void whatIsMissingComesBackWithoutALoss_data() { addEveryFormat(); }
    void whatIsMissingComesBackWithoutALoss()
    {
        QFETCH(QString, format);
        HistoryRig rig(format);
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("Ac");
        const auto before = rig.sandbox.storeContents();
        QVERIFY(rig.run(restore + " --missing")["applied"].toBool());
        QCOMPARE(rig.since("checkpoint:1"), "changed mem_a; added mem_c");
        COMPARE_EXIT(rig.run("undo --stopped"), 0);
        QCOMPARE(rig.sandbox.storeContents(), before);
    }

    void oneItemPassesTheGateAndIsUndone_data() { addEveryFormat(); }
    void oneItemPassesTheGateAndIsUndone()
    {
        QFETCH(QString, format);
        HistoryRig rig(format);
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("AB");
        const auto before = rig.sandbox.storeContents();
        QCOMPARE(rig.run(restore + " --item mem_a").list("refusals", "code"), "loss.not-accepted");
        QVERIFY(rig.run(restore + " --item mem_a --accept-loss")["applied"].toBool());
        QCOMPARE(rig.since("checkpoint:1"), "changed mem_b");
        COMPARE_EXIT(rig.run("undo --stopped"), 0);
        QCOMPARE(rig.sandbox.storeContents(), before);
    }

    void newerFrontmatterIsALoss()
    {
        HistoryRig rig;
        rig.sandbox.write(pageA, pkPage("mem_a", "tags: [old]\n"));
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.sandbox.write(pageA, pkPage("mem_a", "tags: [old]\ndescription: Written since\n"));
        const auto refused = rig.run(restore);
        COMPARE_EXIT(refused, 4);
        QCOMPARE(refused.list("lost"), "mem_a");
        rig.sandbox.write(pageA, pkPage("mem_a"));
        QVERIFY(rig.run(restore)["applied"].toBool());
    }

    void aCutPageComesBackFromASnapshot()
    {
        HistoryRig rig;
        const auto snapshot = writeSnapshot(rig.sandbox, "kb", {{"mem_a", "kiln a\n"}, {"mem_b", "older\n"}});
        rig.sandbox.write(pageA, cutPkPage("mem_a"));
        QVERIFY(rig.run("promote " + snapshot + " --apply --accept-loss")["applied"].toBool());
        QVERIFY(rig.findings("wiki.page.unparseable").empty());
        QCOMPARE(rig.since(snapshot), "changed mem_b");
    }

    void aLostFolderComesBackWithAPageThatNeverParsed()
    {
        HistoryRig rig;
        rig.sandbox.write("kb/wiki/deep/er/c.md", pkPage("c"));
        rig.sandbox.write("kb/wiki/deep/d.md", cutPkPage("d"));
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        const auto before = rig.sandbox.storeContents();
        rig.sandbox.remove("kb/wiki/deep");
        COMPARE_EXIT(rig.run(restore + " --missing"), 1);
        QCOMPARE(rig.sandbox.storeContents(), before);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(!rig.sandbox.exists("kb/wiki/deep/er/c.md"));
    }

    void anUnlistableFolderDoesNotMakeEveryPageMissing()
    {
        HistoryRig rig;
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("AB");
        rig.sandbox.makeFolder("kb/wiki/closed");
        std::filesystem::permissions(rig.sandbox.path("kb/wiki/closed"), std::filesystem::perms::none);
        {
            // This only hands the history over.
            const AsOrdinaryUser user(rig.data);
        }
        const AsOrdinaryUser user(rig.sandbox);
        QVERIFY(rig.run("promote checkpoint:1 --missing").list("refusals", "message").contains("which pages"));
    }

    void aVersionCannotWriteOutsideThePages()
    {
        HistoryRig rig;
        for (const auto* id : {"../../outside", ".git/hook"}) {
            const auto snapshot = writeSnapshot(rig.sandbox, "kb", {{id, "Text.\n"}});
            const auto before = rig.sandbox.storeContents();
            COMPARE_EXIT(rig.run("promote " + snapshot + " --apply --accept-loss"), 4);
            QCOMPARE(rig.sandbox.storeContents(), before);
        }
    }

    void aDamagedCopyRestoresNothing()
    {
        HistoryRig rig;
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("c");
        Database::open(rig.data.path(OwnData::history), false).value()->execute("UPDATE blobs SET content = x'00'");
        const auto before = rig.sandbox.storeContents();
        COMPARE_EXIT(rig.run(restore + " --accept-loss"), 4);
        QCOMPARE(rig.sandbox.storeContents(), before);
        QCOMPARE(rig.findings("history.vanished").size(), 1U);
    }

    void aCorruptJsonStoreIsReplacedOnlyAsAWhole()
    {
        HistoryRig rig("json-rag");
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        const auto sound = rig.sandbox.read(rag::storePath);
        for (const auto& corrupt : {sound.substr(0, 30), sound + "garbage"}) {
            rig.sandbox.write(rag::storePath, corrupt);
            QVERIFY(!rig.run(restore + " --missing --accept-loss")["applied"].toBool());
            COMPARE_EXIT(rig.run(restore + " --accept-loss"), 0);
            QCOMPARE(rig.sandbox.read(rag::storePath), sound);
        }
    }

    void aVersionThatIsPartlyUnreadableIsNotPromoted()
    {
        HistoryRig rig("agentmemory");
        rig.sandbox.write("other/state_store.db/" + memory::fileOf("mem:memories"), "{");
        const auto refused = rig.run("promote @/other/state_store.db --apply --accept-loss --stopped");
        COMPARE_EXIT(refused, 4);
        QCOMPARE(refused.list("refusals", "code"), "repair.refused");
    }

    void aStaleDigestIsRefused()
    {
        HistoryRig rig;
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("a");
        const auto seen =
            restore + " --missing --plan " + rig.run("promote checkpoint:1 --missing")["plan"].toString().toStdString();
        rig.write("");
        QCOMPARE(rig.run(seen).list("refusals", "code"), "store.changed");
        rig.write("a");
        QVERIFY(rig.run(seen)["applied"].toBool());
    }
};

const Suite<RestoreTest> restoreSuite;

} // namespace bindery::test

#include "RestoreTest.moc"
