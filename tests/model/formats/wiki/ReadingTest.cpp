#include "model/io/Spelling.h"
#include "tests/model/Inspecting.h"

namespace bindery::test {
namespace {

Document openInVault(const std::string& text, const std::string& key = "a.md")
{
    const Sandbox sandbox;
    sandbox.makeFolder(".obsidian");
    sandbox.write("a.md", text);
    sandbox.write("Moon.md", "Intro.\n\n# Phases\n\nIt waxes. ^wax\n\nIt wanes.\n\n# Craters\n\nMany. ![[a]]\n");
    sandbox.write("cat.png", "cat");
    return open(inspect({"markdown", sandbox.path(), ""}), key);
}

} // namespace

class ReadingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thePreviewShowsWhatTheAuthorMeant_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("hidden");
        const auto row = [](const std::string& text, const char* shown, const char* hidden) {
            QTest::newRow(qPrintable(escapedForDisplay(text))) << text << shown << hidden;
        };
        row("> [!warning]- Hot\n> Wait.", "<p class=\"warning\">Hot</p>", "[!");
        row("> [!tip]\n> Wait.", "<p class=\"good\">Tip</p>", "[!");
        row("```\n> [!tip]\n```", "&gt; [!tip]", "good");
        row("> [!tip] \n> Wait.", "<p class=\"good\">Tip</p>", "[!");
        row("a | b\n-- | --\nc | d", "<td>d</td>", "--");
        row("![[Moon]]", "Many.", "![[");
        row("![[Moon#Phases]]", "It wanes.", "Many.");
        row("![[Moon#^wax]]", "It waxes.", "It wanes.");
        row("![[cat.png|120]]", "<img src=\"image:0?120\">", "|");
        row("![A cat|80x40](cat.png)", "<img src=\"image:0?80\">", "|");
        row("So.[^why]\n\n[^why]: Because.", "<a href=\"line:3\">[1]</a>", "why");
        row("==Now== %%never%% ^id", "<span class=\"mark\">Now</span>", "never");
        row("One\nTwo", "One<br>Two", "\nTwo");
        row("- [x] Done", "☑ Done", "[x]");
        row("<kbd onclick=\"x\">K</kbd>", ">K<", "onclick");
    }
    void thePreviewShowsWhatTheAuthorMeant()
    {
        QFETCH(std::string, text);
        QFETCH(QString, shown);
        QFETCH(QString, hidden);
        const auto html = openInVault(text).previewHtml;
        QVERIFY2(html.contains(shown) && !html.contains(hidden), qPrintable(html));
    }

    void pagesThatEmbedEachOtherEnd() { QCOMPARE(openInVault("Start ![[Moon]]").previewHtml.count("Start"), 1); }

    void aLinkKnowsTheLineOfItsHeading()
    {
        QCOMPARE(openInVault("[[Moon#Craters]]").links.at(0).targetLine, 9);
        const auto moon = openInVault("", "Moon.md");
        QCOMPARE(moon.outline.size(), 2U);
        QCOMPARE(moon.outline[1].text, "Craters");
        QVERIFY(moon.previewHtml.contains("<a name=\"line-9\">"));
    }

    void aBacklinkHasItsSentence()
    {
        const auto moon = openInVault("- Not this. The **tide** follows [[Moon|it]]. Nor this.", "Moon.md");
        QCOMPARE(moon.incoming.at(0).note.trimmed(), "The tide follows it.");
    }

    void anEditLeavesEveryOtherByteAlone()
    {
        for (const std::string bytes : {"a\r\nb\r\n", "a\r\nb\nc\r",
                                        "\xEF\xBB\xBF"
                                        "a\xFF\u00A0\u2028",
                                        "a ⟨U+202E⟩"}) {
            const EditableText editable(bytes);
            QCOMPARE(editable.bytesOf(QString(editable.text()).replace('a', 'z')), replaced(bytes, "a", "z"));
        }
        QCOMPARE(EditableText("a\r\n").bytesOf("a\nb\n"), "a\r\nb\r\n");
    }
};

const Suite<ReadingTest> readingSuite;

} // namespace bindery::test

#include "ReadingTest.moc"
