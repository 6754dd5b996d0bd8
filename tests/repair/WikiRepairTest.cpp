#include "model/inspection/Words.h"
#include "tests/repair/Repairs.h"
#include "tests/support/WikiScenarios.h"

#include <sys/stat.h>

namespace bindery::test {

class WikiRepairTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void damage_data()
    {
        QTest::addColumn<Scenario>("scenario");
        for (const auto& group : {pkIndexScenarios(), pageScenarios(), listIndexScenarios(), fileScenarios()}) {
            for (const auto& scenario : group)
                QTest::newRow(scenario.name.c_str()) << scenario;
        }
    }
    void damage()
    {
        QFETCH(Scenario, scenario);
        const Sandbox sandbox;
        Rig rig;
        writeFiles(sandbox, scenario.files);
        const auto store = sandbox.store("kb");
        const auto before = sandbox.storeContents();

        const auto inspection = rig.examine(store).inspection;
        const auto found = findingsOf(inspection, scenario.code);
        QVERIFY2(!found.empty(), qPrintable(problemCodes(inspection)));
        QCOMPARE(idOf(found.front().repair), idOf(scenario.repairClass));
        QCOMPARE(found.front().refusal.isEmpty(), scenario.repairClass != RepairClass::Refused);

        RepairRequest request;
        if (scenario.repairClass != RepairClass::Safe) {
            COMPARE_STATUS(rig.repair(store), Status::NothingToDo);
            request = choosing(scenario.code + '=' + scenario.option);
        }
        if (scenario.losesAnItem) {
            QCOMPARE(refusalOf(rig.repair(store, request)), "loss.not-accepted");
            request.acceptLoss = true;
        }
        QVERIFY(sandbox.storeContents() == before);
        COMPARE_STATUS(rig.repair(store, request), scenario.changes.empty() ? Status::NothingToDo : Status::Done);

        auto untouched = sandbox.storeContents();
        auto expected = before;
        for (const auto& [path, content] : scenario.changes) {
            QCOMPARE(sandbox.exists("kb/" + path), content.has_value());
            QCOMPARE(sandbox.read("kb/" + path), content.value_or(""));
            untouched.erase("kb/" + path);
            expected.erase("kb/" + path);
        }
        QVERIFY(untouched == expected);
        if (scenario.changes.empty())
            return;
        for (const auto& finding : findingsOf(rig.examine(store).inspection, scenario.code))
            QVERIFY2(finding.severity == Severity::Info, qPrintable(finding.message));
        COMPARE_STATUS(rig.repair(store, request), Status::NothingToDo);
        COMPARE_STATUS(rig.undo(store), Status::Done);
        QVERIFY(sandbox.storeContents() == before);
    }

    void aChoiceForOnePageOverridesTheChoiceForItsCode()
    {
        DamagedWiki wiki;
        for (const std::string id : {"a", "c"})
            wiki.sandbox.write("kb/wiki/" + id + ".md", pkPage(id, "tags: x, y\n"));
        QCOMPARE(refusalOf(wiki.repair(choosing("wiki.page.unparseable"))), "choice.needs-option");
        const Selection selection{
            .chosen = {{"wiki.page.unparseable:wiki/c.md", "whole"}, {"wiki.page.unparseable", "split"}}};
        COMPARE_STATUS(wiki.repair({selection}), Status::Done);
        QCOMPARE(wiki.sandbox.read("kb/wiki/a.md"), pkPage("a", "tags: [x, y]\n"));
        QCOMPARE(wiki.sandbox.read("kb/wiki/c.md"), pkPage("c", "tags: [\"x, y\"]\n"));
    }

    void aLineIntoAnUnreadableFolderIsNotDead()
    {
        const Sandbox sandbox;
        Rig rig;
        const std::string kept = "---\nokf_version: \"0.2\"\n---\n\n- [A](a.md)\n- [B](sub/b.md)\n";
        writeFiles(sandbox,
                   {{"index.md", kept + "- [Gone](gone.md)\n"}, {"a.md", pkPage("a")}, {"sub/b.md", pkPage("b")}});
        const AsOrdinaryUser user(sandbox);
        QCOMPARE(::chmod(sandbox.path("kb/sub").c_str(), 0), 0);
        COMPARE_STATUS(rig.repair(sandbox.store("kb")), Status::Done);
        QCOMPARE(sandbox.read("kb/index.md"), kept);
    }

    void aRepeatedLineGoesAlthoughItsTwinMustStay()
    {
        const Sandbox sandbox;
        Rig rig;
        const std::string kept = "---\nokf_version: \"0.2\"\n---\n\n- [A](a.md)\n- [A](a.md)\nand more\n";
        writeFiles(sandbox, {{"index.md", kept + "- [A](a.md)\n"}, {"a.md", pkPage("a")}});
        COMPARE_STATUS(rig.repair(sandbox.store("kb")), Status::Done);
        QCOMPARE(sandbox.read("kb/index.md"), kept);
    }

    void noSnapshotIsAnOrphanWhileThePointerIsBroken()
    {
        const Sandbox sandbox;
        Rig rig;
        writePkWiki(sandbox, "kb", {"a"});
        const auto old = writeSnapshot(sandbox, "kb", {{"a", "Earlier.\n"}});
        writeSnapshot(sandbox, "kb", {{"a", "Text.\n"}});
        COMPARE_STATUS(rig.repair(sandbox.store("kb"), choosing("wiki.snapshot.orphan")), Status::Done);
        QVERIFY(sandbox.exists(snapshotPath("kb", old)));
        QVERIFY(sandbox.contents().at(pointerPath("kb")).starts_with(std::to_string(0600) + ':'));
    }

    void aSnapshotThatGoesLiveInMidRepairIsNotPurged()
    {
        const Sandbox sandbox;
        Rig rig;
        writePkWiki(sandbox, "kb", {"a"});
        const auto old = writeSnapshot(sandbox, "kb", {{"a", "Earlier.\n"}});
        sandbox.write(pointerPath("kb"), writeSnapshot(sandbox, "kb", {{"a", "Text.\n"}}) + "\n\n");
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (request.call == Call::Rename && request.path.ends_with("0.before"))
                sandbox.write(pointerPath("kb"), old + "\n\n");
            return systemCall();
        };
        auto request = choosing("wiki.snapshot.orphan");
        request.purge = true;
        COMPARE_STATUS(rig.repair(sandbox.store("kb"), request), Status::Failed);
        QVERIFY(sandbox.exists(snapshotPath("kb", old)));
    }
};

const Suite<WikiRepairTest> wikiRepairSuite;

} // namespace bindery::test

#include "WikiRepairTest.moc"
