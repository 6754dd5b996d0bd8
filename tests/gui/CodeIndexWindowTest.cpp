#include "tests/gui/Driver.h"
#include "tests/support/OwnData.h"
#include "tests/support/Projects.h"

#include <QPlainTextEdit>

namespace bindery::test {
namespace {

void pickRow(Driver& driver, const char* name, int row)
{
    auto& view = driver.get<QAbstractItemView>(name);
    view.setCurrentIndex(view.model()->index(row, 0));
    driver.settle();
}

} // namespace

class CodeIndexWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void filesShowTheirFreshnessAndSymbols()
    {
        Driver driver;
        project::write(driver.sandbox);
        project::editUnnoticed(driver.sandbox);
        driver.open("project");
        driver.trigger("showProblems");
        driver.click("showFinding");
        QCOMPARE(driver.rows("items"), (QStringList{"a.py|Fresh", "b.py|Stale", "c.py|Fresh"}));
        QCOMPARE(driver.rows("symbols"), (QStringList{"two()|function|1", "three(x)|function|4"}));
        pickRow(driver, "symbols", 1);
        QCOMPARE(driver.get<QPlainTextEdit>("source").textCursor().blockNumber(), 3);
    }

    void aKilledDaemonIsRepairedAndUndone()
    {
        Driver driver;
        project::write(driver.sandbox);
        project::editUnnoticed(driver.sandbox);
        driver.sandbox.write("project/.codegraph/daemon.pid", project::deadPid);
        const auto rows = dump(driver.sandbox.path(project::databasePath));
        driver.open("project");
        driver.trigger("showLocks");
        QCOMPARE(driver.text("lockState"), "Stale");
        QCOMPARE(driver.rows("lockParts").size(), 4);
        QVERIFY(driver.rows("lockParts").last().endsWith("Process 4200001 no longer exists."));
        driver.click("repairButton");
        driver.click("apply");
        QCOMPARE(driver.text("lockState"), "Free");
        QVERIFY(dump(driver.sandbox.path(project::databasePath)) != rows);
        driver.trigger("undo");
        driver.click("confirm");
        QCOMPARE(dump(driver.sandbox.path(project::databasePath)), rows);
    }

    void lostSymbolsAreComparedAndRestored()
    {
        const OwnData data;
        Driver driver;
        project::write(driver.sandbox);
        driver.open("project");
        driver.trigger("checkpoint");
        project::garble(driver.sandbox);
        driver.trigger("rescan");
        driver.trigger("showProblems");
        auto& findings = driver.get<QAbstractItemView>("findings");
        findings.setCurrentIndex(findings.model()->index(0, 0, findings.model()->index(1, 0)));
        driver.settle();
        QCOMPARE(driver.text("showFinding"), "Compare and Restore");
        driver.click("showFinding");
        QVERIFY(driver.text("lossGate").contains("fails"));
        QVERIFY(driver.text("lossGate").contains("lib/b.py"));
        driver.click("promoteVersion");
        driver.click("apply");
        QCOMPARE(query(driver.sandbox.path(project::databasePath), "SELECT count(*) FROM nodes"), "6");
        QVERIFY(!driver.shows("lossGate"));
    }

    void tablesAreBrowsedLazily()
    {
        Driver driver;
        project::write(driver.sandbox);
        runSql(driver.sandbox.path(project::databasePath),
               "CREATE TABLE big AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000) "
               "SELECT i, '<b>' || i AS text FROM n");
        const auto contents = driver.sandbox.contents();
        driver.open("project");
        driver.trigger("showTables");
        QVERIFY(driver.text("tableSize").remove(',').startsWith("50000 rows"));
        auto& view = driver.get<QAbstractItemView>("tableRows");
        QCOMPARE(view.model()->index(49999, 1).data(), "…");
        view.scrollToBottom();
        QVERIFY(QTest::qWaitFor([&] { return view.model()->index(49999, 1).data() == "<b>50000"; }));
        QVERIFY(!view.model()->flags(view.model()->index(0, 0)).testFlag(Qt::ItemIsEditable));
        pickRow(driver, "tableNames", 2);
        QCOMPARE(view.model()->index(0, 0).data(), "a.py");
        QVERIFY(driver.sandbox.contents() == contents);

        driver.sandbox.write("notes/a.md", "# A\n");
        driver.open("notes");
        QVERIFY(!driver.get<QAction>("showTables").isEnabled());
        QVERIFY(!driver.shows("tableRows"));
    }
};

const Suite<CodeIndexWindowTest> codeIndexWindowSuite;

} // namespace bindery::test

#include "CodeIndexWindowTest.moc"
