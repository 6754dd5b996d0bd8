#include "model/io/Probes.h"
#include "tests/gui/Driver.h"
#include "tests/support/OwnData.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QSettings>
#include <QTextBrowser>

#include <fcntl.h>
#include <sys/file.h>

namespace bindery::test {
namespace {

const std::string leftover = "/wiki/.index.md.4200001.1.0.tmp";

void writeWithLeftover(const Sandbox& sandbox, const std::string& root)
{
    writePkWiki(sandbox, root, {"a"});
    sandbox.write(root + leftover, "---\nokf");
}

void listStores(Driver& driver)
{
    driver.window.discover(driver.sandbox.path());
    driver.settle();
}

} // namespace

class HousekeepingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings(QSettings::IniFormat, QSettings::UserScope, "bindery", "bindery").clear(); }
    void cleanup() { init(); }

    void aDismissedFindingIsCountedAndCanBeShownAgain()
    {
        Driver driver;
        for (const std::string vault : {"one", "two"})
            driver.sandbox.write(vault + "/a.md", "[[Moon]]\n");
        driver.open("one");
        driver.trigger("showProblems");
        driver.click("dismissFinding");
        driver.open("two");
        QCOMPARE(driver.text("verdict"), "Has flaws");
        driver.open("one");
        QCOMPARE(driver.text("verdict"), "Only ignored faults");
        QVERIFY(!driver.get<QWidget>("repairButton").isEnabled());
        driver.trigger("showProblems");
        QCOMPARE(driver.rows("findings"), QStringList());
        QCOMPARE(driver.text("showDismissed"), "Show 1 dismissed finding");
        driver.click("showDismissed");
        QCOMPARE(driver.text("dismissFinding"), "Show Again");
        driver.click("dismissFinding");
        QCOMPARE(driver.rows("findings").size(), 1);
        QVERIFY(!driver.shows("showDismissed"));
    }

    void aDismissedFindingReturnsWhenItGrows()
    {
        const OwnData data;
        Driver driver;
        for (const std::string name : {"a", "b", "c"})
            driver.sandbox.write("kb/" + name + ".md", name);
        driver.open("kb");
        driver.trigger("checkpoint");
        driver.sandbox.remove("kb/a.md");
        driver.trigger("rescan");
        driver.trigger("showProblems");
        driver.click("dismissFinding");
        QCOMPARE(driver.rows("findings"), QStringList());
        driver.sandbox.remove("kb/b.md");
        driver.trigger("rescan");
        QCOMPARE(driver.rows("findings").size(), 1);
    }

    void aDismissalWeakensNoRepair()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a", "b"});
        driver.sandbox.write("kb/wiki/b.md", cutPkPage("b"));
        driver.sandbox.write("kb/wiki/c.md", pkPage("c"));
        driver.open("kb");
        driver.trigger("showProblems");
        driver.click("dismissFinding");
        QCOMPARE(driver.text("verdict"), "Out of date");
        driver.click("repairButton");
        driver.click("apply");
        const auto index = driver.sandbox.read("kb/wiki/index.md");
        QVERIFY(index.contains(pkLine("b")) && index.contains(pkLine("c")));
    }

    void manyRowsAreDroppedAtOnceAndCanReturn()
    {
        const OwnData data;
        Driver driver;
        for (const auto* root : {"one", "two", "three"})
            writePkWiki(driver.sandbox, root, {"a"});
        const auto before = driver.sandbox.contents();
        listStores(driver);
        auto& view = driver.get<QAbstractItemView>("foundStores");
        view.selectionModel()->select(view.model()->index(1, 0),
                                      QItemSelectionModel::Select | QItemSelectionModel::Rows);
        QCOMPARE(driver.text("dropStores"), "Drop 2 from List");
        driver.click("dropStores");
        driver.click("usualPlaces");
        QCOMPARE(driver.rows("foundStores").size(), 1);
        driver.click("relistStores");
        QCOMPARE(driver.rows("foundStores").size(), 3);
        QVERIFY(driver.sandbox.contents() == before);
    }

    void reclaimAllTakesOnlyWhatWasShownAndIsFree()
    {
        const OwnData data;
        Driver driver;
        for (const auto* root : {"changed", "free", "held"})
            writeWithLeftover(driver.sandbox, root);
        driver.sandbox.write("free/wiki/unlisted.md", pkPage("unlisted"));
        const Descriptor lock(
            ::open(driver.sandbox.path("held/wiki/.index.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
        QCOMPARE(::flock(lock.get(), LOCK_EX), 0);
        const auto before = driver.sandbox.contents();
        listStores(driver);
        driver.click("reclaimAll");
        QCOMPARE(driver.text("reclaimThem"), "&Reclaim in 2 Stores");
        QVERIFY(driver.sandbox.contents() == before);
        driver.sandbox.write("changed" + leftover, "---\nokf_v");
        driver.click("reclaimThem");
        QVERIFY(!driver.sandbox.exists("free" + leftover));
        QVERIFY(driver.sandbox.exists("held" + leftover) && driver.sandbox.exists("changed" + leftover));
        QVERIFY(!driver.sandbox.read("free/wiki/index.md").contains("unlisted"));
        driver.click("closeReclaiming");
        QCOMPARE(driver.rig.undo(driver.sandbox.store("free")).status, Outcome::Status::Done);
        QVERIFY(driver.sandbox.exists("free" + leftover));
    }

    void spaceIsFreedInThreeClicks()
    {
        Driver driver;
        writeWithLeftover(driver.sandbox, "kb");
        driver.open("kb");
        for (const auto* name : {"reclaimableCard", "freeNow", "apply"})
            driver.click(name);
        QVERIFY(std::ranges::none_of(driver.sandbox.contents(),
                                     [](const auto& file) { return file.second.ends_with("---\nokf"); }));
    }

    void onlyAStoreWithAnOwnerHasALocksPage()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.sandbox.write("notes/a.md", "Text.\n");
        driver.open("kb");
        QVERIFY(driver.shows("lockCard") && driver.get<QAction>("showLocks").isEnabled());
        driver.open("notes");
        QVERIFY(!driver.shows("lockCard") && !driver.get<QAction>("showLocks").isEnabled());
    }

    void helpOpensEveryPageOfTheManual()
    {
        Driver driver;
        driver.trigger("manual");
        QVERIFY(driver.text("manualText").startsWith("Guide"));
        QCOMPARE(driver.get<QListWidget>("manualPages").count(),
                 QDir(BINDERY_SOURCE_DIR "/docs").entryList({"*.md"}).size());
        auto& text = driver.get<QTextBrowser>("manualText");
        Q_EMIT text.anchorClicked(QUrl("history.md#restoring"));
        QVERIFY(driver.text("manualText").startsWith("Versions"));
        QVERIFY(text.verticalScrollBar()->value() > 0);
    }
};

const Suite<HousekeepingTest> housekeepingSuite;

} // namespace bindery::test

#include "HousekeepingTest.moc"
