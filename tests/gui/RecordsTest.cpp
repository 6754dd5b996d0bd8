#include "gui/diff/DiffView.h"
#include "tests/gui/RecordDriver.h"
#include "tests/support/Collections.h"
#include "tests/support/SavedStores.h"
#include "tests/support/Topics.h"
#include "tests/support/Wikis.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeView>

namespace bindery::test {
namespace {

void openTopics(RecordDriver& driver, const char* page)
{
    toy::write(driver.sandbox, "kb", rowsOnThreeTopics());
    driver.open("kb");
    driver.trigger(page);
}

/// The dot of the record with this id.
QPoint pointOf(const gui::MapView& map, const std::string& id)
{
    const auto& dots = *map.scene().map->dots;
    return map.pointOf(static_cast<std::uint32_t>(std::ranges::find(dots, id, &Dot::id) - dots.begin())).toPoint();
}

void lasso(gui::MapView& map, const QRect& around)
{
    QTest::mousePress(&map, Qt::LeftButton, Qt::ShiftModifier, around.topLeft());
    for (const auto corner : {around.topRight(), around.bottomRight(), around.bottomLeft()})
        QTest::mouseMove(&map, corner);
    QTest::mouseRelease(&map, Qt::LeftButton, Qt::ShiftModifier, around.bottomLeft());
}

/// With the keyboard alone.
void pickInLegend(RecordDriver& driver, const char* name, const QString& start)
{
    auto& legend = driver.get<QListWidget>(name);
    legend.setFocus();
    legend.setCurrentItem(legend.findItems(start, Qt::MatchStartsWith).value(0));
    QTest::keyClick(&legend, Qt::Key_Return);
    driver.settle();
}

std::ptrdiff_t countDots(const gui::MapView& map, gui::DotState state)
{
    return std::ranges::count(map.scene().states, state);
}

} // namespace

class RecordsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void overviewListsTheCollections()
    {
        RecordDriver driver;
        toy::write(driver.sandbox, "kb",
                   {{"a", "Clay"},
                    {"b", "Clay"},
                    {"c", "Glaze", "c.md", "1,2,3", "other"},
                    {"d", "Kiln", "d.md", "1,0", "other"}});
        driver.open("kb");
        const auto rows = driver.rows("collections");
        QVERIFY2(rows.value(0).startsWith("notes|2|1|2|") && rows.value(0).endsWith("|1"), qPrintable(rows.join('\n')));
        QVERIFY2(rows.value(1).startsWith("other|2|2|2, 3|"), qPrintable(rows.join('\n')));
        auto& view = driver.get<QTreeView>("collections");
        Q_EMIT view.activated(view.model()->index(1, 0));
        driver.settle();
        QCOMPARE(driver.column("Id"), QStringList({"c", "d"}));
    }

