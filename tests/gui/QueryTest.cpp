#include "tests/gui/RecordDriver.h"
#include "tests/support/Collections.h"
#include "tests/support/ToyFormat.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace bindery::test {
namespace {

void ask(Driver& driver, const QString& input)
{
    driver.get<QLineEdit>("queryInput").setText(input);
    driver.click("ask");
}

} // namespace

class QueryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHiddenRecordIsExplainedAndThenFound()
    {
        RecordDriver driver;
        collections::write(driver.sandbox, true);
        collections::loopEveryLink(driver.sandbox);
        driver.open("store");
        QVERIFY(driver.text("scope").contains("was searched for each record"));
        driver.trigger("showPages");
        driver.choose("recordState", "Not found by its own vector");
        driver.click("queryRecord");
        QVERIFY2(driver.text("queryAnswer").contains("no path in the search graph"),
                 qPrintable(driver.text("queryAnswer")));
        QVERIFY(driver.rows("exactHits").first().endsWith("|0|Missed"));
        QVERIFY(driver.rows("ownerHits").size() < driver.rows("exactHits").size());

        driver.window.findChild<QAction*>("repair")->trigger();
        driver.settle();
        auto& repairs = *driver.get<QAbstractItemView>("repairs").model();
        repairs.setData(repairs.index(0, 0), Qt::Checked, Qt::CheckStateRole);
        driver.settle();
        driver.get<QCheckBox>("ownerStopped").setChecked(true);
        driver.click("apply");
        QVERIFY(driver.rows("exactHits").isEmpty());
        driver.click("ask");
        QVERIFY(driver.text("queryAnswer").contains("Its rank is 1, so it is among"));
        QCOMPARE(driver.rows("ownerHits"), driver.rows("exactHits"));
    }

    void aVectorIsPastedAndATextIsEmbedded()
    {
        RecordDriver driver;
        toy::write(driver.sandbox, "toys",
                   {{"a", "Kiln"}, {"b", "Glaze", "b.md", "0,1"}, {"c", "Glaze", "b.md", "0,1"}});
        driver.open("toys");
        driver.trigger("showQuery");
        driver.choose("querySource", "A vector");
        ask(driver, "[0, 2" + QString(40'000, ' ') + ']');
        QCOMPARE(driver.rows("exactHits"), (QStringList{"1|Glaze|1|", "2|Glaze|1|Copy", "3|Kiln|5|"}));
        QVERIFY(!driver.shows("ownerHits"));
        ask(driver, "[0]");
        QVERIFY(driver.text("queryAnswer").contains("has 1 dimensions"));

        driver.choose("querySource", "A text");
        driver.get<QLineEdit>("embedCommand").setText("tr x 1");
        ask(driver, "[x, 0]");
        QCOMPARE(driver.rows("exactHits").first(), "1|Kiln|0|");
        QCOMPARE(gui::Settings().embeddingCommand(), "tr x 1");
    }

    void aStoreOfPagesHasNeitherQueriesNorRemovals()
    {
        RecordDriver driver;
        writePkWiki(driver.sandbox, "wiki", {"a"});
        driver.open("wiki");
        QVERIFY(!driver.get<QAction>("showQuery").isEnabled());
        driver.trigger("showPages");
        QVERIFY(!driver.shows("removeRecords"));
    }

    void aSelectionIsExportedAndASourceIsRemoved()
    {
        RecordDriver driver;
        toy::write(driver.sandbox, "toys",
                   {{"a", "Clay"}, {"b", "Glaze", "glaze.md", "0,1"}, {"c", "Kiln", "notes.md", "1,1"}});
        const auto contents = driver.sandbox.storeContents();
        driver.open("toys");
        driver.trigger("showPages");
        driver.type("recordFilter", "glaze.md");
        driver.get<QAbstractItemView>("records").selectAll();
        driver.pick("exportRecords", "1 Selected");
        auto& dialog = driver.get<QFileDialog>("exportFile");
        const Sandbox elsewhere;
        Q_EMIT dialog.fileSelected(QString::fromStdString(elsewhere.path("some.jsonl")));
        dialog.close();
        driver.settle();
        QCOMPARE(linesOf(elsewhere.read("some.jsonl")).size(), 1);

        driver.get<QLineEdit>("recordFilter").clear();
        driver.settle();
        driver.table().setCurrentIndex(driver.table().model()->index(2, 0));
        driver.pick("removeRecords", "All 2 from “notes.md”");
        QCOMPARE(driver.text("apply"), "&Remove 2 Records");
        driver.confirm();
        QCOMPARE(driver.sandbox.read("toys/toy.tsv"), "notes\tb\tglaze.md\t0,1\tGlaze\n");
        driver.undo();
        QVERIFY(driver.sandbox.storeContents() == contents);
    }
};

const Suite<QueryTest> querySuite;

} // namespace bindery::test

#include "QueryTest.moc"
