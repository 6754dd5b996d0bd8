// Opens a store in the real window, uses it, and prints the longest time for which each step blocked the GUI thread.

#include "gui/window/MainWindow.h"
#include "model/Tr.h"
#include "model/discovery/Forgetting.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTreeView>

#include <array>

namespace bench {
namespace {

using namespace bindery;

/// Runs the steps one after another, each followed by all the work that it starts. Returns the longest stall in ms.
qint64 longestStall(int steps, const std::function<void(int)>& step)
{
    constexpr int quietTicks = 20;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    int next = 0;
    int quiet = quietTicks;
    QEventLoop loop;
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heartbeat, &QTimer::timeout, &loop, [&] {
        const auto gap = sinceTick.restart();
        longest = std::max(longest, gap);
        quiet = gui::jobPool().activeThreadCount() == 0 && gap < 3 ? quiet + 1 : 0;
        if (quiet < quietTicks)
            return;
        quiet = 0;
        if (next < steps)
            step(next++);
        else
            loop.quit();
    });
    sinceTick.start();
    heartbeat.start(1);
    loop.exec();
    return longest;
}

class User
{
public:
    explicit User(gui::MainWindow& window)
        : m_window(window)
    {
    }

    bool isContent() const { return m_isMet; }
    void measure(const std::string& name, int steps, const std::function<void(int)>& step)
    {
        m_isMet = report(name + ", ms", static_cast<double>(longestStall(steps, step)), 50) && m_isMet;
    }
    void trigger(const std::string& name, const char* action)
    {
        measure(name, 1, [&](int) { m_window.findChild<QAction*>(action)->trigger(); });
    }

    void useList()
    {
        auto* tree = visible<QTreeView>("items");
        const auto select = [&](int section, int row) {
            tree->setCurrentIndex(tree->model()->index(row, 0, tree->model()->index(section, 0)));
        };
        scroll(*tree);
        measure("select", 10, [&](int step) { select(step % tree->model()->rowCount(), step); });
        type("textFilter");
        pickEach("pick a filter", "showFilter");
        pickEach("sort", "order");
        measure("show the index", 1, [&](int) { select(tree->model()->rowCount() - 1, 0); });
        trigger("rescan", "rescan");
        measure("leave the index", 1, [&](int) { select(0, 0); });
    }

    void useTable()
    {
        auto* table = visible<QTableView>("records");
        scroll(*table);
        measure("select", 10, [&](int step) { table->setCurrentIndex(table->model()->index(step, 0)); });
        measure("select all", 1, [&](int) { table->selectAll(); });
        type("recordFilter");
        pickEach("pick a filter", "recordState");
        pickEach("pick a field", "recordField");
        measure("sort", table->model()->columnCount(),
                [&](int step) { table->horizontalHeader()->setSortIndicator(step, Qt::DescendingOrder); });
        measure("group", 2, [&](int) { visible<QCheckBox>("groupBySource")->toggle(); });
        trigger("rescan", "rescan");
    }

    void useMap()
    {
        trigger("lay out the map", "showMap");
        auto* map = visible<QWidget>("map");
        pickEach("colour the map", "colourBy");
        std::vector<Run> frames;
        const std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Minus, Qt::Key_Plus, Qt::Key_Plus};
        measure("pan and zoom", 50, [&](int step) {
            frames.push_back(timed([&] {
                QKeyEvent press(QEvent::KeyPress, keys.at(static_cast<std::size_t>(step) % keys.size()), {});
                QApplication::sendEvent(map, &press);
                map->repaint();
            }));
        });
        m_isMet = report("slowest frame, ms", 1000 * std::ranges::max(frames, {}, &Run::wallSeconds).wallSeconds, 33)
                  && m_isMet;
        QTest::keyClick(map, Qt::Key_Home);
        measure("lasso", 1, [&](int) {
            const auto half = map->rect().adjusted(0, 0, -map->width() / 2, 0);
            QTest::mousePress(map, Qt::LeftButton, Qt::ShiftModifier, half.topLeft() + QPoint(1, 1));
            for (const auto corner : {half.topRight(), half.bottomRight(), half.bottomLeft()})
                QTest::mouseMove(map, corner);
            QTest::mouseRelease(map, Qt::LeftButton, Qt::ShiftModifier, half.bottomLeft());
        });
        trigger("show that selection in the table", "showPages");
        trigger("rescan, which drops the map", "rescan");
    }

    template <typename Widget>
    Widget* visible(const char* name) const
    {
        const auto all = m_window.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found != all.end() ? *found : nullptr;
    }

private:
    void scroll(const QAbstractItemView& view)
    {
        auto* bar = view.verticalScrollBar();
        measure("scroll", 20, [&](int step) { bar->setValue(bar->maximum() * step / 19); });
    }
    void type(const char* field)
    {
        const QStringList typed{"e", "e 1", "e 12", "e 123", ""};
        measure("type a filter", 5, [&](int step) { visible<QLineEdit>(field)->setText(typed[step]); });
    }
    void pickEach(const char* name, const char* objectName)
    {
        if (auto* combo = visible<QComboBox>(objectName))
            measure(name, combo->count(), [&](int step) { combo->setCurrentIndex(combo->count() - 1 - step); });
    }

    gui::MainWindow& m_window;
    bool m_isMet = true;
};

} // namespace

bool measureWindow(const fs::path& root)
{
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    int count = 1;
    std::string program = "bindery_bench";
    std::array arguments{program.data()};
    const QApplication application(count, arguments.data());
    installTranslations();
    FileSystem fileSystem;
    Clock clock;
    gui::MainWindow window(fileSystem, clock);
    window.show();
    User user(window);
    longestStall(0, {});
    user.measure("open and scan", 1, [&](int) { window.open(root); });
    if (!window.session().examination())
        throw std::runtime_error("the window did not open the store");
    user.trigger("show the items", "showPages");
    if (user.visible<QTableView>("records") != nullptr) {
        user.useTable();
        // The map must be laid out, and not come from an earlier run.
        forgetStore(window.session().inspection()->store).value();
        user.useMap();
    } else {
        user.useList();
    }
    user.trigger("show the problems", "showProblems");
    user.trigger("show the storage", "showStorage");
    gui::waitForJobs();
    return user.isContent();
}

} // namespace bench