    void theTableSortsFiltersAndGroups()
    {
        RecordDriver driver;
        saved::copy(driver.sandbox, "faiss/healthy");
        driver.open("kb");
        driver.trigger("showPages");
        QCOMPARE(driver.column("Id").first(3), QStringList({"note-0", "note-1", "note-2"}));
        QVERIFY(driver.text("source").startsWith("Note 0:"));
        driver.sortBy("Id", Qt::DescendingOrder);
        QCOMPARE(driver.column("Id").first(2), QStringList({"note-31", "note-30"}));

        const auto source = driver.column("Source").first();
        const auto ofSource = driver.column("Source").count(source);
        driver.get<QComboBox>("recordValue").setEditText(source);
        driver.settle();
        QCOMPARE(driver.column("Source"), QStringList(ofSource, source));
        driver.click("clearFilter");

        driver.click("groupBySource");
        auto& table = driver.table();
        table.setFocus();
        table.setCurrentIndex(table.model()->index(0, 0));
        driver.settle();
        const auto members = driver.column("Source").count(driver.column("Source").at(1));
        QCOMPARE(driver.column("Text").first(), QString("%1 (%2)").arg(driver.column("Source").at(1)).arg(members));
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().count('\n') + 1, members);
    }

    void aHistogramFiltersByMouseAndByKeys()
    {
        RecordDriver driver;
        toy::write(driver.sandbox, "kb",
                   {{"a", "Clay"}, {"b", "Glaze and kiln", "b.md", "0,1"}, {"c", "Ash", "c.md", "9,9"}});
        driver.open("kb");
        driver.trigger("showPages");
        auto& texts = driver.get<QWidget>("textLengths");
        QTest::mouseClick(&texts, Qt::LeftButton, {}, {texts.width() - 1, 5});
        driver.settle();
        QCOMPARE(driver.column("Id"), QStringList{"b"});
        QTest::keyClick(&texts, Qt::Key_Escape);
        QTest::keyClick(&driver.get<QWidget>("vectorLengths"), Qt::Key_Right);
        driver.settle();
        QCOMPARE(driver.column("Id"), QStringList({"b", "a"}));
    }

    void aSourceIsReadInOrder()
    {
        RecordDriver driver;
        toy::write(driver.sandbox, "kb",
                   {{"p10", "Third."}, {"p9", "Second."}, {"x", "Other.", "x.md"}, {"p1", "First."}});
        driver.open("kb");
        driver.trigger("showPages");
        driver.click("readSource");
        QCOMPARE(driver.text("sourceText").simplified(), "1 · p1 First. 2 · p9 Second. 3 · p10 Third.");
    }

    void theMapTheTableAndQueryShareASelectionAndAFilter()
    {
        RecordDriver driver;
        openTopics(driver, "showMap");
        auto& map = driver.map();
        QCOMPARE(driver.rows("legend").size(), 3);
        QRect glaze;
        for (int number = 30; number < 60; ++number)
            glaze |= QRect(pointOf(map, "r" + std::to_string(number)) - QPoint(3, 3), QSize(7, 7));
        lasso(map, glaze);
        QCOMPARE(countDots(map, gui::DotState::Selected), 30);
        driver.trigger("showPages");
        QCOMPARE(driver.table().selectionModel()->selectedRows().size(), 30);

        // What the filter hides is not selected, so nobody removes it unseen.
        driver.type("recordFilter", "glaze part 4");
        const auto passed = driver.column("Id").size();
        driver.trigger("showMap");
        QCOMPARE(driver.get<QLineEdit>("recordFilter").text(), "glaze part 4");
        QCOMPARE(countDots(map, gui::DotState::Selected), passed);
        QCOMPARE(countDots(map, gui::DotState::FilteredOut), 90 - passed);

        QTest::mouseClick(&map, Qt::LeftButton, {}, pointOf(map, "r44"));
        driver.settle();
        QCOMPARE(driver.rows("mapNeighbours").filter("glaze").size(), 10);
        driver.click("queryRecord");
        QVERIFY(!driver.rows("exactHits").filter("Outside the filter").isEmpty());
        QCOMPARE(driver.get<QTreeView>("exactHits").selectionModel()->selectedRows().size(), 1);
        driver.trigger("showMap");
        driver.click("clearFilter");
        driver.trigger("showQuery");
        driver.click("hitsOnMap");
        QCOMPARE(countDots(map, gui::DotState::Selected), 10);
    }

    void theKeyboardDoesWhatTheMouseDoes()
    {
        RecordDriver driver;
        openTopics(driver, "showMap");
        auto& map = driver.map();
        const auto apart = [&] { return (pointOf(map, "r0") - pointOf(map, "r89")).manhattanLength(); };
        const auto [place, distance] = std::pair(pointOf(map, "r0"), apart());
        QTest::keyClick(&map, Qt::Key_Plus);
        QVERIFY(apart() > distance * 13 / 10);
        QTest::keyClick(&map, Qt::Key_Home);
        QTest::keyClick(&map, Qt::Key_Left);
        QVERIFY(pointOf(map, "r0").x() > place.x());

        // A cluster is a value in the table.
        driver.trigger("showPages");
        driver.choose("recordField", "Topic");
        driver.choose("recordValue", "kiln");
        QTest::keyClick(&driver.table(), Qt::Key_A, Qt::ControlModifier);
        driver.trigger("showMap");
        QCOMPARE(countDots(map, gui::DotState::Selected), 30);
        QCOMPARE(map.scene().stateOf(89), gui::DotState::Selected);
    }

    void aDotHasTheColourOfItsLegend()
    {
        RecordDriver driver;
        openTopics(driver, "showMap");
        driver.choose("colourBy", "Colour by “Source”");
        QCOMPARE(driver.rows("legend"), QStringList({"clay.md (30)", "glaze.md (30)", "kiln.md (30)"}));
        auto& map = driver.map();
        const auto picture = map.grab().toImage();
        for (int entry = 0; entry < 3; ++entry) {
            const auto own =
                driver.get<QListWidget>("legend").item(entry)->icon().pixmap(32).toImage().pixelColor(16, 16);
            int alike = 0;
            for (int number = 30 * entry; number < 30 * (entry + 1); ++number)
                alike += std::abs(picture.pixelColor(pointOf(map, "r" + std::to_string(number))).hue() - own.hue()) < 5
                             ? 1
                             : 0;
            QVERIFY2(alike > 20, qPrintable(QString::number(alike)));
        }
    }

    void aMapCanBeStoppedAndStartedAgain()
    {
        RecordDriver driver;
        openTopics(driver, "showOverview");
        driver.get<QAction>("showMap").trigger();
        driver.click("stopMap");
        QCOMPARE(driver.text("mapStatus"), "Stopped before the map had settled.");
        QVERIFY(!driver.map().scene().map);
        driver.click("stopMap");
        QVERIFY(driver.map().scene().map->isSettled());
        QVERIFY(!driver.shows("stopMap"));
    }

    void aScatteredSelectionIsGatheredInTheTable()
    {
        RecordDriver driver;
        std::vector<toy::Row> rows;
        rows.reserve(500);
        for (int number = 0; number < 500; ++number)
            rows.push_back({"r" + std::to_string(number), number % 2 == 0 ? "Clay" : "Text " + std::to_string(number),
                            "a.md", number % 2 == 0 ? "1,0" : "0," + std::to_string(number)});
        toy::write(driver.sandbox, "kb", rows);
        driver.open("kb");
        driver.trigger("showMap");
        driver.choose("colourBy", "Colour by finding");
        pickInLegend(driver, "legend", "Surplus copy");
        driver.trigger("showPages");
        QCOMPARE(driver.column("Text").first(), "Selected (249)");
        QCOMPARE(driver.table().selectionModel()->selectedRows().size(), 249);
    }

    void theDuplicatesOfARealStoreAreFoundRemovedAndBroughtBack()
    {
        REQUIRE_SAMPLES();
        RecordDriver driver;
        driver.sandbox.copyIn(okfSample("../retrieval/reingested"), "kb");
        driver.open("kb");
        driver.trigger("showMap");
        driver.choose("colourBy", "Colour by finding");
        const auto legend = driver.rows("legend");
        const auto dots = driver.map().scene().map->spots.size();
        QCOMPARE(driver.text("mapStatus"), "Not on the map: 2 with a vector of zeros.");
        pickInLegend(driver, "legend", "Surplus copy (14)");
        QCOMPARE(countDots(driver.map(), gui::DotState::Selected), 14);
        driver.pick("removeRecords", "14 Selected");
        driver.confirm();
        QCOMPARE(driver.map().scene().map->spots.size(), dots - 14);
        QVERIFY(driver.rows("legend").filter("Surplus copy").isEmpty());
        driver.undo();
        QCOMPARE(driver.rows("legend"), legend);
    }

    void compareTellsFoldsMapsAndRestoresASelection()
    {
        RecordDriver driver;
        openTopics(driver, "checkpoint");
        auto rows = rowsOnThreeTopics();
        rows.resize(60);
        rows[0].text += ", revised";
        toy::write(driver.sandbox, "kb", rows);
        driver.trigger("rescan");
        driver.trigger("showCompare");
        QCOMPARE(driver.text("story"), "kiln.md is gone (30 records). 1 text was edited.");
        const auto& changes = *driver.get<QTreeView>("changes").model();
        QCOMPARE(changes.rowCount(), 2);
        QCOMPARE(changes.index(0, 1).data().toString(), "kiln.md");
        QCOMPARE(driver.rows("changeLegend"), QStringList({"Removed (30)", "Edited (1)", "Unchanged (59)"}));
        auto& map = driver.map("changeMap");
        QCOMPARE(countDots(map, gui::DotState::Selected), 30);
        QTest::mouseClick(&map, Qt::LeftButton, {}, pointOf(map, "r0"));
        driver.settle();
        QCOMPARE(driver.text("changeTitle"), "About the clay, part 0, revised");

        pickInLegend(driver, "changeLegend", "Removed");
        QCOMPARE(driver.text("restoreItem"), "Restore These 30…");
        driver.click("restoreItem");
        QCOMPARE(driver.get<gui::DiffView>("diff").plainText().count("Restores “About the kiln"), 30);
        driver.confirm();
        QCOMPARE(driver.text("story"), "1 text was edited.");
    }

    void anotherModelListsWhatChangedMost()
    {
        RecordDriver driver;
        openTopics(driver, "checkpoint");
        toy::write(driver.sandbox, "kb", rowsOnThreeTopics(8, 3));
        driver.trigger("rescan");
        driver.trigger("showCompare");
        QCOMPARE(driver.text("story"), "Every vector changed: 6 to 8 dimensions.");
        auto& fewest = driver.get<QTreeView>("keptFewest");
        fewest.setCurrentIndex(fewest.model()->index(0, 0));
        driver.settle();
        QCOMPARE(driver.text("changeTitle"), fewest.currentIndex().data().toString());
        QVERIFY(driver.rows("keptFewest").first().endsWith(" of 10"));
    }

    void theRowsOfATableAreFiltered()
    {
        RecordDriver driver;
        collections::write(driver.sandbox, true);
        driver.open("store");
        driver.trigger("showTables");
        driver.type("tableFilter", "embedding_metadata");
        const auto all = driver.get<QTableView>("tableRows").model()->rowCount();
        driver.type("rowFilter", "ENTRY NUMBER 3");
        QCOMPARE(driver.text("tableSize"), "1 row matches, read-only");
        QVERIFY(all > 1 && driver.get<QTableView>("tableRows").model()->index(0, 2).data() == "Entry number 3");
    }

    void theSampleIndexOpensOnItsMap()
    {
        RecordDriver driver;
        driver.trigger("sampleIndex");
        driver.settle();
        QCOMPARE(driver.map().scene().map->spots.size(), 2950U);
        driver.trigger("showCompare");
        QVERIFY(driver.text("story").startsWith("people/hiring.md is gone"));
    }
};

const Suite<RecordsTest> recordsSuite;

} // namespace bindery::test

#include "RecordsTest.moc"
