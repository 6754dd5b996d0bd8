// The window knows nothing of the toy format.

#include "tests/gui/RecordDriver.h"
#include "tests/support/OwnData.h"
#include "tests/support/ToyFormat.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QTabWidget>

namespace bindery::test {

class ToyWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itsRecordsAreBrowsedSearchedAndExported()
    {
        RecordDriver driver;
        toy::write(driver.sandbox, "toys", {{"a", "The kiln is hot."}, {"b", "Celadon is green.", "glaze.md", "1,2"}});
        driver.open("toys");
        QCOMPARE(driver.text("verdict"), "Healthy");
        driver.trigger("showPages");
        QCOMPARE(driver.text("source"), "Celadon is green.");
        driver.get<QTabWidget>("documentTabs").setCurrentIndex(3);
        QCOMPARE(driver.rows("links"), QStringList{"The kiln is hot.|Distance 4|"});

        driver.pick("aboutRecords", "This Collection");
        driver.click("exportCollection");
        auto& dialog = driver.get<QFileDialog>("exportFile");
        Q_EMIT dialog.fileSelected(QString::fromStdString(driver.sandbox.path("notes.jsonl")));
        dialog.close();
        driver.settle();
        QCOMPARE(linesOf(driver.sandbox.read("notes.jsonl")).size(), 2);

        driver.trigger("showSearch");
        driver.type("query", "kiln");
        QCOMPARE(driver.rows("hits").size(), 1);
    }

    void aRebuildFoldsItsNewIdsAndGetsBackWhatIsMissing()
    {
        const OwnData data;
        RecordDriver driver;
        toy::write(driver.sandbox, "toys", {{"a", "One"}, {"b", "Two"}, {"c", "Three"}});
        driver.open("toys");
        driver.trigger("checkpoint");
        toy::write(driver.sandbox, "toys", {{"x", "One"}, {"y", "Two"}});
        driver.trigger("rescan");
        driver.trigger("showCompare");
        const auto& model = *driver.get<QAbstractItemView>("changes").model();
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, 1).data(), "Three");
        QCOMPARE(model.index(1, 1).data(), "2 records only have new ids");
        QCOMPARE(model.rowCount(model.index(1, 0)), 2);

        driver.click("restoreMissing");
        driver.get<QCheckBox>("ownerStopped").setChecked(true);
        driver.click("apply");
        QCOMPARE(linesOf(driver.sandbox.read("toys/toy.tsv")).size(), 3);
    }
};

const Suite<ToyWindowTest> toyWindowSuite;

} // namespace bindery::test

#include "ToyWindowTest.moc"
