#include "repair/execute/UndoForecast.h"
#include "tests/repair/StoreDesk.h"
#include "tests/support/Commits.h"

namespace bindery::test {
namespace {

const std::string tides = "# Spring tide\n\nThe sea rises highest when the sun and the moon pull in one line.\n\n"
                          "# Neap tide\n\nIt rises least a week later, when they pull at right angles.\n";

/// A vault in which two pages link to a third, and one shows an image.
struct Vault : StoreDesk {
    Vault()
    {
        sandbox.write("kb/.obsidian/app.json", "{}");
        sandbox.write("kb/Tides.md", tides);
        sandbox.write("kb/a.md", "See [[Tides]] and ![[chart.png]].\n\n    [[Tides]]\n");
        sandbox.write("kb/sub/b.md", "[x](../Tides.md#Neap%20tide) [[Tides#Neap tide|y]]\n");
        sandbox.write("kb/pics/chart.png", std::string("\x89PNG\0chart", 10));
        store = sandbox.store("kb");
    }

    /// By the means that the current row names.
    void record()
    {
        if (qstrcmp(QTest::currentDataTag(), "checkpoint") == 0)
            QCOMPARE(run("checkpoint @kb").status, 0);
        else
            QVERIFY(commitAll(sandbox, "Work"));
    }

    QString changesSince(const std::string& version)
    {
        QStringList all;
        for (const QJsonValue change : run("diff @kb --from " + version)["changes"].toArray())
            all << change["kind"].toString() + ' ' + change["id"].toString();
        return all.join("; ");
    }

    Outcome save(const std::string& key, const std::string& before, const std::string& after)
    {
        return repair(
            store, {.selection = {.edit = Selection::Edit{key, ContentHash::of(before), after}}, .acceptLoss = true});
    }
};

void addBothPasts()
{
    QTest::addColumn<std::string>("version");
    QTest::newRow("checkpoint") << std::string("checkpoint:1");
    QTest::newRow("git") << std::string("git:HEAD");
}

} // namespace

class NotesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRenameIsProvenByThePast_data() { addBothPasts(); }
    void aRenameIsProvenByThePast()
    {
        Vault vault;
        vault.record();
        vault.move("kb/Tides.md", "kb/sub/Ebb and flow.md");
        const auto before = vault.sandbox.storeContents();
        QCOMPARE(vault.examine(vault.store).offers.all.size(), 1U);
        QCOMPARE(vault.run("repair @kb --apply")["applied"].toBool(), false);
        QCOMPARE(vault.run("repair @kb --apply --choose wiki.link.broken").status, 0);
        QCOMPARE(vault.sandbox.read("kb/a.md"), "See [[Ebb and flow]] and ![[chart.png]].\n\n    [[Tides]]\n");
        QCOMPARE(vault.sandbox.read("kb/sub/b.md"),
                 "[x](Ebb%20and%20flow.md#Neap%20tide) [[Ebb and flow#Neap tide|y]]\n");
        QCOMPARE(vault.run("undo @kb").status, 0);
        QVERIFY(vault.sandbox.storeContents() == before);
    }

    void renamesAreFollowedThroughCommits()
    {
        Vault vault;
        vault.record();
        for (const auto& [from, to] : {std::pair("kb/Tides.md", "kb/Ebb.md"), std::pair("kb/Ebb.md", "kb/Flow.md")}) {
            vault.move(from, to);
            vault.record();
        }
        QCOMPARE(vault.run("repair @kb --apply --choose wiki.link.broken").status, 0);
        QVERIFY(vault.sandbox.read("kb/a.md").starts_with("See [[Flow]]"));
    }

    void aRenamedPageWhoseLinksWereMendedHasNotVanished()
    {
        Vault vault;
        vault.sandbox.write("kb/Moon.md", tides + tides + "See [[Sun]].\n");
        vault.sandbox.write("kb/Sun.md", "It shines on the [[Moon]].\n");
        vault.run("checkpoint @kb");
        vault.move("kb/Moon.md", "kb/Luna.md");
        vault.move("kb/Sun.md", "kb/Sol.md");
        vault.apply("repair", "--choose wiki.link.broken:Sun");
        QVERIFY(vault.sandbox.read("kb/Luna.md").contains("[[Sol]]"));
        QCOMPARE(vault.problems(), "");
        vault.sandbox.write("kb/Luna.md", tides + tides + "Another day.\n");
        QCOMPARE(vault.problems(), "history.vanished");
    }

