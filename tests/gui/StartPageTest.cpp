#include "repair/demo/Demo.h"
#include "tests/gui/Driver.h"
#include "tests/support/OwnData.h"

#include <QSemaphore>

namespace bindery::test {

class StartPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void storesAreFoundCheckedOpenedAndRemembered()
    {
        const OwnData data;
        Driver driver;
        QCOMPARE(driver.rows("foundStores"), QStringList());
        QVERIFY(writeDemoStores(driver.rig.fileSystem, driver.sandbox.path("demo")));
        writePkWiki(driver.sandbox, "sound", {"a"});
        driver.window.discover(driver.sandbox.path());
        driver.settle();
        driver.settle();
        const auto rows = driver.rows("foundStores");
        QCOMPARE(rows.size(), 11);
        QVERIFY2(
            rows.last().contains(QRegularExpression("^sound\\|.*/sound\\|pk wiki\\|Healthy\\|[0-9]+ bytes\\|–\\|–$")),
            qPrintable(rows.last()));
        QVERIFY2(rows.first().contains(QRegularExpression("^agent-memory\\|.*\\|Has flaws: .* problems?\\|.* kB\\|–$")),
                 qPrintable(rows.first()));
        QVERIFY(driver.text("foundStatus").startsWith("Found 11 stores, with "));

        driver.type("foundFilter", "team");
        QVERIFY(driver.text("foundDetails").contains("demo/team-wiki"));
        QTest::keyClick(&driver.get<QWidget>("foundStores"), Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.window.session().inspection()->store.root, driver.sandbox.path("demo/team-wiki"));

        Driver nextRun;
        nextRun.settle();
        QCOMPARE(nextRun.rows("foundStores"), rows);
    }

    void whatAStoppedSearchHasNotCheckedIsNotHealthy()
    {
        const OwnData data;
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        QSemaphore gate;
        driver.rig.fileSystem.hook = [&](FileSystem::Request&, const std::function<long()>& call) {
            gate.acquire();
            gate.release();
            return call();
        };
        driver.window.discover(driver.sandbox.path());
        QVERIFY(QTest::qWaitFor([&] { return driver.text("foundStatus") == "Checking store 1 of 1"; }));
        driver.get<QAbstractButton>("stopSearching").click();
        gate.release();
        driver.settle();
        QCOMPARE(driver.rows("foundStores"),
                 QStringList{"kb|" + escapedForDisplay(driver.sandbox.path("kb")) + "|pk wiki|Not checked|||"});
        QVERIFY(driver.text("foundStatus").contains("stopped"));
        QVERIFY(!driver.shows("stopSearching"));
        driver.trigger("rescan");
        QVERIFY(driver.rows("foundStores").value(0).contains("|Healthy|"));
    }

    void aFolderThatIsGoneIsNamed()
    {
        Driver driver;
        driver.window.discover(driver.sandbox.path("gone"));
        driver.settle();
        QVERIFY(driver.text("searchProblem").contains("gone” cannot be read"));
        driver.click("usualPlaces");
        QVERIFY(!driver.shows("searchProblem"));
    }
};

const Suite<StartPageTest> startPageSuite;

} // namespace bindery::test

#include "StartPageTest.moc"
