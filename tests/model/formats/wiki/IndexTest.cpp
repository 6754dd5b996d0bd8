#include "tests/model/Inspecting.h"

namespace bindery::test {
namespace {

const std::string head = "---\nokf_version: \"0.2\"\n---\n\n# Wiki Index\n";

std::string page(const std::string& lines)
{
    return "---\n" + lines + "\n---\n\nText.\n";
}

std::string rebuilt(const Inspection& inspection)
{
    return wiki::scanOf(inspection).pkIndex->rendered.get();
}

using Files = std::map<std::string, std::string>;

void writeWiki(const Sandbox& sandbox, const Files& files)
{
    sandbox.makeFolder("kb/wiki");
    for (const auto& [name, bytes] : files)
        sandbox.write("kb/wiki/" + name, bytes);
}

} // namespace

class IndexTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rendersAsPkDoes_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<std::string>("entries");
        const auto row = [](const char* name, const Files& files, const std::string& entries) {
            QTest::newRow(name) << files << entries;
        };
        const auto titled = [](const std::string& title) { return page("type: T\ntitle: " + title); };
        row("no pages", {}, "\n_No entries yet._\n");
        row("sections sort by bytes",
            {{"a.md", page("type: apple")}, {"b.md", page("type: Zebra")}, {"c/d.md", page("title: D")}},
            "\n## Uncategorized\n\n* [D](/c/d.md)\n\n## Zebra\n\n* [b](/b.md)\n\n## apple\n\n* [a](/a.md)\n");
        row("empty and untrimmed types", {{"a.md", page("type: ''")}, {"b.md", page("type: ' T '")}},
            "\n## \n\n* [a](/a.md)\n\n##  T \n\n* [b](/b.md)\n");
        row("no case and no numbers", {{"a.md", titled("B9")}, {"b.md", titled("b10")}, {"c.md", titled("a")}},
            "\n## T\n\n* [a](/c.md)\n* [b10](/b.md)\n* [B9](/a.md)\n");
        row("ties by the whole line", {{"a.md", titled("x")}, {"b.md", titled("X")}, {"c.md", titled("x")}},
            "\n## T\n\n* [X](/b.md)\n* [x](/a.md)\n* [x](/c.md)\n");
        row("UTF-8 order", {{"a.md", titled("😀")}, {"b.md", titled("\uFF21")}, {"c.md", titled("É")}},
            "\n## T\n\n* [É](/c.md)\n* [\uFF21](/b.md)\n* [😀](/a.md)\n");
        row("final sigma", {{"a.md", titled("ασ a")}, {"b.md", titled("ΑΣ z")}},
            "\n## T\n\n* [ΑΣ z](/b.md)\n* [ασ a](/a.md)\n");
        row("dotted capital I", {{"a.md", titled("İa")}, {"b.md", titled("iz")}, {"c.md", titled("j")}},
            "\n## T\n\n* [iz](/b.md)\n* [İa](/a.md)\n* [j](/c.md)\n");
        row("descriptions",
            {{"a.md", page("type: T\ndescription: ' \u00A0'")}, {"b.md", page("type: T\ndescription: ' B '")}},
            "\n## T\n\n* [a](/a.md)\n* [b](/b.md) - B\n");
        row("nothing is escaped", {{"a (b).md", titled("'[x](y)'")}}, "\n## T\n\n* [[x](y)](/a (b).md)\n");
        row("entries span lines",
            {{"a.md", page("type: T\ntitle: \"A\\nB\"\ndescription: \"C\\n## D\\n* [e](/e.md)\"")}},
            "\n## T\n\n* [A\nB](/a.md) - C\n## D\n* [e](/e.md)\n");
        row("every .md is removed", {{"guide.md.md", page("type: T")}}, "\n## T\n\n* [guide](/guide.md)\n");
    }
    void rendersAsPkDoes()
    {
        QFETCH(Files, files);
        QFETCH(std::string, entries);
        const Sandbox sandbox;
        writeWiki(sandbox, files);
        QCOMPARE(rebuilt(inspectPk(sandbox)), head + entries);
        sandbox.write("kb/wiki/index.md", head + entries);
        QVERIFY(!problemsOf(inspectPk(sandbox)).contains("index."));
    }

    void explainsDifferences_data()
    {
        QTest::addColumn<std::string>("index");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const std::string& index, const char* problems) {
            QTest::newRow(name) << index << problems;
        };
        const auto a = pkLine("a");
        const auto b = pkLine("b");
        const auto whole = pkIndex(a + b);
        row("healthy", whole, "");
        row("1.8 form", whole.substr(whole.find('#')), "");
        row("CRLF", replaced(whole, "\n", "\r\n"), "");
        row("BOM", "\xEF\xBB\xBF" + whole, "");
        row("unlisted", pkIndex(b), "index.unlisted wiki/a.md");
        row("last line gone", pkIndex(a), "index.unlisted wiki/b.md");
        row("dead", pkIndex(a + b + pkLine("c")), "index.dead wiki/index.md:11");
        row("repeated", pkIndex(a + a + b), "index.repeated wiki/index.md:10");
        row("misordered", pkIndex(b + a), "index.misordered wiki/index.md:10");
        row("old title", pkIndex("* [A](/a.md)\n" + b), "index.outdated wiki/index.md:9");
        row("a note", pkIndex("* [a](/a.md) - gone\n" + b),
            "index.outdated wiki/index.md:9; index.hand-written wiki/index.md:9");
        row("old type", pkIndex(a + "\n## Z\n\n" + b), "index.outdated wiki/index.md:13");
        row("hand-written", whole + "\nMy notes.\n", "index.hand-written wiki/index.md:12");
        row("own frontmatter", "---\nowner: me" + whole.substr(3), "index.hand-written wiki/index.md:2");
        row("markers", pkIndex("<<<<<<< HEAD\n" + a + "=======\n" + b + ">>>>>>> x\n"),
            "index.misordered wiki/index.md:9");
        row("empty", "", "index.missing wiki/index.md");
        row("cut in the head", whole.substr(0, 10), "index.missing wiki/index.md");
        row("cut in a line", whole.substr(0, whole.size() - 5), "index.missing wiki/index.md");
    }
    void explainsDifferences()
    {
        QFETCH(std::string, index);
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b"});
        sandbox.write("kb/wiki/index.md", index);
        const auto inspection = inspectPk(sandbox);
        QTEST(problemsOf(inspection), "problems");
        QCOMPARE(rebuilt(inspection), pkIndex(pkLine("a") + pkLine("b")));
    }

    void anIndexIsMissingOnlyOnceThereArePages()
    {
        const Sandbox sandbox;
        writeWiki(sandbox, {});
        QCOMPARE(problemsOf(inspectPk(sandbox)), "");
        writeWiki(sandbox, {{"a.md", pkPage("a")}});
        QCOMPARE(problemsOf(inspectPk(sandbox)), "index.missing wiki/index.md");
    }

    void olderBuildsMayOrderTiesEitherWay()
    {
        const Sandbox sandbox;
        const auto same = page("type: Reference\ntitle: x");
        writeWiki(sandbox, {{"a.md", same}, {"b.md", same}, {"index.md", pkIndex("* [x](/b.md)\n* [x](/a.md)\n")}});
        QCOMPARE(problemsOf(inspectPk(sandbox)), "");
    }

    void carriesTheLinesOfFailingPages_data()
    {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("before");
        QTest::addColumn<std::string>("after");
        const auto row = [](const char* tag, const std::string& name, const std::string& before,
                            const std::string& after) { QTest::newRow(tag) << name << before << after; };
        const auto m = pkLine("m");
        const std::string old = "* [Old](/b.md) - words\n";
        row("sorted with the rest", "b.md", old + m, m + old);
        row("in its old section", "b.md", "\n## Z\n\n" + old, m + "\n## Z\n\n" + old);
        row("first line only", "b.md", old + "* [Other](/b.md)\n", m + old);
        row("trailing space and CR", "b.md", "* [Old](/b.md) - words  \r\n", m + old);
        row("invalid UTF-8", "b.md", "* [Old\xFF](/b.md)\n", m + "* [Old\uFFFD](/b.md)\n");
        row("never listed", "b.md", m, m);
        row("other letter case", "B.md", old, m);
        row("double extension", "b.md.md", old, m + old);
        row("double extension in the line", "b.md.md", "* [Old](/b.md.md)\n", m + "* [Old](/b.md.md)\n");
        row("description spans lines", "b.md", old + "more words\n" + m, m + old + "more words\n");
        row("title spans lines", "b.md", "* [Old\ntitle](/b.md)\n" + m, m + "* [Old\ntitle](/b.md)\n");
    }
    void carriesTheLinesOfFailingPages()
    {
        QFETCH(std::string, name);
        QFETCH(std::string, before);
        QFETCH(std::string, after);
        const Sandbox sandbox;
        writeWiki(sandbox, {{"m.md", pkPage("m")}, {name, "---\ncut"}, {"index.md", pkIndex(before)}});
        QCOMPARE(rebuilt(inspectPk(sandbox)), pkIndex(after));
        sandbox.write("kb/wiki/index.md", pkIndex(after));
        QCOMPARE(problemCodes(inspectPk(sandbox)), "wiki.page.unparseable");
    }

    void aLineMayMeanAFailingPage_data()
    {
        QTest::addColumn<std::string>("target");
        QTest::addColumn<bool>("doubtful");
        QTest::newRow("by letter case") << std::string("B") << true;
        QTest::newRow("by its raw id") << std::string("raw") << true;
        QTest::newRow("unrelated") << std::string("gone") << false;
    }
    void aLineMayMeanAFailingPage()
    {
        QFETCH(std::string, target);
        QFETCH(bool, doubtful);
        const Sandbox sandbox;
        writeWiki(sandbox, {{"b.md", cutPkPage("raw")}, {"index.md", pkIndex(pkLine(target))}});
        const auto inspection = inspectPk(sandbox);
        using Role = wiki::IndexEntry::Role;
        QCOMPARE(wiki::scanOf(inspection).pkIndex->parsed.entries.at(0).role, doubtful ? Role::Doubtful : Role::Dead);
    }

    void skewIsAWarningOnlyOnceItHasStruck()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b"});
        sandbox.write("kb/wiki/b.md", pkPage("b", "sources:\n- resource: stdin\n"));
        QCOMPARE(problemsOf(inspectPk(sandbox)), "");
        QCOMPARE(keysWith(inspectPk(sandbox), "dropped-by-pk-1.8"), "wiki/b.md");
        sandbox.write("kb/wiki/index.md", "# Wiki Index\n\n## Reference\n\n" + pkLine("a"));
        QCOMPARE(problemCodes(inspectPk(sandbox)), "wiki.index.unlisted wiki.page.version-skew");
    }

    void otherToolsAreComparedByTargets_data()
    {
        QTest::addColumn<std::string>("index");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<int>("generated");
        const auto row = [](const char* name, const std::string& index, const char* problems, int generated = 1) {
            QTest::newRow(name) << index << problems << generated;
        };
        const std::string folder = "# Subdirectories\n\n* [sub](sub/index.md) - Words\n\n";
        const std::string pages = "# T\n\n* [a](a.md)\n* [b c](b c.md)\n";
        row("generated", folder + pages, "", 2);
        row("by hand", "Welcome.\n\n- [Two](b%20c.md)\n- [One](/a.md#top): x\n- [More](sub/)\n- [Tool](x.py)\n", "");
        row("table", "| Page |\n|-|\n| [a](./a.md) |\n| [b](<b c.md>) |\n", "");
        row("CRLF", replaced(folder + pages, "\n", "\r\n"), "");
        row("front page", "# Welcome\n", "");
        row("unlisted", folder + "* [a](a.md)\n", "");
        row("unlisted in a declared bundle", "---\nokf_version: \"0.2\"\n---\n* [a](a.md)\n", "index.unlisted b c.md");
        row("escapes", "* [a](a\\.md 'Tip')\n* [b](b%20c\\.md)\n* [sub](sub\\/index.md)\n* [e](&#97;.md)\n", "");
        row("dead with an escape", pages + "* [gone](gone\\_.md)\n", "index.dead index.md:5");
        row("another letter case", pages + "* [A](A.md)\n", "index.dead index.md:5 misspelt");
        row("under two items", pages + "* Mine\n  * [a](a.md)\n* Yours\n  * [a](a.md)\n", "");
        row("under two paragraphs", pages + "\nRead first:\n\n* [a](a.md)\n", "");
        row("with another tip", pages + "* [a](a.md \"Tip\")\n", "");
        row("UTF-16", std::string("\xFF\xFE#\0\n\0", 6), "index.missing index.md:1:1 utf16");
        row("zeros", pages + std::string(9, '\0'), "index.missing index.md:5:1 zeros");
        row("dead", pages + "* [gone](gone.md)\n", "index.dead index.md:5");
        row("dead in code", pages + "\n```\n* [gone](gone.md)\n```\n", "");
        row("dead with a space in code", pages + "\n```\n* [Title](some page.md)\n```\n", "");
        row("dead with a space", pages + "* [Title](some page.md)\n", "index.dead index.md:5");
        row("repeated", pages + "* [a](a.md)\n", "index.repeated index.md:5");
        row("under two headings", pages + "\n# Favourites\n\n* [a](a.md)\n", "");
    }
    void otherToolsAreComparedByTargets()
    {
        QFETCH(std::string, index);
        const Sandbox sandbox;
        for (const auto* path : {"a.md", "b c.md", "sub/d.md"})
            sandbox.write(path, page("type: T"));
        sandbox.write("sub/index.md", "# T\n\n* [d](d.md)\n");
        sandbox.write("index.md", index);
        const auto inspection = inspect({"okf", sandbox.path(), ""});
        QTEST(problemsOf(inspection), "problems");
        QTEST(statisticOf(inspection, "generatedIndexes"), "generated");
        QVERIFY(!problemsOf(inspect({"markdown", sandbox.path(), ""})).contains("index.dead"));
    }

    void whatAGeneratorLeavesOutIsANote()
    {
        const Sandbox sandbox;
        for (const auto* path : {"INSTRUCTIONS.md", "sources/_context.md", "sources/a.md"})
            sandbox.write(path, page("type: T"));
        sandbox.write("inbox/raw.md", page("title: Raw"));
        sandbox.write("log.md", "## [2026-04-01] ingest\n");
        const std::string lines = "# Wiki Index\n\n## Sources (1)\n- [A](sources/a.md)\n";
        sandbox.write("index.md", lines);
        const auto guessed = inspect(sandbox.store(""));
        QCOMPARE(problemsOf(guessed), "");
        QCOMPARE(findingsOf(guessed, "wiki.index.unlisted").size(), 3U);
        sandbox.write("index.md", "---\nokf_version: \"0.2\"\n---\n" + lines);
        QCOMPARE(
            problemsOf(inspect(sandbox.store(""))),
            "page.no-type inbox/raw.md:1:1 no-type; index.unlisted inbox/raw.md; log.damaged log.md:1 bad-heading");
    }

    void aBundleNeedsNoIndex()
    {
        const Sandbox sandbox;
        sandbox.write("a.md", page("type: T"));
        QCOMPARE(problemsOf(inspect({"okf", sandbox.path(), ""})), "");
    }
};

const Suite<IndexTest> indexSuite;

} // namespace bindery::test

#include "IndexTest.moc"
