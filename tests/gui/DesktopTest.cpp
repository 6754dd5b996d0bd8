#include "gui/common/RowView.h"
#include "model/tables/RowModel.h"
#include "repair/demo/Demo.h"
#include "tests/gui/Driver.h"
#include "tests/gui/FakeDesktop.h"
#include "tests/support/Language.h"
#include "tests/support/OwnData.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>

#include <filesystem>
#include <ranges>

namespace bindery::test {
namespace {

constexpr std::array pageActions{"showOverview", "showPages",  "showProblems", "showStorage", "showLocks",
                                 "showCompare",  "showSearch", "showHistory",  "showTables"};

struct DemoDriver : Driver {
    explicit DemoDriver(const std::string& name = "team-wiki")
        : stores(writeDemoStores(rig.fileSystem, sandbox.path()).value())
    {
        window.activateWindow();
        open(name);
    }

    /// Goes where a real key would, shortcuts included.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle();
    }

    bool tabTo(const char* name)
    {
        constexpr int mostStops = 30;
        for (int stop = 0; stop < mostStops && QApplication::focusWidget()->objectName() != name; ++stop)
            press(Qt::Key_Tab);
        return QApplication::focusWidget()->objectName() == name;
    }

    void sort(const char* view, int column, Qt::SortOrder order)
    {
        get<QTreeView>(view).header()->setSortIndicator(column, order);
        settle();
    }

    QString current(const char* view) const { return get<QTreeView>(view).currentIndex().data().toString(); }

    std::vector<std::string> stores;
};

/// The entries without a mnemonic, or with one that an earlier entry has.
QStringList clashesIn(const QList<QAction*>& actions)
{
    QStringList clashes;
    QSet<QKeySequence> taken{QKeySequence()};
    for (const auto* action : actions) {
        const auto key = QKeySequence::mnemonic(action->text());
        if (!action->isSeparator() && taken.contains(key))
            clashes << action->text();
        taken << key;
    }
    return clashes;
}

/// What a user or a screen reader would stumble over on the page that is in sight.
QStringList flawsOf(const QMainWindow& window)
{
    QStringList flaws = clashesIn(window.menuBar()->actions());
    for (const auto* menu : window.menuBar()->findChildren<QMenu*>()) {
        if (!menu->title().isEmpty())
            flaws << clashesIn(menu->actions());
    }
    if (window.size() != QSize(1280, 800))
        flaws << "the window has had to grow";
    for (const auto* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->focusPolicy() == Qt::NoFocus)
            continue;
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto text = button != nullptr ? button->text() : QString();
        if (!text.isEmpty() && button->width() < button->sizeHint().width())
            flaws << "clipped: " + text;
        const bool needsName = button != nullptr || widget->inherits("QAbstractItemView")
                               || widget->inherits("QLineEdit") || widget->inherits("QComboBox");
        if (needsName && text.isEmpty() && widget->accessibleName().isEmpty())
            flaws << QString("nameless: ") + widget->metaObject()->className() + ' ' + widget->objectName();
    }
    for (const auto* action : window.menuBar()->actions()) {
        for (const auto* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->shortcut() == QKeySequence::mnemonic(action->text()))
                flaws << "takes a menu's key: " + button->text();
        }
    }
    return flaws;
}

} // namespace

