#include "tests/repair/Desk.h"

#include <QFileInfo>
#include <QProcess>

namespace bindery::test {
namespace {

/// In "links" a link leads nowhere, which is a note on quality. In "broken" a draft does not parse.
struct Stores : Desk {
    Stores()
    {
        writeSound("sound/a.md");
        writeSound("links/a.md", "[[Gone]]");
        writeSound("broken/a.md");
        writeBroken("broken/drafts/old/b.md");
        for (const auto* vault : {"sound", "links", "broken"})
            sandbox.makeFolder(vault + std::string("/.obsidian"));
    }

    /// Runs the script that the guide has under this heading, in the sandbox.
    int runRecipe(const QString& heading) const
    {
        QFile guide(BINDERY_SOURCE_DIR "/docs/guide.md");
        const auto text = guide.open(QIODevice::ReadOnly) ? QString::fromUtf8(guide.readAll()) : QString();
        const auto script = text.section("## " + heading, 1).section("```sh\n", 1).section("```", 0, 0);
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(BINDERY_CLI).path() + ':' + environment.value("PATH"));
        environment.insert("HOME", fromUtf8Lossy(sandbox.path()));
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(fromUtf8Lossy(sandbox.path()));
        shell.start("sh", {"-c", script});
        return !script.isEmpty() && shell.waitForFinished() ? shell.exitCode() : -1;
    }
};

} // namespace

class UnattendedTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theStatusFollowsTheRules_data()
    {
        QTest::addColumn<int>("status");
        for (const auto& [line, status] : std::initializer_list<std::pair<const char*, int>>{
                 {"inspect @links", 0},
                 {"inspect @links --fail-on info", 1},
                 {"inspect @links --fail-on quality", 1},
                 {"inspect @links --fail-on damage,stale,warning", 0},
                 {"inspect @links --fail-on error --fail-on wiki.link.broken", 1},
                 {"inspect @links --fail-on info --ignore wiki.link.broken", 0},
                 {"inspect @broken", 1},
                 {"inspect @broken --fail-on warning", 1},
                 {"inspect @broken --fail-on leftover", 0},
                 {"inspect @broken --ignore wiki.page.unparseable:drafts/*", 0},
                 {"inspect @broken --ignore wiki.page.unparseable:notes/*,wiki.link.broken", 1},
                 {"inspect @broken --ignore wiki.page.unparseable:", 2},
                 {"inspect @broken --ignore wiki.page.unparsable", 2},
                 {"inspect @broken --fail-on loss", 2},
                 {"inspect @broken --fail-on ,", 2},
                 {"repair @broken --ignore wiki.page.unparseable", 2},
                 {"inspect @sound @links", 0},
                 {"inspect @broken @sound", 1},
                 {"inspect @broken @gone @sound", 2},
                 {"inspect @sound @links --report @r.json", 2},
                 {"discover @", 0},
                 {"discover @ --fail-on damage", 1},
                 {"discover @ --fail-on damage --ignore wiki.page.unparseable", 0},
                 {"diff @sound @links --fail-on damage", 2},
                 {"diff @sound --from checkpoint:latest", 2}})
            QTest::newRow(line) << status;
    }
    void theStatusFollowsTheRules() { QTEST(Stores().run(QTest::currentDataTag()).status, "status"); }

    void whatIsIgnoredIsCountedAndNotHealthy()
    {
        Stores stores;
        const std::string line = "inspect @broken --ignore wiki.page.unparseable";
        const auto answer = stores.run(line);
        QCOMPARE(answer["ignored"], 1);
        QCOMPARE(answer.list("findings", "code"), "");
        QCOMPARE(answer["verdict"], "damaged");
        QCOMPARE(answer["headline"], "Only ignored faults");
        QVERIFY(stores.text(line).contains("Ignored: 1 page does not parse"));
    }

    void aFindingAboutManyIsIgnoredOnlyIfAllOfThemAre()
    {
        Desk desk;
        desk.sandbox.write("site/hugo.toml", "");
        desk.writeSound("site/old/a.md", "[x](/x/)");
        const std::string line = "inspect @site --ignore wiki.link.unchecked:old/*";
        QCOMPARE(desk.run(line)["ignored"], 1);
        desk.writeSound("site/new.md", "[y](/y/)");
        QCOMPARE(desk.run(line)["ignored"], 0);
    }

    void aCorruptStoreFailsWhateverIsAsked()
    {
        Desk desk;
        desk.sandbox.write("data/index.json", R"({"documents":[{"id":"a","title":"A"}],"chunks":[{"id")");
        const auto answer = desk.run("inspect @data/index.json --fail-on stale");
        QCOMPARE(answer["verdict"], "corrupt");
        QCOMPARE(answer.status, 1);
    }

    void eachOfSeveralPathsHasItsOwnAnswer()
    {
        const auto stores = Stores().run("inspect @broken @gone @sound")["stores"].toArray();
        QCOMPARE(stores.size(), 3);
        QCOMPARE(stores[0][u"status"], 1);
        QCOMPARE(stores[1][u"error"][u"code"], "path.missing");
        QCOMPARE(stores[2][u"verdict"], "healthy");
    }

    void onlyALossFailsADiffThatAsksForThat()
    {
        Stores stores;
        const std::string line = "diff @sound --from checkpoint:latest";
        stores.run("checkpoint @sound");
        stores.writeSound("sound/b.md", "New.");
        QCOMPARE(stores.run(line).status, 1);
        QCOMPARE(stores.run(line + " --fail-on loss").status, 0);
        stores.run("checkpoint @sound");
        stores.sandbox.remove("sound/b.md");
        QCOMPARE(stores.run(line + " --fail-on loss").status, 1);
        QCOMPARE(stores.run("promote @sound checkpoint:latest --apply").status, 0);
        QVERIFY(stores.sandbox.exists("sound/b.md"));
    }

    void theGuidesJobForCiWorks()
    {
        const Stores stores;
        stores.writeSound("docs/a.md");
        stores.writeSound("docs/drafts/b.md", "[[Gone]]");
        writePkWiki(stores.sandbox, "kb", {"a"});
        QCOMPARE(stores.runRecipe("Check stores in CI"), 0);
        stores.writeSound("docs/a.md", "[[Gone]]");
        QCOMPARE(stores.runRecipe("Check stores in CI"), 1);
    }

    void theGuidesNightlyCheckpointWorks()
    {
        Stores stores;
        const auto night = [&] { return stores.runRecipe("Take a checkpoint every night"); };
        stores.writeSound("notes/a.md");
        QCOMPARE(night(), 0);
        stores.writeSound("notes/b.md", "New.");
        QCOMPARE(night(), 0);
        stores.sandbox.remove("notes/b.md");
        QCOMPARE(night(), 1);
        QCOMPARE(stores.run("versions @notes").list("versions", "id"), "checkpoint:2 checkpoint:1");
    }
};

const Suite<UnattendedTest> unattendedSuite;

} // namespace bindery::test

#include "UnattendedTest.moc"
