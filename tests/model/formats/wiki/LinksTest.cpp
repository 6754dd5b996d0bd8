#include "tests/model/Inspecting.h"

#include <QRegularExpression>

#include <filesystem>

namespace bindery::test {

class LinksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void linksResolve_data()
    {
        QTest::addColumn<std::string>("body");
        QTest::addColumn<QString>("destinations");
        const auto row = [](const std::string& body, const char* destinations) {
            QTest::newRow(qPrintable(escapedForDisplay(body))) << body << destinations;
        };
        row("[x](/a.md) [x](../a.md) [x](b%20c.md) [x](<b c.md>)", "a.md a.md sub/b c.md sub/b c.md");
        row("[x](/a.md#part) [x](#part) [x](/a.md?raw)", "a.md sub/from.md a.md");
        row("[x](/gone.md) [x](a.md) [x](/A.md)", "broken broken broken");
        row("[x][name]\n\n[name]: /a.md", "a.md");
        row("[x](/a.md \"A title\") [x](/sub/)", "a.md sub");
        row("[x](/r&amp;d.md) [x](/r\\&d.md)", "r&d.md r&d.md");
        row("![x](/picture.png) ![x](gone.png)", "picture.png broken");
        row("[x](https://example.invalid/a.md) [x](mailto:a@example.invalid) [x](//example.invalid)",
            "external external external");
        row("[x](../../outside.md) [x](/../outside.md) [x](%2E%2E/%2E%2E/outside.md)", "unchecked unchecked unchecked");
        row("[[a]] [[A|label]] [[a#part]] [[a.md]] [[b c]] [[sub/b c]]", "a.md a.md a.md a.md sub/b c.md sub/b c.md");
        row("[[The title]] [[Nickname]] ![[picture.png]] [[gone]]", "a.md a.md picture.png broken");
        row("| a |\n|-|\n| [[a\\|label]] |", "a.md");
        row("[[1]](/a.md)", "a.md");
        row("`[x](/gone.md) [[gone]]`\n\n```\n[x](/gone.md) [[gone]]\n```\n\n    [x](/gone.md)", "");
        row("<!-- [x](/gone.md) -->\n\n\\[x](/gone.md)", "");
        row("A claim.[^1]\n\n[^1]: Source", "");
    }
    void linksResolve()
    {
        QFETCH(std::string, body);
        const Sandbox sandbox;
        sandbox.write("outside.md", "Text");
        sandbox.write("kb/a.md", "---\ntype: T\ntitle: The title\naliases: [Nickname]\n---\n");
        for (const auto* path : {"kb/sub/b c.md", "kb/r&d.md", "kb/picture.png"})
            sandbox.write(path, "---\ntype: T\n---\n");
        sandbox.write("kb/sub/from.md", "---\ntype: T\n---\n" + body);
        const auto inspection = inspect({"okf", sandbox.path("kb"), ""});
        QTEST(destinationsOf(inspection, "sub/from.md"), "destinations");
        QCOMPARE(problemsOf(inspection), "");
    }

    void aVaultFindsNotesByName()
    {
        const Sandbox sandbox;
        sandbox.write("deep/Cafe\u0301.md", "Text");
        sandbox.write("from.md", "[x](Caf%C3%A9.md) [x](gone.md) [[café]]");
        QCOMPARE(destinationsOf(inspect({"markdown", sandbox.path(), ""}), "from.md"),
                 "deep/Cafe\u0301.md broken deep/Cafe\u0301.md");
    }

