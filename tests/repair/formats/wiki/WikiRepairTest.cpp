#include "model/store/Labels.h"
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
        for (const auto& scenario : allScenarios())
            QTest::newRow(scenario.name.c_str()) << scenario;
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
            request = choosing((scenario.repairId.empty() ? scenario.code : scenario.repairId) + '=' + scenario.option);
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
        COMPARE_STATUS(rig.repair(sandbox.store("kb"), choosing("wiki.index.dead")), Status::Done);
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

    void eachEditOfAnIndexCanBeTakenAlone_data()
    {
        QTest::addColumn<Selection>("selection");
        QTest::addColumn<std::string>("lines");
        const std::string a = "- [a](a.md)\n";
        const std::string gone = "- [Gone](gone.md) - Ask Kim.\n";
        const std::string b = "- [b](b.md)\n";
        QTest::newRow("safe") << Selection() << a + gone;
        QTest::newRow("dead") << Selection{.chosen = {{"wiki.index.dead"}}} << a;
        QTest::newRow("one addition") << Selection{.skipped = {"wiki.index:index.md"},
                                                   .chosen = {{"wiki.index.unlisted"}}}
                                      << "- [a](A.md)\n" + b + gone;
        QTest::newRow("all") << Selection{.chosen = {{"wiki.index.dead"},
                                                     {"wiki.index.unlisted"},
                                                     {"wiki.index.left-out:index.md"}}}
                             << "- [_c](_c.md)\n" + a + b;
    }
    void eachEditOfAnIndexCanBeTakenAlone()
    {
        QFETCH(Selection, selection);
        QFETCH(std::string, lines);
        const Sandbox sandbox;
        Rig rig;
        const std::string head = "---\nokf_version: \"0.2\"\n---\n\n";
        writeFiles(sandbox, {{"index.md", head + "- [a](A.md)\n- [Gone](gone.md) - Ask Kim.\n"},
                             {"a.md", pkPage("a")},
                             {"b.md", pkPage("b")},
                             {"_c.md", pkPage("_c")}});
        const auto before = sandbox.storeContents();
        COMPARE_STATUS(rig.repair(sandbox.store("kb"), {selection}), Status::Done);
        QCOMPARE(sandbox.read("kb/index.md"), head + lines);
        COMPARE_STATUS(rig.undo(sandbox.store("kb")), Status::Done);
        QVERIFY(sandbox.storeContents() == before);
    }

    void aChoiceQuotesWhatGoesOrIsInvented_data()
    {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* scenario, const char* words) { QTest::newRow(scenario) << words; };
        row("a note after a link", "“* [b](/b.md) - Ask Kim first.”");
        row("a heading over an entry", "“## Start here”");
        row("doubtful by raw id", "“* [Old guide](/guide.md) - As it was.”");
        row("dead in a bundle", "“- [Gone](gone.md)”");
        row("beside its like", "Under “## Read (1)”, add “- [D](in/d.md)”");
        row("a new section", "new heading “## Tool”");
        row("tags parted by spaces", "[ruby, jekyll]");
        row("a comment after a colon", "title: \"Plan: two\" # draft");
        row("a stray line", "“# Kiln”");
        row("a fence around the page", "“```markdown”");
        row("no frontmatter", "“type: Reference”");
        row("a conflicting copy", "“Two.”");
        row("log fragment with a new line", "“* New”");
    }
    void aChoiceQuotesWhatGoesOrIsInvented()
    {
        QFETCH(QString, words);
        const auto scenarios = allScenarios();
        const auto scenario = std::ranges::find(scenarios, QTest::currentDataTag(), &Scenario::name);
        QVERIFY(scenario != scenarios.end());
        const Sandbox sandbox;
        writeFiles(sandbox, scenario->files);
        QStringList details;
        for (const auto& repair : Rig().preview(sandbox.store("kb")).repairs)
            details << (repair.repairClass == RepairClass::Choice ? repair.details : QStringList());
        QVERIFY2(details.join('\n').contains(words), qPrintable(details.join('\n')));
    }

    void aTypeIsNeverAddedOverAHiddenBlock()
    {
        const Sandbox sandbox;
        Rig rig;
        const std::string fenced = "```yaml\n---\ndescription: Fenced\n---\n```\n";
        const std::string late = "frontmatter:\n---\ntags: [late]\n---\n";
        writeFiles(
            sandbox,
            {{"index.md", "---\nokf_version: \"0.2\"\n---\n"}, {"a.md", fenced}, {"b.md", late}, {"c.md", "Text.\n"}});
        const auto outcome = rig.repair(sandbox.store("kb"), choosing("wiki.page.no-type=Note"));
        COMPARE_STATUS(outcome, Status::Done);
        QCOMPARE(outcome.plan->countOf(RepairClass::Refused), 2U);
        QCOMPARE(sandbox.read("kb/a.md"), fenced);
        QCOMPARE(sandbox.read("kb/b.md"), late);
        QCOMPARE(sandbox.read("kb/c.md"), "---\ntype: Note\n---\n\nText.\n");
    }

    void thePostsOfASiteAreNoIndexes()
    {
        const Sandbox sandbox;
        Rig rig;
        const std::string post = "---\ntype: post\n---\n\n";
        writeFiles(sandbox, {{"hugo.toml", ""},
                             {"content/posts/first.md", post},
                             {"content/posts/trip/index.md",
                              post + "- [First](/posts/first/) - why\n- [First](/posts/first/) - why\n"}});
        for (const auto* path : {"kb", "kb/content/posts", "kb/content/posts/trip/index.md"}) {
            const auto examination = rig.examine(sandbox.store(path));
            QCOMPARE(problemCodes(examination.inspection), "");
            QVERIFY(examination.offers.all.empty());
        }
    }

    void aRebuildWaitsUntilACopyIsSetAside()
    {
        const Sandbox sandbox;
        Rig rig;
        writePkWiki(sandbox, "kb", {"a"});
        const std::string text = "---\ntype: Reference\n---\n";
        writeFiles(sandbox, {{"wiki/b.md", text}, {"wiki/b.sync-conflict-20260101-120000-ABCDEFG.md", text}});
        auto request = choosing("wiki.page.sync-conflict");
        request.acceptLoss = true;
        COMPARE_STATUS(rig.repair(sandbox.store("kb"), request), Status::Done);
        COMPARE_STATUS(rig.repair(sandbox.store("kb")), Status::Done);
        QCOMPARE(sandbox.read(indexPath), pkIndex(pkLine("a") + pkLine("b")));
    }

    void anUndoLeavesARenamedCopyWhoseBackupIsGone()
    {
        const Sandbox sandbox;
        Rig rig;
        const std::string copy = "a (conflicted copy 2026-01-01 120000).md";
        writeFiles(sandbox, {{".obsidian/app.json", "{}"}, {copy, "One.\n"}, {"b.md", "Two.\n"}});
        const auto store = sandbox.store("kb");
        COMPARE_STATUS(rig.repair(store, choosing("wiki.page.sync-conflict:" + copy + "=copy")), Status::Done);
        sandbox.remove(".bindery/kb/0001/1.before");
        COMPARE_STATUS(rig.undo(store), Status::Refused);
        QCOMPARE(sandbox.read("kb/a.md"), "One.\n");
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
