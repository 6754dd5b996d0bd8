#include "gui/common/CodeView.h"
#include "model/io/Probes.h"
#include "tests/gui/Driver.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSemaphore>

#include <fcntl.h>

namespace bindery::test {
namespace {

bool isLocked(const std::string& path)
{
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file && probeFlock(file.get(), path).value().held;
}

void tick(Driver& driver, const QString& startOfTitle, bool ticked)
{
    const auto found = driver.get<QListWidget>("repairs").findItems(startOfTitle, Qt::MatchStartsWith);
    QCOMPARE(found.size(), 1);
    found.first()->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    driver.settle();
}

/// A store whose index leaves out "b".
void writeUnlisted(const Sandbox& sandbox)
{
    writePkWiki(sandbox, "kb", {"a"});
    sandbox.write("kb/wiki/b.md", pkPage("b"));
}

/// Starts the repair, and returns once its worker is about to swap the index in. It goes on when `resume` is released.
void pauseRepair(Driver& driver, QSemaphore& reached, QSemaphore& resume)
{
    driver.click("repairButton");
    driver.rig.fileSystem.hook = [&, paused = false](FileSystem::Request& request,
                                                     const std::function<long()>& call) mutable {
        if (request.call == FileSystem::Call::Exchange && !std::exchange(paused, true)) {
            reached.release();
            resume.acquire();
        }
        return call();
    };
    QTest::mouseClick(&driver.get<QWidget>("apply"), Qt::LeftButton);
    reached.acquire();
}

} // namespace

class RepairFlowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void mergeDamageIsShownRepairedAndUndone()
    {
        REQUIRE_SAMPLES();
        const std::string failing = "codegen-and-ci-verification-executor-completed-with-unknown-change.md";
        Driver driver;
        driver.sandbox.copyIn(okfSample("pk-merge-damage"), "kb");
        const auto before = driver.sandbox.contents();
        const std::string index = driver.sandbox.read("kb/wiki/index.md");
        const std::string failingLine(linesOf(index).at(15));
        QVERIFY(failingLine.contains(failing));

        driver.open("kb");
        QCOMPARE(driver.text("verdict"), "Damaged");
        driver.click("failedCard");
        QCOMPARE(driver.rows("items"),
                 QStringList{"Codegen and CI verification executor completed with unknown change|Fails"});
        QVERIFY(driver.text("notice").startsWith("Line 18, column 1: The key “timestamp” appears more than once."));
        const auto& source = dynamic_cast<gui::CodeView&>(driver.get<QPlainTextEdit>("source"));
        QVERIFY(source.isVisible());
        QCOMPARE(source.marks().at(0).position.line, 18);
        QCOMPARE(source.textCursor().blockNumber() + 1, 18);

        driver.click("repairButton");
        QVERIFY(driver.text("diff").contains("knowme-poc-phase-analysis-complete-with-readme"));
        QVERIFY(driver.sandbox.contents() == before);
        driver.click("apply");
        const auto rebuilt = driver.sandbox.read("kb/wiki/index.md");
        QCOMPARE(sha256Hex({rebuilt}), "8b557654d5ffd8ce61df0ca58b09ee76693fe1456956f0c441598a7579c9c594");
        QVERIFY(rebuilt.contains(failingLine + '\n'));
        QCOMPARE(driver.text("news"), "Repaired 1 file.");
        QCOMPARE(driver.text("repairButton"), "Review 1 Choice…");
        QVERIFY(!driver.shows("diskNews"));

        driver.trigger("undo");
        driver.click("confirm");
        QVERIFY(driver.sandbox.storeContents() == before);
        QCOMPARE(driver.text("repairButton"), "Repair 2 Problems…");
    }

    void cancellingThePreviewChangesNothing()
    {
        Driver driver;
        writeUnlisted(driver.sandbox);
        const auto before = driver.sandbox.contents();
        driver.open("kb");
        driver.click("repairButton");
        QVERIFY(!isLocked(driver.sandbox.path("kb")));
        // Cancel is the default.
        QTest::keyClick(&driver.get<QDialog>("repairDialog"), Qt::Key_Return);
        driver.settle();
        QVERIFY(!driver.shows("repairDialog"));
        QVERIFY(driver.sandbox.contents() == before);
    }

    void aRepairCanBeLeftOut()
    {
        Driver driver;
        writeUnlisted(driver.sandbox);
        const auto broken = "\xEF\xBB\xBF" + pkPage("a");
        driver.sandbox.write("kb/wiki/a.md", broken);
        driver.open("kb");
        driver.click("repairButton");
        QCOMPARE(driver.text("apply"), "&Repair 2 Problems");
        tick(driver, "Fix a.md", false);
        tick(driver, "Rebuild", false);
        QVERIFY(!driver.get<QWidget>("apply").isEnabled());
        tick(driver, "Rebuild", true);
        driver.click("apply");
        QCOMPARE(driver.sandbox.read("kb/wiki/a.md"), broken);
        QCOMPARE(driver.sandbox.read("kb/wiki/index.md"), pkIndex(pkLine("a") + pkLine("b")));
    }

