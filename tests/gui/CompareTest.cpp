#include "gui/diff/DiffView.h"
#include "gui/session/Settings.h"
#include "model/versions/Checkpoints.h"
#include "model/versions/Search.h"
#include "tests/gui/Driver.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/RagStores.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QScrollBar>

namespace bindery::test {
namespace {

void pickFile(Driver& driver, const char* dialogName, const std::string& path)
{
    auto& dialog = driver.get<QFileDialog>(dialogName);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
    static_cast<QDialog&>(dialog).accept();
    driver.settle();
}

std::string numberedLines(int count)
{
    std::string text;
    for (int line = 1; line <= count; ++line)
        text.append("Line ").append(std::to_string(line)).append(" of the glaze notes.\n");
    return text;
}

/// A wiki with a checkpoint, after which one page was deleted, one cut, one edited twice and one added.
void openAfterABadRun(Driver& driver)
{
    const auto& sandbox = driver.sandbox;
    const auto notes = numberedLines(200);
    writePkWiki(sandbox, "kb", {"clay", "glaze", "kiln", "wheel"});
    sandbox.write("kb/wiki/glaze.md", pkPage("glaze", {}, notes));
    driver.open("kb");
    driver.trigger("checkpoint");
    sandbox.remove("kb/wiki/wheel.md");
    sandbox.write("kb/wiki/kiln.md", cutPkPage("kiln"));
    sandbox.write(
        "kb/wiki/glaze.md",
        pkPage("glaze", {}, replaced(replaced(notes, "Line 50 of", "Row 50 of"), "Line 150 of", "Line 150 in")));
    sandbox.write("kb/wiki/bisque.md", pkPage("bisque", {}, "Fire it once.\n"));
    driver.trigger("rescan");
    driver.trigger("showCompare");
}

QStringList kindsAndNames(const Driver& driver)
{
    auto rows = driver.rows("changes");
    for (auto& row : rows)
        row = row.section('|', 0, 1);
    return rows;
}

std::size_t countFolds(const gui::DiffView& view)
{
    return static_cast<std::size_t>(std::ranges::count_if(view.lines(), &gui::DiffLine::folded));
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { gui::Settings().setTakesCheckpoints(false); }

    void withoutVersionsItSaysWhatToDo()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"clay"});
        driver.open("kb");
        driver.trigger("showCompare");
        QVERIFY(driver.text("compareMessage").startsWith("No earlier version yet"));
        QVERIFY(!driver.shows("promoteVersion"));
        const auto before = driver.sandbox.contents();
        driver.click("takeCheckpoint");
        QVERIFY(driver.get<QComboBox>("fromVersion").currentText().startsWith("Checkpoint 1 · "));
        QVERIFY(driver.text("compareMessage").startsWith("No change"));
        QCOMPARE(driver.sandbox.contents(), before);
    }

    void lossesComeFirstAndTheListFilters()
    {
        Driver driver;
        openAfterABadRun(driver);
        QCOMPARE(kindsAndNames(driver),
                 (QStringList{"Removed|wheel", "Stopped parsing|kiln", "Changed|glaze", "Added|bisque"}));
        QCOMPARE(driver.text("removedChip"), "Removed: 1");
        QCOMPARE(driver.text("diffSummary"), "Unchanged: 1");
        driver.click("addedChip");
        QCOMPARE(kindsAndNames(driver), QStringList{"Added|bisque"});
        QVERIFY(driver.text("changeDiff").contains("+ Fire it once."));
        QVERIFY(!driver.shows("restoreItem"));
        driver.click("addedChip");
        driver.type("changeFilter", "KIL");
        QCOMPARE(kindsAndNames(driver), QStringList{"Stopped parsing|kiln"});
        driver.type("changeFilter", "nothing");
        QCOMPARE(driver.text("changeDiff"), "");
    }

    void swappingTurnsTheChangesAround()
    {
        Driver driver;
        openAfterABadRun(driver);
        driver.click("swap");
        QCOMPARE(driver.get<QComboBox>("fromVersion").currentText(), "The store as it is now");
        QCOMPARE(kindsAndNames(driver).first(), "Removed|bisque");
        QCOMPARE(kindsAndNames(driver).last(), "Added|wheel");
        driver.choose("toVersion", "The store as it is now");
        QVERIFY(driver.text("compareMessage").startsWith("The same version twice"));
    }

    void whatHasVanishedIsShownBeforeALaterRepair()
    {
        Driver driver;
        openAfterABadRun(driver);
        driver.rig.clock.waited += std::chrono::minutes(1);
        driver.trigger("repair");
        driver.click("apply");
        driver.trigger("close");
        driver.open("kb");
        driver.trigger("showCompare");
        QVERIFY(kindsAndNames(driver).contains("Removed|wheel"));
    }

    void keysStepThroughEveryChange()
    {
        Driver driver;
        openAfterABadRun(driver);
        driver.click("changedChip");
        driver.click("changedChip");
        auto& view = driver.get<gui::DiffView>("changeDiff");
        QCOMPARE(driver.text("changeTitle"), "glaze");
        const auto copied = [&] {
            view.setFocus();
            QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
            return QApplication::clipboard()->text();
        };
        QCOMPARE(copied(), "Row 50 of the glaze notes.");
        driver.trigger("nextChange");
        QCOMPARE(copied(), "Line 150 in the glaze notes.");
        QTest::keyClick(&view, Qt::Key_P);
        QCOMPARE(copied(), "Row 50 of the glaze notes.");
        QTest::keyClick(&view, Qt::Key_N);
        driver.trigger("nextChange");
        QCOMPARE(driver.text("changeTitle"), "bisque");
        driver.trigger("previousChange");
        QCOMPARE(driver.text("changeTitle"), "glaze");
    }

    void unchangedRunsFoldAndTheStripScrolls()
    {
        Driver driver;
        openAfterABadRun(driver);
        driver.click("changedChip");
        auto& view = driver.get<gui::DiffView>("changeDiff");
        QCOMPARE(countFolds(view), 3U);
        const auto sideBySide = view.lines().size();
        QCOMPARE(sideBySide, 17U);
        driver.click("unified");
        QCOMPARE(view.lines().size(), sideBySide + 2);
        QCOMPARE(view.colours().after.isEmpty(), !gui::highlightingIsAvailable());

        QTest::keyClick(&view, Qt::Key_End);
        QTest::keyClick(&view, Qt::Key_Return);
        QTest::keyClick(&view, Qt::Key_Home);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {50, view.lineHeight() / 2});
        QCOMPARE(countFolds(view), 1U);
        QCOMPARE(view.verticalScrollBar()->value(), 0);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.viewport()->rect().bottomRight() - QPoint(3, 1));
        QCOMPARE(view.verticalScrollBar()->value(), view.verticalScrollBar()->maximum());
        QVERIFY(view.verticalScrollBar()->maximum() > 0);
    }

    void aVanishedPageIsWarnedOfAndRestored()
    {
        Driver driver;
        openAfterABadRun(driver);
        driver.trigger("showProblems");
        auto& findings = driver.get<QAbstractItemView>("findings");
        const auto group =
            findings.model()->match(findings.model()->index(0, 0), Qt::DisplayRole, "vanished", 1, Qt::MatchContains);
        QCOMPARE(group.size(), 1);
        findings.setCurrentIndex(group.first());
        driver.settle();
        driver.click("showFinding");
        QCOMPARE(driver.text("changeTitle"), "wheel");
        driver.click("restoreItem");
        QVERIFY(driver.text("diff").contains("+ title: wheel"));
        QCOMPARE(driver.text("apply"), "&Restore");
        driver.click("apply");
        QCOMPARE(driver.sandbox.read("kb/wiki/wheel.md"), pkPage("wheel"));
        QCOMPARE(driver.sandbox.read("kb/wiki/kiln.md"), cutPkPage("kiln"));
        QVERIFY(findingsOf(*driver.window.session().inspection(), "history.vanished").empty());
        QCOMPARE(kindsAndNames(driver).first(), "Stopped parsing|kiln");
    }

    void promotingPassesTheLossGate()
    {
        Driver driver;
        openAfterABadRun(driver);
        const auto before = driver.sandbox.storeContents();
        driver.click("promoteVersion");
        QVERIFY(driver.text("diff").contains("Loses “bisque”"));
        QVERIFY(!driver.get<QWidget>("apply").isEnabled());
        driver.get<QCheckBox>("acceptLoss").setChecked(true);
        driver.click("apply");
        QVERIFY(driver.text("compareMessage").startsWith("No change"));
        driver.trigger("undo");
        driver.click("confirm");
        QCOMPARE(driver.sandbox.storeContents(), before);
    }

    void generationsAreOnOffer()
    {
        Driver driver;
        memory::copyFixture(driver.sandbox, "orphans");
        driver.open("data");
        driver.trigger("showCompare");
        driver.choose("fromVersion", "BM25 idx_msbkkoq6");
        QVERIFY(driver.rows("changes").first().startsWith("Removed|"));
        QCOMPARE(keyOf(driver.get<QAbstractItemView>("changes").currentIndex()), "mem_msbkkopx_3bb2e8e8a02c");
        QVERIFY(driver.text("changeDiff").contains("Terms"));
        QVERIFY(!driver.shows("restoreItem"));
        driver.choose("toVersion", "Vectors idx_msn8o5g6");
        QVERIFY(driver.text("compareMessage").contains("another generation of the same index"));
    }

    void anyPathIsAVersion()
    {
        Driver driver;
        rag::copyFixture(driver.sandbox, "healthy-v2");
        driver.sandbox.copyIn(rag::fixturePath("healthy"), "old");
        writePkWiki(driver.sandbox, "kb", {"clay"});
        driver.open("data");
        driver.trigger("showCompare");
        driver.choose("fromVersion", "Another folder");
        pickFile(driver, "otherVersion", driver.sandbox.path("old"));
        QCOMPARE(kindsAndNames(driver),
                 (QStringList{"Removed|Ladder rules", "Changed|fees.txt", "Added|repair-cafe.txt"}));
        driver.choose("fromVersion", "Another folder");
        pickFile(driver, "otherVersion", driver.sandbox.path("kb"));
        QVERIFY(driver.text("compareMessage").contains("different formats"));
        QVERIFY(!driver.shows("promoteVersion"));
    }

    void aHugeLineShowsThePartThatDiffers()
    {
        Driver driver;
        const std::string half(5'000'000, 'x');
        writePkWiki(driver.sandbox, "kb", {"clay"});
        driver.sandbox.write("kb/wiki/clay.md", pkPage("clay", {}, half + " wet " + half));
        driver.open("kb");
        driver.trigger("checkpoint");
        driver.sandbox.write("kb/wiki/clay.md", pkPage("clay", {}, half + " dry " + half));
        driver.trigger("showCompare");
        const auto text = driver.text("changeDiff");
        QVERIFY(text.contains("x wet x") && text.contains("x dry x"));
        QVERIFY(text.contains("the line is 10"));
        QVERIFY(text.size() < 20'000);
    }

    void aComparisonIsSavedWithoutText()
    {
        Driver driver;
        openAfterABadRun(driver);
        for (const bool omitsText : {false, true}) {
            const auto name = omitsText ? "bare.html" : "full.html";
            driver.click("saveDiff");
            driver.get<QCheckBox>("omitText").setChecked(omitsText);
            driver.click("chooseReportFile");
            pickFile(driver, "reportFile", driver.sandbox.path(name));
            QVERIFY(driver.text("news").startsWith("The report is in"));
            QCOMPARE(driver.sandbox.read(name).contains("Row 50"), !omitsText);
        }
        // The same key saves what is in sight.
        driver.trigger("saveReport");
        driver.click("chooseReportFile");
        pickFile(driver, "reportFile", driver.sandbox.path("changes.csv"));
        QVERIFY(!driver.sandbox.read("changes.csv").contains("history.vanished")
                && driver.sandbox.read("changes.csv").contains("removed"));
        driver.trigger("showProblems");
        driver.trigger("saveReport");
        driver.choose("reportForm", "CSV");
        driver.click("chooseReportFile");
        pickFile(driver, "reportFile", driver.sandbox.path("problems"));
        QVERIFY(driver.sandbox.read("problems.csv").contains("history.vanished"));
    }

    void checkpointsOnOpeningAreOfferedOnce()
    {
        QSettings(QSettings::IniFormat, QSettings::UserScope, "bindery", "bindery").remove("checkpoints");
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"clay", "kiln"});
        const auto count = [&] { return listCheckpoints(driver.sandbox.store("kb")).value().size(); };
        const auto reopen = [&] {
            driver.trigger("close");
            driver.open("kb");
        };
        driver.open("kb");
        QVERIFY(driver.shows("checkpointOffer"));
        QCOMPARE(count(), 0U);
        driver.click("bannerAction");
        QCOMPARE(count(), 1U);
        reopen();
        QVERIFY(!driver.shows("checkpointOffer"));
        QCOMPARE(count(), 1U);
        driver.sandbox.write("kb/wiki/clay.md", pkPage("clay", {}, "Wedge it first.\n"));
        reopen();
        QCOMPARE(count(), 2U);
        // The checkpoint that still has the page must stay the last one.
        driver.sandbox.remove("kb/wiki/kiln.md");
        reopen();
        QCOMPARE(count(), 2U);
    }

    void forgettingErasesTheCopies()
    {
        Driver driver;
        openAfterABadRun(driver);
        driver.trigger("showSearch");
        const auto store = driver.sandbox.store("kb");
        const auto index = QString::fromStdString(searchIndexPath(store));
        QVERIFY(QFile::exists(index));
        driver.trigger("showCompare");
        driver.trigger("forget");
        QVERIFY(driver.text("qt_msgbox_label").contains("copies of your text"));
        driver.click("confirm");
        QVERIFY(listCheckpoints(store).value().empty());
        QVERIFY(!QFile::exists(index));
        QVERIFY(driver.text("compareMessage").startsWith("No earlier version yet"));
    }
};

const Suite<CompareTest> compareSuite;

} // namespace bindery::test

#include "CompareTest.moc"
