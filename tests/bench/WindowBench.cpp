// Opens a store in the real window, uses it, and prints the longest time for which each step blocked the GUI thread.

#include "gui/window/MainWindow.h"
#include "model/Tr.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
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
    const auto trigger = [&](const char* action) { window.findChild<QAction*>(action)->trigger(); };
    auto* tree = window.findChild<QTreeView*>("items");
    const auto select = [&](int section, int row) {
        tree->setCurrentIndex(tree->model()->index(row, 0, tree->model()->index(section, 0)));
    };
    bool isMet = true;
    const auto measure = [&](const std::string& name, int steps, const std::function<void(int)>& step) {
        isMet = report(name + ", ms", static_cast<double>(longestStall(steps, step)), 50) && isMet;
    };
    const auto pickEach = [&](const char* name, QComboBox* combo) {
        measure(name, combo->count(), [&](int step) { combo->setCurrentIndex(combo->count() - 1 - step); });
    };

    longestStall(0, {});
    measure("open and scan", 1, [&](int) { window.open(root); });
    if (!window.session().examination())
        throw std::runtime_error("the window did not open the store");
    measure("show the items", 1, [&](int) { trigger("showPages"); });
    measure("scroll", 20,
            [&](int step) { tree->verticalScrollBar()->setValue(tree->verticalScrollBar()->maximum() * step / 19); });
    measure("select", 10, [&](int step) { select(step % tree->model()->rowCount(), step); });
    const QStringList typed{"e", "e 1", "e 12", "e 123", ""};
    measure("type a filter", 5, [&](int step) { window.findChild<QLineEdit*>("textFilter")->setText(typed[step]); });
    pickEach("pick a filter", window.findChild<QComboBox*>("showFilter"));
    pickEach("sort", window.findChild<QComboBox*>("order"));
    measure("show the index", 1, [&](int) { select(tree->model()->rowCount() - 1, 0); });
    measure("rescan", 1, [&](int) { trigger("rescan"); });
    measure("leave the index", 1, [&](int) { select(0, 0); });
    measure("show the problems", 1, [&](int) { trigger("showProblems"); });
    measure("show the storage", 1, [&](int) { trigger("showStorage"); });
    gui::waitForJobs();
    return isMet;
}

} // namespace bench
