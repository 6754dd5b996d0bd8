#include "gui/highlight/Highlighter.h"
#include "tests/support/Suite.h"

namespace bindery::test {
namespace {

QTextCharFormat formatAt(const gui::Highlighting& lines, int line, int column)
{
    for (const auto& range : lines.value(line)) {
        if (column >= range.start && column < range.start + range.length)
            return range.format;
    }
    return {};
}

} // namespace

/// The same cases hold for whichever back end was built.
class HighlightTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (!gui::highlightingIsAvailable())
            QSKIP("KSyntaxHighlighting is not installed");
    }

    void formatsLandOnTheirCharacters_data()
    {
        QTest::addColumn<QString>("before");
        QTest::newRow("ASCII") << "plain ";
        QTest::newRow("accents and emoji") << "é😀 ";
        QTest::newRow("a tab") << "a\tb ";
        QTest::newRow("an escape sequence") << "\x1b[1m ";
    }

    void formatsLandOnTheirCharacters()
    {
        QFETCH(const QString, before);
        const auto lines = gui::highlight("first\n\n" + before + "**bold** after\n", "Markdown", false);
        const auto start = static_cast<int>(before.size());
        QCOMPARE(formatAt(lines, 2, start - 1).fontWeight(), QFont::Normal);
        QCOMPARE(formatAt(lines, 2, start).fontWeight(), QFont::Bold);
        QCOMPARE(formatAt(lines, 2, start + 7).fontWeight(), QFont::Bold);
        QCOMPARE(formatAt(lines, 2, start + 8).fontWeight(), QFont::Normal);
    }

    void theThemeFollowsThePalette()
    {
        const auto lightness = [](bool dark) {
            return formatAt(gui::highlight("**text**\n", "Markdown", dark), 0, 3).foreground().color().lightness();
        };
        QVERIFY(lightness(true) > 128);
        QVERIFY(lightness(false) < 128);
    }

    void anUnknownLanguageIsPlainText() { QVERIFY(gui::highlight("**a**\n", "No Such Language", false).isEmpty()); }
};

const Suite<HighlightTest> highlightSuite;

} // namespace bindery::test

#include "HighlightTest.moc"
