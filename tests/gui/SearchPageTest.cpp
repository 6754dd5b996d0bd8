#include "model/versions/Search.h"
#include "tests/gui/Driver.h"

#include <QLineEdit>

namespace bindery::test {
namespace {

void openPottery(Driver& driver)
{
    writePkWiki(driver.sandbox, "kb", {"clay", "glaze", "kiln"});
    driver.sandbox.write("kb/wiki/clay.md", pkPage("clay", {}, "Porcelain needs a hot kiln.\n\n陶芸の粘土です。\n"));
    driver.sandbox.write("kb/wiki/glaze.md", "---\ntitle: Glaze: a list\n---\nCéladon is green.\n");
    driver.open("kb");
}

} // namespace

class SearchPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingIsCopiedUntilThePageIsShown()
    {
        Driver driver;
        openPottery(driver);
        const auto before = driver.sandbox.contents();
        const auto index = QString::fromStdString(searchIndexPath(driver.sandbox.store("kb")));
        QVERIFY(!QFile::exists(index));
        QCOMPARE(driver.get<QAction>("showSearch").shortcut(), QKeySequence(QKeySequence::Find));
        driver.trigger("showSearch");
        QVERIFY(QFile::exists(index));
        QCOMPARE(driver.window.focusWidget(), &driver.get<QLineEdit>("query"));
        QCOMPARE(driver.sandbox.contents(), before);
    }

    void aHitLeadsToItsPage()
    {
        Driver driver;
        openPottery(driver);
        driver.trigger("showSearch");
        driver.type("query", "kiln");
        QCOMPARE(driver.rows("hits").size(), 2);
        QVERIFY(driver.rows("hits").first().startsWith("kiln: "));
        QCOMPARE(driver.text("searchStatus"), "2 results.");
        QTest::keyClick(&driver.get<QLineEdit>("query"), Qt::Key_Down);
        QTest::keyClick(&driver.get<QLineEdit>("query"), Qt::Key_Return);
        driver.settle();
        QVERIFY(driver.shows("documentTitle"));
        QCOMPARE(driver.text("documentTitle"), "clay");
    }

    void itFinds_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("snippet");
        QTest::newRow("a failing page, without the accent") << "celadon" << "Céladon";
        QTest::newRow("part of a word") << "porcel" << "Porcelain";
        QTest::newRow("Japanese") << "粘土" << "粘土";
        QTest::newRow("query syntax") << "\"hot* (kiln" << "hot kiln";
    }

    void itFinds()
    {
        QFETCH(const QString, query);
        QFETCH(const QString, snippet);
        Driver driver;
        openPottery(driver);
        driver.trigger("showSearch");
        driver.get<QLineEdit>("query").setText(query);
        driver.settle();
        QCOMPARE(driver.rows("hits").size(), 1);
        QVERIFY(driver.rows("hits").first().contains(snippet));
    }

    void aRescanUpdatesTheHits()
    {
        Driver driver;
        openPottery(driver);
        driver.trigger("showSearch");
        driver.type("query", "raku");
        QVERIFY(driver.rows("hits").isEmpty());
        driver.sandbox.write("kb/wiki/kiln.md", pkPage("kiln", {}, "Raku is fired fast.\n"));
        driver.trigger("rescan");
        QCOMPARE(driver.rows("hits").size(), 1);
    }
};

const Suite<SearchPageTest> searchPageSuite;

} // namespace bindery::test

#include "SearchPageTest.moc"
