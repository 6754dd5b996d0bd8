#include "tests/gui/Driver.h"
#include "tests/support/RagStores.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTabWidget>

namespace bindery::test {
namespace {

void openFixture(Driver& driver, const std::string& name)
{
    rag::copyFixture(driver.sandbox, name);
    driver.open("data");
}

/// Follows the link in this row of the Links tab.
void followLink(Driver& driver, int row)
{
    auto& tabs = driver.get<QTabWidget>("documentTabs");
    tabs.setCurrentIndex(3);
    auto& links = driver.get<QAbstractItemView>("links");
    Q_EMIT links.activated(links.model()->index(row, 0, links.model()->index(0, 0)));
    driver.settle();
}

} // namespace

class RagWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCutStoreIsSalvaged()
    {
        Driver driver;
        openFixture(driver, "truncated-in-chunks");
        const auto before = driver.sandbox.storeContents();
        QCOMPARE(driver.text("verdict"), "Corrupt");
        driver.click("repairButton");
        QVERIFY(!driver.get<QPushButton>("apply").isEnabled());
        driver.choose("options", "Also keep the text");
        QVERIFY(driver.text("planWarning").startsWith("This loses 3 items"));
        QVERIFY(driver.text("diff").contains("Loses “Ladder rules”"));
        QVERIFY(!driver.get<QPushButton>("apply").isEnabled());
        driver.get<QCheckBox>("acceptLoss").setChecked(true);
        driver.click("apply");

        // The documents whose text was cut off remain, and are a note.
        QCOMPARE(driver.text("verdict"), "Has flaws");
        QCOMPARE(driver.window.session().inspection()->verdict(), Verdict::Healthy);
        const auto healthy = driver.sandbox.read(rag::storePath);
        QCOMPARE(QString::fromStdString(healthy).count("documentId"), 6);
        driver.trigger("undo");
        driver.click("confirm");
        QCOMPARE(driver.sandbox.storeContents(), before);
    }

    void aCutStoreShowsWhereItBreaks()
    {
        Driver driver;
        openFixture(driver, "truncated-in-chunks");
        driver.trigger("showProblems");
        QVERIFY(driver.rows("findings").first().contains("index.json, byte 3501"));
        driver.click("showFinding");
        QVERIFY(driver.text("source").section('\n', 0, 0).endsWith("0.13245323300361633,0.3973596"));
        QCOMPARE(driver.text("source").section('\n', 1, 1), "▲ The file ends here, after 3501 bytes.");
        QCOMPARE(driver.rows("records").filter("|Fails").size(), 3);
    }

    void aWedgedLockIsExplainedAndCleared()
    {
        Driver driver;
        openFixture(driver, "wedge-foreign-file");
        const auto store = driver.sandbox.read(rag::storePath);
        driver.trigger("showLocks");
        QCOMPARE(driver.text("lockState"), "Wedged");
        const auto parts = driver.rows("lockParts");
        QCOMPARE(parts.size(), 5);
        QVERIFY(parts.filter("Lease|").first().contains(".lease|2 minutes|"));
        QVERIFY(parts.filter("Unknown entry|").first().contains("notes.txt"));
        QCOMPARE(parts.filter("Temporary file|").size(), 1);
        driver.click("clearLock");
        QVERIFY(!driver.shows("ownerStopped"));
        driver.click("apply");

        QCOMPARE(driver.text("lockState"), "Free");
        QVERIFY(!driver.sandbox.exists(rag::lockPath));
        QVERIFY(!driver.sandbox.exists(rag::recoveryPath));
        QCOMPARE(driver.sandbox.read(rag::storePath), store);
        QVERIFY(!driver.get<QAction>("undo").isEnabled());
        driver.trigger("showStorage");
        QVERIFY(driver.rows("generations").last().endsWith("|6|Complete|Held back"));
    }

    void aHeldLockCannotBeCleared()
    {
        Driver driver;
        openFixture(driver, "lock-live");
        driver.trigger("showLocks");
        QCOMPARE(driver.text("lockState"), "Held");
        QVERIFY(driver.text("countdown").contains("in 60 seconds"));
        QVERIFY(!driver.shows("clearLock"));
    }

    void aChunkLeadsToItsNeighbours()
    {
        Driver driver;
        driver.sandbox.write(rag::storePath,
                             rag::storeOf({rag::document("a"), rag::document("b")},
                                          {rag::chunk("a", 0, "North", "[0,1]"), rag::chunk("b", 0, "East", "[1,0]"),
                                           rag::chunk("b", 1, "Nearly north", "[0.6,0.8]")}));
        driver.open("data");
        QVERIFY(driver.text("capacity").contains("0.0% of the size limit of 64 MiB"));
        driver.trigger("showPages");
        QCOMPARE(driver.text("documentTitle"), "Title a");
        followLink(driver, 0);
        QCOMPARE(driver.text("documentTitle"), "Chunk 0 of Title a");
        QCOMPARE(driver.rows("links"), (QStringList{"Chunk 1 of Title b|Distance 0.2|",
                                                    "Chunk 0 of Title b|Distance 1|", "Title a|Its document|"}));
        followLink(driver, 0);
        QCOMPARE(driver.text("documentTitle"), "Chunk 1 of Title b");
    }
};

const Suite<RagWindowTest> ragWindowSuite;

} // namespace bindery::test

#include "RagWindowTest.moc"
