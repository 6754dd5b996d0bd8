#include "gui/storage/SizeMap.h"
#include "gui/storage/Timeline.h"
#include "tests/gui/RecordDriver.h"
#include "tests/support/MemoryStores.h"

#include <QCheckBox>
#include <QPushButton>
#include <QRadioButton>

#include <filesystem>

namespace bindery::test {
namespace {

const std::string oldestBm25 = "bm25:idx_msbkkoq6_50d847309454";

void openMemories(Driver& driver, const std::string& name, const char* page = "showStorage")
{
    memory::copyFixture(driver.sandbox, name);
    driver.open("data");
    driver.trigger(page);
}

QString currentName(const Driver& driver)
{
    return driver.get<QAbstractItemView>("generations").currentIndex().siblingAtColumn(1).data().toString();
}

void clickTile(Driver& driver, const std::string& key)
{
    auto& map = *dynamic_cast<gui::SizeMap*>(&driver.get<QWidget>("sizeMap"));
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.areaOf(key).center().toPoint());
    driver.settle();
}

/// The role, files, documents, state and space of each generation.
QStringList generationRows(const Driver& driver)
{
    QStringList rows;
    for (const auto& row : driver.rows("generations").filter("|idx_"))
        rows << QStringList{row.section('|', 0, 0), row.section('|', 4, 4), row.section('|', 6)}.join('|');
    return rows;
}

} // namespace

class StorageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void oneClickReclaimsAndUndoRestores()
    {
        Driver driver;
        openMemories(driver, "orphans");
        const auto before = driver.sandbox.storeContents();
        QCOMPARE(driver.text("reclaim"), "Reclaim 18.9 kB…");
        driver.click("reclaim");
        QVERIFY(driver.text("diff").contains("From generation idx_msbkkoq6_50d847309454 (7.8 kB):"));
        QCOMPARE(driver.text("apply"), "Se&t Aside 18.9 kB");
        QCOMPARE(driver.sandbox.storeContents(), before);
        driver.click("apply");

        QVERIFY(driver.text("news").contains("Set aside 13 files (18.9 kB)."));
        const auto after = driver.sandbox.storeContents();
        QCOMPARE(after.size(), before.size() - 13);
        QVERIFY(std::ranges::includes(before, after));
        QCOMPARE(generationRows(driver), (QStringList{"Live|7|15|Complete|In use", "Live|2|14|Complete|In use"}));
        QVERIFY(!driver.get<QPushButton>("reclaim").isEnabled());

        driver.trigger("showHistory");
        QCOMPARE(driver.rows("history").filter("In quarantine").size(), 13);
        QCOMPARE(driver.text("purge"), "Purge 18.9 kB…");
        driver.trigger("undo");
        driver.click("confirm");
        QCOMPARE(driver.sandbox.storeContents(), before);
    }

    void freeingNowLeavesNothingInQuarantine()
    {
        Driver driver;
        openMemories(driver, "orphans");
        driver.click("repairButton");
        driver.get<QRadioButton>("freeNow").setChecked(true);
        QCOMPARE(driver.text("apply"), "&Delete 18.9 kB");
        driver.click("apply");
        QVERIFY(driver.text("news").contains("Deleted 13 files and freed 18.9 kB."));
        QVERIFY(!driver.get<QAction>("undo").isEnabled());
        driver.trigger("showHistory");
        QCOMPARE(driver.rows("history").filter("Purged").size(), 13);
        QVERIFY(!driver.get<QPushButton>("purge").isEnabled());
    }

    void theTableParsesOrphansWhenItIsShown()
    {
        Driver driver;
        openMemories(driver, "orphans", "showOverview");
        QCOMPARE(generationRows(driver).filter("Not checked").size(), 2);
        driver.trigger("showStorage");
        QCOMPARE(generationRows(driver),
                 (QStringList{"Live|7|15|Complete|In use", "Live|2|14|Complete|In use",
                              "Orphan|3||Incomplete|Reclaimable", "Orphan|3||Incomplete|Reclaimable",
                              "Orphan|2|10|Complete|Reclaimable", "Orphan|5|10|Complete|Reclaimable"}));
    }

    void theThreeViewsShareOneSelection()
    {
        Driver driver;
        openMemories(driver, "orphans");
        const auto& map = *dynamic_cast<gui::SizeMap*>(&driver.get<QWidget>("sizeMap"));
        auto& timeline = *dynamic_cast<gui::Timeline*>(&driver.get<QWidget>("timeline"));
        clickTile(driver, oldestBm25);
        QCOMPARE(currentName(driver), "idx_msbkkoq6_50d847309454");
        QCOMPARE(timeline.selected(), oldestBm25);
        QVERIFY(driver.text("tileStory").contains("Holds 1 deleted memory."));

        const std::string later = "bm25:idx_mskbn9yr_b4781e5c1330";
        QVERIFY(timeline.centreOf(later).x() > timeline.centreOf(oldestBm25).x());
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.centreOf(later).toPoint());
        QCOMPARE(map.selected(), later);
        driver.trigger("rescan");
        QCOMPARE(currentName(driver), "idx_mskbn9yr_b4781e5c1330");

        QTest::keyClick(&driver.get<QAbstractItemView>("generations"), Qt::Key_Down);
        QCOMPARE(map.selected(), "bm25:idx_msehljuv_e7821cd1f40f");
        QCOMPARE(timeline.selected(), map.selected());
    }

    void areasFollowSizes()
    {
        Driver driver;
        openMemories(driver, "orphans");
        const auto& map = *dynamic_cast<gui::SizeMap*>(&driver.get<QWidget>("sizeMap"));
        const auto area = [&](const std::string& key) { return map.areaOf(key).width() * map.areaOf(key).height(); };
        QVERIFY(qAbs((area(oldestBm25) / area("vectors:idx_msbkkoqm_62e16a79ea70")) - (7844.0 / 1732)) < 0.01);
    }

    void aHeldGenerationSaysWhyAndCanBeMadeLive()
    {
        Driver driver;
        openMemories(driver, "missing-shard");
        QVERIFY(!driver.get<QPushButton>("reclaim").isEnabled());
        QVERIFY(!driver.shows("promote"));
        clickTile(driver, oldestBm25);
        QVERIFY(driver.text("tileStory").contains("may be the only whole copy"));
        driver.click("promote");
        QVERIFY(driver.text("planWarning").startsWith("This loses 3 items"));
        QCOMPARE(driver.text("diff").count("Keyword search would no longer find it."), 3);
        QVERIFY(!driver.shows("freeNow"));
        QVERIFY(!driver.get<QPushButton>("apply").isEnabled());
        driver.get<QCheckBox>("acceptLoss").setChecked(true);
        driver.click("apply");
        QVERIFY(generationRows(driver).contains("Live|5|10|Complete|In use"));
    }

    void aRollbackShowsTheDeletedMemoryThatWouldReturn()
    {
        Driver driver;
        openMemories(driver, "orphans");
        clickTile(driver, oldestBm25);
        driver.click("promote");
        QVERIFY(driver.text("diff").contains("Brings back “mem_msbkkopx_3bb2e8e8a02c”"));
    }

    void aFreshHeartbeatIsCountedDown()
    {
        Driver driver;
        memory::copyFixture(driver.sandbox, "orphans");
        memory::writeScope(driver.sandbox, "mem:health",
                           R"("_probe":{"ts":)" + std::to_string(driver.rig.clock.now().toMSecsSinceEpoch() - 30'000)
                               + '}');
        const auto before = driver.sandbox.storeContents();
        driver.open("data");
        driver.click("repairButton");
        QVERIFY(!driver.shows("ownerStopped"));
        driver.click("apply");
        QCOMPARE(driver.sandbox.storeContents(), before);

        driver.trigger("showLocks");
        QCOMPARE(driver.text("lockState"), "Held");
        QVERIFY(driver.text("countdown").contains("in 90 seconds"));
        driver.rig.clock.waited += std::chrono::seconds(90);
        QVERIFY(QTest::qWaitFor([&] { return driver.text("countdown").startsWith("The wait is over."); }));
        driver.click("rescanLock");
        QCOMPARE(driver.text("lockState"), "Free");
    }

    void memoriesShowWhatHoldsThem()
    {
        RecordDriver driver;
        openMemories(driver, "orphans", "showPages");
        const auto states = driver.column("State");
        QCOMPARE(states.count("BM25, Vector"), 14);
        QCOMPARE(states.count("BM25, Without a vector"), 1);
        driver.type("recordFilter", "Bisque firing always");
        QVERIFY(driver.text("source").contains(R"("title": "Bisque firing always uses the slow program")"));
        driver.pick("aboutRecords", "mem:health");
        QVERIFY(!driver.text("source").contains("Bisque"));
        QVERIFY(!driver.get<QAction>("edit").isEnabled());
    }

    void onlyALargeStoreIsOutlinedFirst_data()
    {
        QTest::addColumn<int>("mebibytes");
        QTest::addColumn<QList<bool>>("outlines");
        QTest::newRow("small") << 1 << QList{false};
        QTest::newRow("large") << 40 << QList{true, false};
    }

    void onlyALargeStoreIsOutlinedFirst()
    {
        QFETCH(const int, mebibytes);
        QFETCH(const QList<bool>, outlines);
        Sandbox sandbox;
        Rig rig;
        const auto store = memory::copyFixture(sandbox, "orphans");
        sandbox.write(memory::storePath + "/ballast", "");
        std::filesystem::resize_file(store.root + "/ballast", static_cast<std::uintmax_t>(mebibytes) << 20U);
        gui::Session session(rig.fileSystem, rig.clock);
        QList<bool> seen;
        connect(&session, &gui::Session::examined, this, [&] {
            seen << session.inspection()->isOutline;
            QCOMPARE(session.inspection()->generations.size(), 6U);
            QCOMPARE(session.examination()->reclaimable().first, seen.last() ? 0U : 13U);
            QCOMPARE(session.isBusy(), seen.last());
        });
        session.open(store.root);
        QVERIFY(QTest::qWaitFor([&] { return !session.isBusy(); }));
        QCOMPARE(seen, outlines);
        gui::waitForJobs();
    }

    void aWikiHasAMapToo()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a", "b"});
        driver.sandbox.write("kb/wiki/.index.md.4200001.1.0.tmp", "# Wiki");
        driver.sandbox.write("kb/wiki/b.md", "\xEF\xBB\xBF" + pkPage("b"));
        driver.open("kb");
        driver.trigger("showStorage");
        QVERIFY(driver.rows("generations").first().startsWith("User data|Pages|||2|"));
        QVERIFY(!driver.shows("timeline"));
        driver.click("reclaim");
        driver.click("apply");
        QVERIFY(!driver.sandbox.exists("kb/wiki/.index.md.4200001.1.0.tmp"));
        QVERIFY(driver.sandbox.read("kb/wiki/b.md").starts_with("\xEF\xBB\xBF"));
    }
};

const Suite<StorageTest> storageSuite;

} // namespace bindery::test

#include "StorageTest.moc"