/// What people expect of any desktop program.
class DesktopTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings(QSettings::IniFormat, QSettings::UserScope, "bindery", "bindery").clear(); }
    void cleanup() { init(); }

    void everyPageFitsAndIsNamed_data()
    {
        QTest::addColumn<QString>("language");
        for (const auto& language : QStringList{"en"} + translatedLanguages)
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyPageFitsAndIsNamed()
    {
        QFETCH(const QString, language);
        const InLanguage speaking(language);
        DemoDriver driver;
        for (const auto& store : driver.stores) {
            driver.window.open(store);
            driver.settle();
            driver.trigger("checkpoint");
            for (const auto* page : pageActions) {
                driver.get<QAction>(page).trigger();
                driver.settle();
                QCOMPARE(flawsOf(driver.window).join('\n'), "");
            }
        }
        driver.trigger("close");
        QCOMPARE(flawsOf(driver.window).join('\n'), "");
    }

    void aRepairAndItsUndoNeedNoMouse()
    {
        DemoDriver driver;
        const auto damaged = driver.sandbox.storeContents();
        driver.press(Qt::Key_F7);
        QCOMPARE(QApplication::focusWidget()->objectName(), "findings");
        driver.press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget()->objectName(), "items");
        driver.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(driver.tabTo("apply"));
        driver.press(Qt::Key_Space);
        QVERIFY(driver.sandbox.storeContents() != damaged);
        driver.window.activateWindow();
        driver.settle();
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.tabTo("confirm"));
        QVERIFY(!driver.get<QAbstractButton>("confirm").shortcut().isEmpty());
        driver.press(Qt::Key_Space);
        QVERIFY(driver.sandbox.storeContents() == damaged);
    }

    void aStoreIsPickedAndLeftWithoutAMouse()
    {
        const OwnData data;
        DemoDriver driver;
        driver.window.discover(driver.sandbox.path());
        driver.settle();
        driver.press(Qt::Key_L, Qt::ControlModifier);
        driver.type("foundFilter", "notes");
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.window.session().inspection());
        driver.trigger("close");
        QCOMPARE(QApplication::focusWidget()->objectName(), "foundStores");
        QVERIFY(driver.tabTo("usualPlaces"));
        driver.press(Qt::Key_Return);
        QVERIFY(!driver.shows("usualPlaces"));
    }

    void tabReachesTheFilterAboveAList()
    {
        DemoDriver driver;
        for (const auto& [page, filter] :
             {std::pair("showPages", "textFilter"), std::pair("showProblems", "findingFilter")}) {
            driver.trigger(page);
            QVERIFY2(driver.tabTo(filter), filter);
        }
    }

    void aListIsSortedFromTheMenu()
    {
        DemoDriver driver;
        auto& menu = *driver.window.findChild<QMenu*>("sortBy");
        QVERIFY(!menu.menuAction()->isEnabled());
        driver.trigger("showProblems");
        QVERIFY(menu.menuAction()->isEnabled());
        const auto pick = [&](qsizetype entry) {
            Q_EMIT menu.aboutToShow();
            menu.actions().at(entry)->trigger();
            return driver.rows("findings");
        };
        const auto unsorted = driver.rows("findings");
        const auto ascending = pick(1);
        const auto descending = pick(menu.actions().size() - 1);
        QVERIFY(ascending != descending);
        QCOMPARE(pick(1), unsorted);
        driver.sort("findings", 1, Qt::DescendingOrder);
        QCOMPARE(driver.rows("findings"), descending);
    }

    void aPageThatAgentsDoNotSeeSaysWhy()
    {
        DemoDriver driver;
        driver.sandbox.write("team-wiki/wiki/build-notes.md",
                             driver.sandbox.read("team-wiki/wiki/build-notes.md") + "More.\n");
        driver.open("team-wiki/wiki/build-notes.md");
        QVERIFY2(driver.text("notice").contains("older text of 1 page"), qPrintable(driver.text("notice")));
        driver.choose("order", "Problems first");
        QCOMPARE(driver.rows("items").mid(3, 3),
                 QStringList({"Build notes|Warning", "On call|Warning", "Storage layout|OK"}));
        driver.open("team-wiki/wiki/on-call.md");
        QVERIFY(driver.text("notice").contains("the index does not list it"));
        driver.open("team-wiki/wiki/storage-layout.md");
        QVERIFY(!driver.shows("notice"));
    }

    void theKeysStepThroughEveryFinding()
    {
        DemoDriver driver;
        driver.trigger("showProblems");
        const auto rows = driver.rows("findings");
        for (const auto& row : rows) {
            QCOMPARE(driver.current("findings"), row.section('|', 0, 0));
            driver.trigger("nextChange");
        }
        for (const auto& row : std::views::reverse(rows)) {
            QCOMPARE(driver.current("findings"), row.section('|', 0, 0));
            driver.trigger("previousChange");
        }
    }

    void rowsSortByTheirValuesAndKeepTheSelection()
    {
        RowModel model({"Name", "Size"}, nullptr);
        const QAbstractItemModelTester tester(&model);
        const auto row = [](const QString& name, const QString& size, std::int64_t bytes) {
            return Row{.cells = {name, size}, .numbers = {{1, bytes}}};
        };
        model.setRows({{row("b 10", "9 kB", 9000), {row("y", "2 B", 2), row("x", "1 B", 1)}},
                       {row("B 9", "1 MB", 1'000'000)},
                       {row("a", "20 B", 20)}});
        const auto names = [&](const QModelIndex& parent = {}) {
            QStringList list;
            for (int at = 0; at < model.rowCount(parent); ++at)
                list << model.index(at, 0, parent).data().toString();
            return list.join(',');
        };
        const QPersistentModelIndex child(model.index(0, 1, model.index(0, 0)));
        model.sort(0, Qt::AscendingOrder);
        QCOMPARE(names(), "a,B 9,b 10");
        QCOMPARE(names(child.parent()), "x,y");
        model.sort(1, Qt::DescendingOrder);
        QCOMPARE(names(), "B 9,b 10,a");
        QCOMPARE(model.topOf(child), 0U);
        model.setFilter(" Y 2 ");
        QCOMPARE(names() + names(child.parent()), "b 10y");
        QCOMPARE(child.data().toString(), "2 B");
        model.setFilter("mb");
        QVERIFY(!child.isValid());
        model.setFilter({});
        model.sort(-1, Qt::AscendingOrder);
        QCOMPARE(names(), "b 10,B 9,a");
    }

    void aSortedOrFilteredTableActsOnTheRowInSight()
    {
        DemoDriver driver("agent-memory");
        driver.trigger("showStorage");
        driver.sort("generations", 5, Qt::AscendingOrder);
        driver.trigger("find");
        QCOMPARE(QApplication::focusWidget()->objectName(), "storageFilter");
        driver.type("storageFilter", "orphan");
        QCOMPARE(driver.current("generations"), "Orphan");
        QVERIFY(driver.text("tileStory").startsWith("Nothing refers"));
        const auto selected = keyOf(driver.get<QTreeView>("generations").currentIndex());
        driver.trigger("rescan");
        QCOMPARE(keyOf(driver.get<QTreeView>("generations").currentIndex()), selected);
        driver.type("storageFilter", "no such thing");
        QVERIFY(!driver.shows("tileStory"));
    }

    void theSelectedRowsAreCopiedInOrder()
    {
        DemoDriver driver;
        driver.trigger("showStorage");
        driver.sort("generations", 5, Qt::DescendingOrder);
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), driver.rows("generations").join('\n').replace('|', '\t'));
    }

    void theContainingFolderIsAlwaysInTheStore()
    {
        const FakeDesktop desktop;
        DemoDriver driver("notes");
        driver.sandbox.makeFolder("notes/.obsidian");
        driver.sandbox.write("notes/deep/er/Note.md", "Text.\n");
        driver.open("notes/deep/er/Note.md");
        driver.trigger("reveal");
        QVERIFY(desktop.opens(driver.sandbox.path("notes/deep/er")));
        driver.sandbox.remove("notes/deep/er");
        std::filesystem::create_symlink(driver.sandbox.path("team-wiki"), driver.sandbox.path("notes/deep/er"));
        driver.trigger("reveal");
        QVERIFY(desktop.opens(driver.sandbox.path("notes/deep")));
    }

    void aColumnThatOneStoreLeavesEmptyReturnsForTheNext()
    {
        constexpr int indexColumn = 2;
        DemoDriver driver("catalogue");
        driver.trigger("showStorage");
        const auto& view = driver.get<QTreeView>("generations");
        QVERIFY(view.isColumnHidden(indexColumn));
        driver.open("agent-memory");
        driver.trigger("showStorage");
        QVERIFY(view.columnWidth(indexColumn) > view.fontMetrics().horizontalAdvance("Vectors"));
    }

    void theLayoutReturnsAndCanBeReset()
    {
        const auto layoutOf = [](DemoDriver& driver) {
            driver.trigger("showProblems");
            const auto* header = driver.get<QTreeView>("findings").header();
            return QList{header->sectionSize(1), header->sortIndicatorSection(),
                         driver.get<QComboBox>("order").currentIndex()};
        };
        QList<int> original;
        {
            DemoDriver driver;
            original = layoutOf(driver);
            driver.get<QTreeView>("findings").header()->resizeSection(1, 444);
            driver.sort("findings", 2, Qt::DescendingOrder);
            driver.choose("order", "Problems first");
            driver.window.close();
        }
        DemoDriver driver;
        QCOMPARE(layoutOf(driver), QList({444, 2, 2}));
        driver.trigger("resetLayout");
        QCOMPARE(layoutOf(driver), original);
    }
};

const Suite<DesktopTest> desktopSuite;

} // namespace bindery::test

#include "DesktopTest.moc"
