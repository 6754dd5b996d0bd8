#include "tests/repair/HistoryRig.h"
#include "tests/support/Commits.h"

namespace bindery::test {
class VersionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void commitsThatChangedTheStoreAreVersions_data() { addEveryFormat(); }
    void commitsThatChangedTheStoreAreVersions()
    {
        QFETCH(QString, format);
        HistoryRig rig(format);
        QCOMPARE(rig.run("diff --from git:HEAD")["error"]["code"], "version.unknown");
        QVERIFY(commitAll(rig.sandbox, "First"));
        rig.sandbox.write("unrelated.txt", "x");
        QVERIFY(commitAll(rig.sandbox, "Elsewhere"));
        rig.write("Ab");
        QVERIFY(commitAll(rig.sandbox, "Second"));
        rig.write("A");
        const auto listed = rig.run("versions");
        QCOMPARE(listed.list("versions", "label").remove(QRegularExpression("[0-9a-f]{7} ")).trimmed(),
                 "Commit “Second” by Test Commit “First” by Test");
        const QJsonValue first = listed["versions"].toArray().last();
        QVERIFY(first["bytes"].toInt() > 0);
        QCOMPARE(rig.since(first["id"].toString().toStdString()), "removed mem_b; changed mem_a");
        QCOMPARE(rig.since("git:HEAD~2 --to git:HEAD"), "changed mem_a");
        QVERIFY(rig.run("promote git:HEAD --apply --stopped")["applied"].toBool());
        QCOMPARE(rig.since("git:HEAD"), "");
    }

    void aSnapshotIsAVersion()
    {
        HistoryRig rig;
        const auto snapshot = writeSnapshot(rig.sandbox, "kb", {{"mem_a", "kiln a\n"}, {"gone", "Text.\n"}});
        QCOMPARE(rig.run("versions").list("versions", "id").toStdString(), snapshot);
        for (const auto& name : {snapshot, snapshot.substr(0, 8), "@/" + snapshotPath("kb", snapshot)})
            QCOMPARE(rig.since(name), "removed gone; added mem_b");
        rig.sandbox.write(snapshotPath("kb", snapshot), "{");
        COMPARE_EXIT(rig.run("diff --from " + snapshot), 3);
    }

    void temporaryFilesBackupsAndPathsAreVersions()
    {
        HistoryRig rig("json-rag");
        const auto older = rig.sandbox.read(rag::storePath);
        for (const auto* path : {"data/index.json.tmp", "data/index.json.bak", "other/index.json"})
            rig.sandbox.write(path, older);
        rig.write("a");
        for (const auto* name : {"index.json.tmp", "index.json.bak", "@/other/index.json"})
            QCOMPARE(rig.since(name), "removed mem_b");
        QCOMPARE(rig.since("current --to index.json.bak"), "added mem_b");
    }

    void theStateBeforeARepairLastsUntilItsPurge()
    {
        HistoryRig rig;
        rig.sandbox.write("kb/wiki/mem_b.md", bom + rig.sandbox.read("kb/wiki/mem_b.md"));
        COMPARE_EXIT(rig.run("repair --apply"), 0);
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        QCOMPARE(rig.run("versions").list("versions", "id"), "checkpoint:1 repair:1");
        QCOMPARE(rig.since("checkpoint:1 --to repair:1"), "broken mem_b");
        COMPARE_EXIT(rig.run("purge"), 0);
        QCOMPARE(rig.run("versions").list("versions", "id"), "checkpoint:1");
        COMPARE_EXIT(rig.run("diff --from repair:1"), 2);
    }