    void onlyPksOwnKindOfBrokenLinkIsAWarning()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b", "c"});
        sandbox.write("kb/wiki/a.md",
                      pkPage("a", "", "[x](/b.md) [x](c.md) [x](lost.md)\n[[none]]\n\n[x](/gone.md)\n[y](/gone.md)\n"));
        const auto inspection = inspectPk(sandbox);
        QCOMPARE(problemsOf(inspection), "link.broken wiki/a.md:13");
        QStringList places;
        for (const auto& finding : findingsOf(inspection, "wiki.link.broken"))
            places << escapedForDisplay(finding.subject) + ':' + QString::number(finding.position.line);
        places.sort();
        QCOMPARE(places.join(' '), "/gone.md:13 lost.md:10 none:11");
        QCOMPARE(keysWith(inspection, "broken-links"), "wiki/a.md");
        QCOMPARE(keysWith(inspection, "unlinked"), "wiki/a.md wiki/c.md");
    }

    void aDocumentHasFieldsAndLinksBothWays()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b"});
        const auto text = pkPage("a", "tags: [x, y]\n", "**Bold** [to b](/b.md) [[b]] [x](/gone.md)\n");
        sandbox.write("kb/wiki/a.md", text);
        const auto inspection = inspectPk(sandbox);
        const auto a = open(inspection, "wiki/a.md");
        QCOMPARE(a.problem, "");
        QCOMPARE(a.source, fromUtf8Lossy(text));
        QCOMPARE(a.fields.back().name + '=' + a.fields.back().value, "tags=[x, y]");
        QCOMPARE(a.links.size(), 2U);
        QCOMPARE(a.links[0].target, "wiki/b.md");
        QCOMPARE(a.links[0].kind, Document::Link::Kind::Internal);
        QCOMPARE(a.links[1].kind, Document::Link::Kind::Broken);
        QCOMPARE(a.previewHtml, "<p><strong>Bold</strong> <a href=\"link:0\">to b</a> <a href=\"link:0\">b</a> "
                                "<a class=\"broken\" href=\"link:1\">x</a></p>\n");
        const auto b = open(inspection, "wiki/b.md");
        QCOMPARE(b.incoming.size(), 1U);
        QCOMPARE(b.incoming[0].target, "wiki/a.md");
        QCOMPARE(open(inspection, "wiki/index.md").links.size(), 2U);
    }

    void anEmbedInCodeStaysAsWritten()
    {
        const Sandbox sandbox;
        sandbox.write("a.md", "`![[a]]` ![[a]]");
        QCOMPARE(open(inspect({"markdown", sandbox.path(), ""}), "a.md").previewHtml,
                 "<p><code>![[a]]</code> <a href=\"link:0\">a</a></p>\n");
    }

    void aDocumentSaysWhenItsFileHasChanged()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b"});
        sandbox.write("outside.md", "Private");
        const auto inspection = inspectPk(sandbox);
        sandbox.write("kb/wiki/a.md", pkPage("a", "", "Newer"));
        sandbox.remove("kb/wiki/b.md");
        QVERIFY(open(inspection, "wiki/a.md").problem.contains("changed"));
        QVERIFY(open(inspection, "wiki/b.md").problem.contains("cannot be shown"));
        QCOMPARE(open(inspection, "../outside.md").source, "");
    }

    void previewsReferToNothingOutsideTheStore_data()
    {
        QTest::addColumn<std::string>("body");
        QTest::addColumn<int>("images");
        const auto row = [](const std::string& body, int images = 0) {
            QTest::newRow(qPrintable(escapedForDisplay(body))) << body << images;
        };
        row("![x](own.png) ![[own.png]]", 1);
        row("![x](https://example.invalid/a.png) ![x](//example.invalid/a.png)");
        row("![x](../outside.png) ![x](file:///outside.png) ![x](linked.png)");
        row("<img src=\"https://example.invalid/a.png\"><link href=\"a.css\"><style>@import 'a.css'</style>");
        row("[x](javascript:alert(1)) <https://example.invalid> https://example.invalid/a");
        row("[x](a 'q\" src=\"b') ![a\" src=\"b](gone.png) [[a\" src=\"b]] ![[a\"><img src=\"b]]");
        row("![![x](https://example.invalid/a.png) <b>](gone.png)");
        row("``` \"><img src=\"b\">\ncode\n```");
    }
    void previewsReferToNothingOutsideTheStore()
    {
        QFETCH(std::string, body);
        const Sandbox sandbox;
        sandbox.write("outside.png", "outside");
        sandbox.write("notes/own.png", "own");
        std::filesystem::create_symlink("../outside.png", sandbox.path("notes/linked.png"));
        sandbox.write("notes/a.md", body);
        const auto document = open(inspect({"markdown", sandbox.path("notes"), ""}), "a.md");
        QFETCH(int, images);
        QCOMPARE(document.images, std::vector<std::string>(static_cast<std::size_t>(images), "own"));
        static const QRegularExpression harmless(
            "</?(p|a|b|pre|code|table|tr|td)>|<table class=\"box\" width=\"100%\">|<td class=\"code\">|"
            "<a( class=\"broken\")? href=\"link:[0-9]+\">|"
            "<img src=\"image:[0-9]+\">|<code class=\"[^\"<]*\">");
        QVERIFY(!document.previewHtml.isEmpty());
        QVERIFY2(!QString(document.previewHtml).remove(harmless).contains('<'), qPrintable(document.previewHtml));
    }
};

const Suite<LinksTest> linksSuite;

} // namespace bindery::test

#include "LinksTest.moc"