    void fixOpensItsChoiceWithOptions()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.sandbox.write("kb/wiki/a.md", pkPage("a", "revision: 7\n"));
        driver.open("kb");
        driver.trigger("showProblems");
        driver.click("fixFinding");
        driver.choose("options", "Keep the last value");
        driver.click("apply");
        QCOMPARE(driver.sandbox.read("kb/wiki/a.md"), replaced(pkPage("a"), "revision: 1", "revision: 7"));
        QCOMPARE(driver.text("verdict"), "Healthy");
        QVERIFY(!driver.get<QWidget>("repairButton").isEnabled());
    }

    void aMissingTypeIsTyped()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.sandbox.write("kb/wiki/a.md", replaced(pkPage("a"), "type: Reference\n", ""));
        driver.open("kb");
        driver.trigger("showProblems");
        driver.click("fixFinding");
        auto* editor = driver.get<QComboBox>("options").lineEdit();
        QVERIFY(editor != nullptr);
        editor->selectAll();
        QTest::keyClicks(editor, "Field Note");
        driver.settle();
        driver.click("apply");
        QCOMPARE(driver.sandbox.read("kb/wiki/a.md"), replaced(pkPage("a"), "Reference", "Field Note"));
    }

    void aLossNeedsConsent()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.sandbox.write("kb/wiki/b.md", cutPkPage("b"));
        driver.sandbox.write("kb/wiki/index.md", pkIndex(pkLine("a") + pkLine("B")));
        driver.open("kb");
        driver.click("repairButton");
        QVERIFY(!driver.shows("acceptLoss"));
        tick(driver, "Rebuild", true);
        QVERIFY(driver.text("planWarning").startsWith("This loses 1 item: “b”."));
        QVERIFY(!driver.get<QWidget>("apply").isEnabled());
        driver.click("acceptLoss");
        driver.click("apply");
        QCOMPARE(driver.sandbox.read("kb/wiki/index.md"), pkIndex(pkLine("a")));
    }

    void aPageAddedBehindThePreviewStopsIt()
    {
        Driver driver;
        writeUnlisted(driver.sandbox);
        driver.open("kb");
        driver.click("repairButton");
        driver.sandbox.write("kb/wiki/c.md", pkPage("c"));
        const auto before = driver.sandbox.storeContents();
        driver.click("apply");
        QVERIFY(driver.text("news").startsWith("Nothing was changed. The store has changed since the preview"));
        QVERIFY(driver.sandbox.storeContents() == before);

        driver.click("repairButton");
        driver.click("apply");
        QCOMPARE(driver.sandbox.read("kb/wiki/index.md"), pkIndex(pkLine("a") + pkLine("b") + pkLine("c")));
    }

    void closingWaitsForTheRepair()
    {
        QSemaphore reached;
        QSemaphore resume;
        Driver driver;
        writeUnlisted(driver.sandbox);
        driver.open("kb");
        pauseRepair(driver, reached, resume);
        const bool closed = driver.window.close();
        const bool locked = isLocked(driver.sandbox.path("kb/wiki/.index.lock"));
        resume.release();
        QVERIFY(!closed);
        QVERIFY(locked);
        driver.settle();
        QVERIFY(!driver.window.isVisible());
        QCOMPARE(driver.sandbox.read("kb/wiki/index.md"), pkIndex(pkLine("a") + pkLine("b")));
    }

    void cancellingKeepsTheLockAndRollsBack()
    {
        QSemaphore reached;
        QSemaphore resume;
        Driver driver;
        writeUnlisted(driver.sandbox);
        const auto before = driver.sandbox.contents();
        driver.open("kb");
        pauseRepair(driver, reached, resume);
        QTest::mouseClick(&driver.get<QWidget>("cancel"), Qt::LeftButton);
        QCoreApplication::processEvents();
        const bool locked = isLocked(driver.sandbox.path("kb/wiki/.index.lock"));
        resume.release();
        QVERIFY(locked);
        driver.settle();
        QCOMPARE(driver.text("news"), "Nothing was changed. The repair was cancelled.");
        QVERIFY(driver.sandbox.storeContents() == before);
        QVERIFY(!isLocked(driver.sandbox.path("kb/wiki/.index.lock")));
    }

    void historyUndoesAndPurges()
    {
        Driver driver;
        writeUnlisted(driver.sandbox);
        driver.open("kb");
        driver.trigger("showHistory");
        QVERIFY(!driver.get<QWidget>("undoSelected").isEnabled());
        QVERIFY(!driver.get<QWidget>("purge").isEnabled());
        driver.click("repairButton");
        driver.click("apply");
        QCOMPARE(driver.rows("history"), QStringList{"Change wiki/index.md|||"});
        driver.click("undoSelected");
        driver.click("confirm");
        QCOMPARE(driver.sandbox.read("kb/wiki/index.md"), pkIndex(pkLine("a")));

        driver.click("repairButton");
        driver.click("apply");
        driver.click("purge");
        driver.click("confirm");
        QVERIFY(driver.text("news").startsWith("Freed"));
        QVERIFY(!driver.get<QAction>("undo").isEnabled());
    }
};

const Suite<RepairFlowTest> repairFlowSuite;

} // namespace bindery::test

#include "RepairFlowTest.moc"