    void aRenamedHeadingIsProvenByItsText_data() { addBothPasts(); }
    void aRenamedHeadingIsProvenByItsText()
    {
        Vault vault;
        vault.record();
        vault.sandbox.write("kb/Tides.md", replaced(tides, "Neap tide", "Slack water"));
        QCOMPARE(vault.finding("wiki.link.broken").cause, "heading");
        QCOMPARE(vault.run("repair @kb --apply --choose wiki.link.broken").status, 0);
        QCOMPARE(vault.sandbox.read("kb/sub/b.md"), "[x](../Tides.md#Slack%20water) [[Tides#Slack water|y]]\n");
    }

    void theCodeTakesNoGuess_data()
    {
        QTest::addColumn<QStringList>("successors");
        QTest::addColumn<std::string>("text");
        QTest::newRow("a near spelling") << QStringList{"Tide.md"} << std::string("Something else.\n");
        QTest::newRow("two copies") << QStringList{"One.md", "Two.md"} << tides;
        QTest::newRow("a deletion") << QStringList() << std::string();
    }
    void theCodeTakesNoGuess()
    {
        QFETCH(QStringList, successors);
        QFETCH(std::string, text);
        Vault vault;
        vault.record();
        vault.sandbox.remove("kb/Tides.md");
        for (const auto& name : std::as_const(successors))
            vault.sandbox.write("kb/" + name.toStdString(), text);
        const auto before = vault.sandbox.storeContents();
        vault.apply("repair", "--choose wiki.link.broken");
        QVERIFY(vault.sandbox.storeContents() == before);
        QVERIFY(vault.apply("repair", "--choose wiki.link.broken:Tides")["applied"].toBool());
    }

    void aLinkIsNotLedToWhatIsNotThere()
    {
        Vault vault;
        vault.sandbox.write("kb/c.md", "[[Moon]]\n");
        for (const auto* choice :
             {"wiki.link.broken:Moon", "wiki.link.broken:Moon=Sun.md", "wiki.link.broken:Moon=../x.md"})
            QCOMPARE(refusalOf(vault.repair(vault.store, choosing(choice))), "choice.needs-option");
        QCOMPARE(vault.sandbox.read("kb/c.md"), "[[Moon]]\n");
    }

    void attachmentsAreComparedAndRestored_data() { addBothPasts(); }
    void attachmentsAreComparedAndRestored()
    {
        QFETCH(std::string, version);
        Vault vault;
        vault.sandbox.write("kb/pics/map.png", "old");
        vault.record();
        const auto chart = vault.sandbox.read("kb/pics/chart.png");
        QCOMPARE(vault.changesSince(version), "");
        vault.sandbox.remove("kb/pics/chart.png");
        vault.sandbox.write("kb/pics/map.png", "new");
        QCOMPARE(vault.changesSince(version), "removed pics/chart.png; changed pics/map.png");
        QCOMPARE(vault.run("promote @kb " + version + " --missing --apply").status, 0);
        QCOMPARE(vault.sandbox.read("kb/pics/chart.png"), chart);
        QCOMPARE(vault.run("promote @kb " + version + " --apply")["applied"].toBool(), false);
        QCOMPARE(vault.apply("promote", version).status, 0);
        QCOMPARE(vault.sandbox.read("kb/pics/map.png"), "old");
    }

