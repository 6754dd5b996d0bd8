#include "gui/storage/SizeMap.h"
#include "gui/storage/Timeline.h"
#include "tests/gui/Driver.h"
#include "tests/support/LanceStores.h"

#include "model/Tr.h"

namespace bindery::test {

class OldVersionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theirSizeIsOnShowAndTheyAreRemoved()
    {
        Driver driver;
        tables::copy(driver.sandbox, "old-versions");
        driver.open("kb");
        QCOMPARE(driver.get<QWidget>("oldVersionsCard").accessibleName(), "32.4 kB In old versions");
        driver.trigger("showStorage");
        QVERIFY(driver.text("legend").contains("Old versions"));
        QCOMPARE(driver.rows("generations").filter("Old|").size(), 16);
        driver.click("dropOldVersions");
        driver.choose("options", "Keep the newest 10");
        driver.click("ownerStopped");
        driver.click("apply");
        QCOMPARE(driver.rows("generations").filter("Old|").size(), 9);

        driver.click("dropOldVersions");
        driver.click("ownerStopped");
        driver.click("apply");
        QVERIFY(!driver.shows("dropOldVersions"));
        QVERIFY(!driver.text("legend").contains("Old versions"));
    }

    void oneIsMadeLive()
    {
        Driver driver;
        tables::copy(driver.sandbox, "healthy-indexed");
        driver.open("kb");
        driver.trigger("showStorage");
        auto& timeline = *dynamic_cast<gui::Timeline*>(&driver.get<QWidget>("timeline"));
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.centreOf("notes.lance:1").toPoint());
        driver.settle();
        QCOMPARE(timeline.selected(), "notes.lance:1");
        QCOMPARE(driver.rows("generations").filter("2, tagged “reviewed”").size(), 1);
        for (const auto* name : {"promote", "acceptLoss", "ownerStopped", "apply"})
            driver.click(name);
        QVERIFY(driver.rows("generations").first().contains("Live|9|notes"));
        QVERIFY(driver.rows("generations").first().contains("|12|Complete"));
    }

    void thousandsStayReadable()
    {
        constexpr std::size_t count = 5000;
        StorageMap map{{{"live", "Rows", Share::UserData, 1, 1000}, {"large", "notes", Share::OldVersions, 1, 2000}}};
        std::vector<gui::Timeline::Mark> marks;
        for (std::size_t number = 0; number < count; ++number) {
            const auto key = std::to_string(number);
            map.tiles.push_back({key, "notes", Share::OldVersions, 1, 1});
            marks.push_back({key, "table" + QString::number(number % 7), QDateTime::fromSecsSinceEpoch(plural(number)),
                             GenerationRole::Old});
        }
        std::string picked;
        gui::SizeMap sizes("map", [&](const std::string& key) { picked = key; });
        sizes.resize(800, 100);
        sizes.setMap(map);
        QVERIFY(sizes.areaOf("0").width() * sizes.areaOf("0").height() > 800 * 100 / 2.0);
        QVERIFY(sizes.areaOf("1").isEmpty() && !sizes.areaOf("large").isEmpty());

        gui::Timeline timeline([&](const std::string& key) { picked = key; });
        timeline.setMarks(marks);
        timeline.resize(800, timeline.height());
        // Its table has no lane of its own.
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.centreOf("2504").toPoint());
        QVERIFY(std::abs(std::stoi(picked) - 2504) < 20);
    }
};

const Suite<OldVersionsTest> oldVersionsSuite;

} // namespace bindery::test

#include "OldVersionsTest.moc"
