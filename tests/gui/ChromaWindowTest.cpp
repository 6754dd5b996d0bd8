#include "tests/gui/RecordDriver.h"
#include "tests/support/Collections.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QTabWidget>

#include <filesystem>

namespace bindery::test {

class ChromaWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anOrphanIsReclaimedAndComesBack()
    {
        RecordDriver driver;
        collections::write(driver.sandbox, true);
        const auto orphan = collections::addOrphan(driver.sandbox);
        driver.sandbox.write("store/my-backups/keep.txt", "mine");
        const auto contents = driver.sandbox.storeContents();
        driver.open("store");
        driver.trigger("showStorage");
        QVERIFY(driver.rows("generations")
                    .filter("No collection (" + escapedForDisplay(orphan).left(8))
                    .value(0)
                    .endsWith("|Reclaimable"));
        driver.click("reclaim");
        QVERIFY(!driver.get<QPushButton>("apply").isEnabled());
        driver.get<QCheckBox>("ownerStopped").setChecked(true);
        driver.click("apply");

        QVERIFY(!driver.sandbox.exists("store/" + orphan));
        QVERIFY(driver.sandbox.exists("store/my-backups/keep.txt"));
        QCOMPARE(driver.text("verdict"), "Healthy");
        driver.trigger("undo");
        driver.window.findChild<QDialog*>()->findChild<QCheckBox*>()->setChecked(true);
        driver.click("confirm");
        QVERIFY(driver.sandbox.storeContents() == contents);
    }

    void theDialogSaysWhatEachWayFrees()
    {
        RecordDriver driver;
        collections::write(driver.sandbox, false);
        const auto database = driver.sandbox.path(collections::databasePath);
        runSql(database,
               "UPDATE embeddings_queue SET metadata = json_object('pad', hex(zeroblob(100000))) WHERE seq_id < 8");
        const auto size = std::filesystem::file_size(database);
        driver.open("store");
        driver.trigger("repair");
        driver.get<QListWidget>("repairs").item(0)->setCheckState(Qt::Checked);
        driver.settle();
        QVERIFY2(driver.text("space").contains("or 1.4 MB less if you free the space now"),
                 qPrintable(driver.text("space")));
        QVERIFY(driver.text("planNotes").contains("Merely starting it does no harm"));
        QVERIFY(!driver.text("apply").contains("MB"));
        driver.get<QCheckBox>("ownerStopped").setChecked(true);
        driver.get<QRadioButton>("freeNow").setChecked(true);
        QCOMPARE(driver.text("apply").remove('&'), "Free 1.4 MB");
        driver.click("apply");
        QVERIFY(std::filesystem::file_size(database) < size - 1'350'000);
        QVERIFY(!driver.sandbox.exists(".bindery/store/0001/0.before"));
    }

    void recordsAreBrowsedAndExported()
    {
        RecordDriver driver;
        collections::write(driver.sandbox, true);
        driver.open("store");
        driver.trigger("showPages");
        QCOMPARE(driver.text("source"), "Entry number 0");
        QVERIFY(!driver.shows("exportCollection"));
        driver.get<QTabWidget>("documentTabs").setCurrentIndex(3);
        QCOMPARE(driver.rows("links").first(), "Entry number 1|Distance 1|");

        driver.pick("aboutRecords", "This Collection");
        QVERIFY(driver.rows("fields").contains("Records|10"));
        driver.click("exportCollection");
        auto& dialog = driver.get<QFileDialog>("exportFile");
        Q_EMIT dialog.fileSelected(QString::fromStdString(driver.sandbox.path("log.jsonl")));
        dialog.close();
        driver.settle();
        QCOMPARE(linesOf(driver.sandbox.read("log.jsonl")).size(), 10);
    }

    void theSearchIndexIsCheckedOnRequest()
    {
        RecordDriver driver;
        collections::write(driver.sandbox, true);
        runSql(driver.sandbox.path(collections::databasePath),
               "UPDATE embedding_fulltext_search SET string_value = 'Other text' WHERE rowid = 8;"
               "UPDATE embedding_fulltext_search_content SET c0 = 'Entry number 7' WHERE id = 8");
        driver.open("store");
        driver.trigger("checkDeeply");
        QCOMPARE(driver.text("verdict"), "Damaged");
        driver.click("repairButton");
        driver.get<QCheckBox>("ownerStopped").setChecked(true);
        driver.click("apply");
        QCOMPARE(driver.text("verdict"), "Healthy");
    }
};

const Suite<ChromaWindowTest> chromaWindowSuite;

} // namespace bindery::test

#include "ChromaWindowTest.moc"
