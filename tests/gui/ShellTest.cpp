#include "tests/gui/Driver.h"

#include <QDropEvent>
#include <QInputDialog>
#include <QMimeData>
#include <QSemaphore>

#include <fcntl.h>
#include <sys/file.h>

namespace bindery::test {
namespace {

QSettings settingsFile()
{
    return {QSettings::IniFormat, QSettings::UserScope, "bindery", "bindery"};
}

/// Returns whether the window took the drag.
bool drop(Driver& driver, const QUrl& url)
{
    QMimeData data;
    data.setUrls({url});
    QDragEnterEvent enter({50, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window, &enter);
    if (!enter.isAccepted() || !driver.shows("dropCue"))
        return false;
    QDropEvent release({50, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window, &release);
    driver.settle();
    return release.dropAction() == Qt::CopyAction;
}

} // namespace

class ShellTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { settingsFile().clear(); }

    void theSampleIsDamagedAndRepairable()
    {
        Driver driver;
        driver.click("startSample");
        QCOMPARE(driver.text("verdict"), "Damaged");
        driver.click("repairButton");
        driver.click("apply");
        driver.trigger("showProblems");
        driver.click("fixFinding");
        driver.click("apply");
        // An old snapshot stays, since removing it is a choice.
        QCOMPARE(driver.text("verdict"), "Has leftovers");
        QCOMPARE(driver.window.session().inspection()->verdict(), Verdict::Healthy);
    }

    void whatIsNoStoreIsNamed()
    {
        Driver driver;
        driver.open("missing");
        QVERIFY(driver.text("news").endsWith("missing” does not exist."));
        driver.sandbox.write("photos/a.txt", "x");
        driver.open("photos");
        QVERIFY(driver.text("news").contains("is not a store that Bindery knows"));
        QVERIFY(driver.shows("startOpen"));
    }

    void severalStoresAreOfferedToPickFrom()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "one", {"a"});
        writePkWiki(driver.sandbox, "two", {"b"});
        driver.open("");
        auto* dialog = driver.window.findChild<QInputDialog*>();
        QVERIFY(dialog != nullptr);
        QCOMPARE(dialog->comboBoxItems().size(), 2);
        dialog->setTextValue(dialog->comboBoxItems().last());
        dialog->accept();
        driver.settle();
        QCOMPARE(driver.window.windowTitle(), "two");
    }