    void anUndoLeavesAMovedFileWhoseBackupIsGone_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::newRow("page") << std::string("kb/Spare.md");
        QTest::newRow("attachment") << std::string("kb/pics/spare.png");
    }
    void anUndoLeavesAMovedFileWhoseBackupIsGone()
    {
        QFETCH(std::string, path);
        Vault vault;
        vault.sandbox.write(path, "Only here.\n");
        vault.run("checkpoint @kb");
        vault.sandbox.remove(path);
        vault.sandbox.write(replaced(path, "pare.", "hare."), "Only here.\n");
        QCOMPARE(vault.apply("promote", "checkpoint:1").status, 0);
        QVERIFY(!vault.sandbox.exists(replaced(path, "pare.", "hare.")));
        vault.sandbox.remove(".bindery/kb/0001/1.before");
        Rig rig;
        const auto store = vault.sandbox.store("kb");
        const auto log = readHistory(rig.fileSystem, store);
        const auto forecast = forecastUndo(rig.fileSystem, store, log, log.records.at(0), rig.progress);
        QCOMPARE(forecast.left.size(), 2U);
        QVERIFY(!forecast.isPossible());
        vault.run("undo @kb");
        QCOMPARE(vault.sandbox.read(path), "Only here.\n");
    }

    void onlyAnAttachmentThatNobodySetAsideHasVanished()
    {
        Vault vault;
        vault.sandbox.write("kb/pics/spare.png", "spare");
        vault.run("checkpoint @kb");
        QCOMPARE(vault.apply("repair", "--choose wiki.attachment.unused").status, 0);
        QVERIFY(!vault.sandbox.exists("kb/pics/spare.png"));
        QCOMPARE(vault.problems(), "");
        vault.sandbox.remove("kb/pics/chart.png");
        QCOMPARE(vault.problems(), "history.vanished");
    }

    void whatWasSetAsideAndRestoredCanVanishAgain()
    {
        Vault vault;
        vault.sandbox.write("kb/pics/spare.png", "spare");
        vault.run("checkpoint @kb");
        QCOMPARE(vault.apply("repair", "--choose wiki.attachment.unused").status, 0);
        QCOMPARE(vault.apply("promote", "checkpoint:1 --missing").status, 0);
        QCOMPARE(vault.problems(), "");
        vault.sandbox.remove("kb/pics/spare.png");
        QCOMPARE(vault.problems(), "history.vanished");
    }

    void anAttachmentThatALinkIsLedToStays()
    {
        Vault vault;
        vault.move("kb/pics/chart.png", "kb/pics/charts.png");
        vault.apply("repair", "--choose wiki.attachment.unused,wiki.link.broken:chart.png");
        QVERIFY(vault.sandbox.read("kb/a.md").contains("![[charts.png]]"));
        QVERIFY(vault.sandbox.exists("kb/pics/charts.png"));
    }

    void aCutPageHasALastGoodVersion_data() { addBothPasts(); }
    void aCutPageHasALastGoodVersion()
    {
        Vault vault;
        vault.record();
        QCOMPARE(vault.problems(), "");
        for (const auto& [text, cause] : {std::pair(tides.substr(0, 40), "cut"), std::pair(std::string(), "emptied")}) {
            vault.sandbox.write("kb/Tides.md", text);
            QCOMPARE(vault.finding("history.cut-short").cause, cause);
        }
        vault.record();
        const auto versions = vault.run("versions @kb --item Tides")["versions"].toArray();
        QCOMPARE(versions.size(), 2);
        QVERIFY(versions[0][u"current"].toBool() && versions[1][u"lastGood"].toBool());
        QCOMPARE(vault.apply("promote", versions[1][u"id"].toString().toStdString() + " --item Tides").status, 0);
        QCOMPARE(vault.sandbox.read("kb/Tides.md"), tides);
    }

    void aRepositoryThatIsRefusedSaysWhy()
    {
        Vault vault;
        vault.record();
        QCOMPARE(vault.finding("history.git-unreadable").count, 0U);
        vault.sandbox.write(".git/config", "[core]\nrepositoryformatversion = 1\n[extensions]\nunheardof = true\n");
        QVERIFY(vault.finding("history.git-unreadable").message.contains("unheardof"));
        QVERIFY(vault.run("versions @kb")["problem"].toString().contains("unheardof"));
    }

    void anEditIsSavedOnlyOverWhatWasEdited()
    {
        Vault vault;
        const auto before = vault.sandbox.storeContents();
        QCOMPARE(refusalOf(vault.save("Tides.md", "An earlier text", "New.\n")), "store.changed");
        QCOMPARE(refusalOf(vault.save(".obsidian/app.json", "{}", "New.\n")), "repair.refused");
        QVERIFY(vault.sandbox.storeContents() == before);
        COMPARE_STATUS(vault.save("Tides.md", tides, "---\ntitle: [half done\n"), Status::Done);
        QCOMPARE(vault.sandbox.read("kb/Tides.md"), "---\ntitle: [half done\n");
        COMPARE_STATUS(vault.undo(vault.store), Status::Done);
        QVERIFY(vault.sandbox.storeContents() == before);
    }
};

const Suite<NotesTest> notesSuite;

} // namespace bindery::test

#include "NotesTest.moc"