    void vanishedItemsRaiseAWarning_data() { addEveryFormat(); }
    void vanishedItemsRaiseAWarning()
    {
        QFETCH(QString, format);
        HistoryRig rig(format);
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("Abc");
        QVERIFY(rig.findings("history.vanished").empty());
        rig.write("");
        const auto findings = rig.findings("history.vanished");
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].severity, Severity::Warning);
        QCOMPARE(findings[0].count, 2U);
        QCOMPARE(findings[0].subject, "checkpoint:1");
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        QVERIFY(rig.findings("history.vanished").empty());
    }

    void aWipedStoreIsKnownByItsCheckpoints_data() { addEveryFormat(); }
    void aWipedStoreIsKnownByItsCheckpoints()
    {
        QFETCH(QString, format);
        HistoryRig rig(format);
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.write("");
        const auto answer = rig.runWords({"inspect", rig.path(), "--json"});
        QCOMPARE(answer["format"], format);
        QVERIFY(answer.list("findings", "code").contains("history.vanished"));
        QVERIFY(rig.run("promote checkpoint:1 --missing --apply --stopped")["applied"].toBool());
        QCOMPARE(rig.since("checkpoint:1"), "");
        rig.write("");
        COMPARE_EXIT(rig.run("forget"), 0);
        QVERIFY(!rig.runWords({"inspect", rig.path(), "--json"}).list("findings", "code").contains("history."));
    }

    void aMovedOrBrokenPageHasNotVanished()
    {
        HistoryRig rig;
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        std::filesystem::rename(rig.sandbox.path("kb/wiki/mem_a.md"), rig.sandbox.path("kb/wiki/moved.md"));
        rig.sandbox.write("kb/wiki/mem_b.md", cutPkPage("mem_b"));
        QVERIFY(rig.findings("history.vanished").empty());
        const auto diff = rig.run("diff --from checkpoint:1");
        QCOMPARE(diff.list("renamed") + ' ' + diff.list("broken"), "mem_a mem_b");
        QCOMPARE(diff.list("changed"), "mem_b mem_a");
    }

    void whatCannotBeReadHasNotVanished()
    {
        HistoryRig rig("agentmemory");
        COMPARE_EXIT(rig.run("checkpoint"), 0);
        rig.sandbox.write(memory::pathOf("mem:memories"), "{");
        QVERIFY(rig.findings("history.vanished").empty());
        COMPARE_EXIT(rig.run("diff --from checkpoint:1"), 3);
        QCOMPARE(rig.run("checkpoint")["error"]["code"], "checkpoint.not-taken");
        QCOMPARE(rig.run("search kiln")["complete"], false);
    }

    void aDamagedHistoryBlocksNothingElse()
    {
        HistoryRig rig;
        const std::string garbage(5000, 'x');
        rig.data.write(OwnData::history, garbage);
        COMPARE_EXIT(rig.run("inspect"), 0);
        QCOMPARE(rig.findings("history.unreadable").size(), 1U);
        QVERIFY(rig.run("versions")["problem"].isString());
        COMPARE_EXIT(rig.run("search kiln"), 0);
        for (const auto* command : {"checkpoint", "diff --from checkpoint:1", "forget"})
            COMPARE_EXIT(rig.run(command), 3);
        rig.sandbox.write(indexPath, pkIndex(pkLine("mem_a")));
        const auto damaged = rig.sandbox.storeContents();
        COMPARE_EXIT(rig.run("repair --apply"), 0);
        COMPARE_EXIT(rig.run("undo"), 0);
        QCOMPARE(rig.sandbox.storeContents(), damaged);
        QCOMPARE(rig.data.read(OwnData::history), garbage);
    }

    void lookingChangesNothing_data() { addEveryFormat(); }
    void lookingChangesNothing()
    {
        QFETCH(QString, format);
        HistoryRig rig(format);
        QVERIFY(commitAll(rig.sandbox, "First"));
        rig.write("A");
        const auto before = rig.sandbox.contents();
        for (const auto* command : {"checkpoint", "versions", "diff --from checkpoint:1", "search edited", "forget"})
            COMPARE_EXIT(rig.run(command), 0);
        COMPARE_EXIT(rig.run("diff --from git:HEAD"), 1);
        QVERIFY(!rig.run("promote git:HEAD")["steps"].toArray().isEmpty());
        QCOMPARE(rig.sandbox.contents(), before);
    }

    void badUsageIsStatusTwo()
    {
        HistoryRig rig;
        for (const auto* version : {"nothing", "checkpoint:7", "checkpoint:x", "repair:1", "git:"}) {
            const auto answer = rig.run(std::string("diff --from ") + version);
            COMPARE_EXIT(answer, 2);
            QCOMPARE(answer["error"]["code"], "version.unknown");
            COMPARE_EXIT(rig.run(std::string("promote --apply ") + version), 2);
        }
        for (const auto* line : {"diff", "diff --to current", "search", "search a b", "inspect --no-text"})
            QCOMPARE(rig.run(line)["error"]["code"], "usage");
        const auto mixed = rig.runWords({"diff", rig.path(), rag::fixturePath("healthy/index.json"), "--json"});
        COMPARE_EXIT(mixed, 2);
        QCOMPARE(mixed["error"]["code"], "version.incomparable");
    }

    void twoPathsGiveTheStableMembers()
    {
        HistoryRig rig("json-rag");
        rig.sandbox.copyIn(rig.store.root, "new");
        COMPARE_EXIT(rig.run("diff @/new/index.json"), 0);
        rig.write("Ac");
        const auto answer = rig.run("diff @/new/index.json");
        COMPARE_EXIT(answer, 1);
        QCOMPARE(answer["schema"], 1);
        QCOMPARE(answer.list("added") + answer.list("removed") + answer.list("changed"), "mem_bmem_cmem_a");
        QCOMPARE(answer["changes"][1]["removedLines"][0], "edited");
    }

    void aReportReplacesNeitherSide()
    {
        HistoryRig rig("json-rag");
        rig.sandbox.copyIn(rig.store.root, "new");
        const auto before = rig.sandbox.contents();
        COMPARE_EXIT(rig.run("diff @/new/index.json --report @/data/index.json"), 2);
        COMPARE_EXIT(rig.run("diff @/new/index.json --report @/new/index.json"), 2);
        QCOMPARE(rig.sandbox.contents(), before);
        COMPARE_EXIT(rig.run("diff @/new/index.json --report @/diff.json"), 0);
        COMPARE_EXIT(rig.run("inspect --report @/inspection.csv --no-text"), 0);
        QVERIFY(rig.sandbox.exists("diff.json") && rig.sandbox.exists("inspection.csv"));
    }

    void aDeletedStoreCanStillBeForgotten()
    {
        for (const auto* command : {"checkpoint", "search kiln"}) {
            HistoryRig rig;
            COMPARE_EXIT(rig.run(command), 0);
            QVERIFY(rig.data.holds("kiln"));
            rig.sandbox.remove("kb");
            COMPARE_EXIT(rig.run("forget"), 0);
            QVERIFY(!rig.data.holds("kiln"));
            COMPARE_EXIT(rig.run("forget"), 2);
        }
    }
};

const Suite<VersionsTest> versionsSuite;

} // namespace bindery::test

#include "VersionsTest.moc"
#include <QRegularExpression>