    void aLaterOpenSupersedesAnEarlierOne()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "one", {"a"});
        writePkWiki(driver.sandbox, "two", {"b"});
        driver.window.open(driver.sandbox.path("one"));
        driver.open("two");
        QCOMPARE(driver.window.windowTitle(), "two");
        QCOMPARE(gui::Settings().recentStores().size(), 1U);
    }

    void onlyLocalDropsAreTaken()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "my kb", {"a"});
        QVERIFY(!drop(driver, QUrl("https://example.org/kb")));
        QVERIFY(drop(driver, QUrl::fromLocalFile(QString::fromStdString(driver.sandbox.path("my kb")))));
        QCOMPARE(driver.window.windowTitle(), "my kb");
        QVERIFY(!driver.shows("dropCue"));
    }

    void recentStoresAreListedAndMarkedWhenGone()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "one", {"a"});
        writePkWiki(driver.sandbox, "two", {"b"});
        for (const auto* name : {"one", "two", "one"})
            driver.open(name);
        driver.sandbox.remove("two");
        driver.trigger("close");
        const auto path = [&](const char* name) { return QString::fromStdString(driver.sandbox.path(name)); };
        QCOMPARE(driver.rows("recentStores"),
                 (QStringList{"one|" + path("one/wiki"), "two (not found)|" + path("two/wiki")}));
        auto& list = driver.get<QAbstractItemView>("recentStores");
        Q_EMIT list.activated(list.model()->index(0, 0));
        driver.settle();
        QCOMPARE(driver.window.windowTitle(), "one");
    }

    void settingsOfVersionOneAreRead()
    {
        settingsFile().setValue("version", 1);
        settingsFile().setValue("appearance", "dark");
        settingsFile().setValue("recent", QStringList{"pk /data/my%20kb%FF my%20kb"});
        const gui::Settings settings;
        QVERIFY(settings.appearance() == gui::Appearance::Dark);
        QCOMPARE(settings.recentStores().at(0).location, "/data/my kb\xFF");
    }

    void newerSettingsAreLeftAlone()
    {
        settingsFile().setValue("version", gui::Settings::formatVersion + 1);
        gui::Settings().addRecentStore({"/a", "pk", "a"});
        QCOMPARE(settingsFile().allKeys(), QStringList{"version"});
    }

    void aChangeOnDiskOffersARescan()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.open("kb");
        driver.trigger("showPages");
        QVERIFY(!driver.shows("diskNews"));
        // In place, as pk writes its pages.
        driver.sandbox.write("kb/wiki/a.md", cutPkPage("a"));
        QVERIFY(QTest::qWaitFor([&] { return driver.shows("diskNews"); }));
        QCOMPARE(driver.text("verdict"), "Healthy");
        driver.click("bannerAction");
        QCOMPARE(driver.text("verdict"), "Damaged");
        QVERIFY(!driver.shows("diskNews"));
    }

    void aCancelledScanIsPartialAndOffersNoRepair()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.sandbox.write("kb/wiki/b.md", pkPage("b"));
        // With every thread taken, the scan cannot start before Cancel is clicked, and the window must still paint.
        const int threads = gui::jobPool().maxThreadCount();
        QSemaphore hold;
        for (int thread = 0; thread < threads; ++thread)
            gui::runInPool([&] { hold.acquire(); });
        driver.window.open(driver.sandbox.path("kb"));
        const bool offered = driver.shows("cancel");
        QTest::mouseClick(&driver.get<QWidget>("cancel"), Qt::LeftButton);
        hold.release(threads);
        driver.settle();
        QVERIFY(offered);
        QCOMPARE(driver.text("verdict"), "Not fully checked");
        QVERIFY(!driver.get<QWidget>("repairButton").isEnabled());
        driver.trigger("rescan");
        QVERIFY(driver.get<QWidget>("repairButton").isEnabled());
    }

    void aCancelledScanThatDoesNotStopIsLeftBehind()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        // The one free thread goes to the job that waits for the scan, so the scan itself never gets anywhere.
        const int threads = gui::jobPool().maxThreadCount() - 1;
        QSemaphore hold;
        const auto release = qScopeGuard([&] {
            hold.release(threads);
            gui::waitForJobs();
        });
        for (int thread = 0; thread < threads; ++thread)
            gui::runInPool([&] { hold.acquire(); });
        driver.window.open(driver.sandbox.path("kb"));
        QTest::mouseClick(&driver.get<QWidget>("cancel"), Qt::LeftButton);
        QVERIFY(QTest::qWaitFor([&] { return driver.shows("verdict"); }, 60'000));
        QCOMPARE(driver.text("verdict"), "Not fully checked");
        QVERIFY(!driver.get<QWidget>("repairButton").isEnabled());
    }

    void theLocksPageShowsTheEvidence()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.open("kb");
        driver.click("lockCard");
        QVERIFY(driver.shows("lockState"));
        QCOMPARE(driver.text("lockState"), "Free");
        const Descriptor lock(
            ::open(driver.sandbox.path("kb/wiki/.index.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644));
        QCOMPARE(::flock(lock.get(), LOCK_EX), 0);
        driver.trigger("rescan");
        QCOMPARE(driver.text("lockState"), "Held");
        QVERIFY(driver.text("locks").contains("A shared lock on wiki/.index.lock was refused."));
    }

    void appearanceChangesLive()
    {
        Driver driver;
        driver.trigger("dark");
        QVERIFY(gui::isDark(driver.get<QWidget>("source").palette()));
        driver.trigger("light");
        QVERIFY(!gui::isDark(driver.get<QWidget>("source").palette()));
        driver.trigger("dark");
        driver.trigger("system");
        QVERIFY(!gui::isDark(driver.get<QWidget>("source").palette()));
    }
};

const Suite<ShellTest> shellSuite;

} // namespace bindery::test

#include "ShellTest.moc"
