#include "gui/highlight/Highlighter.h"

#include <QTemporaryDir>
#include <QTest>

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

public:
    /// Qt Test calls this before it makes the application.
    static void initMain()
    {
        static const QTemporaryDir home;
        for (const auto* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, home.path().toUtf8());
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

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

} // namespace bindery::test

QTEST_MAIN(bindery::test::HighlightTest)

#include "HighlightTest.moc"
