// Opens a store in the real window, uses it, and prints the longest time for which each step blocked the GUI thread.

#include "gui/shell/MainWindow.h"
#include "model/Tr.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTreeView>

#include <cstdio>

using namespace bindery;

namespace {

/// Runs the steps one after another, each followed by all the work that it starts.
void measure(const char* name, int steps, const std::function<void(int)>& step)
{
    constexpr int quietTicks = 20;
    QElapsedTimer total;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    int next = 0;
    int quiet = quietTicks;
    QEventLoop loop;
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heartbeat, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, sinceTick.restart());
        quiet = gui::jobPool().activeThreadCount() == 0 ? quiet + 1 : 0;
        if (quiet < quietTicks)
            return;
        quiet = 0;
        if (next < steps)
            step(next++);
        else
            loop.quit();
    });
    total.start();
    sinceTick.start();
    heartbeat.start(1);
    loop.exec();
    std::printf("%-24s longest stall %4lld ms, in %5lld ms\n", name, longest, total.elapsed());
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::puts("Usage: window_bench STORE");
        return 2;
    }
    installTranslations();
    FileSystem fileSystem;
    Clock clock;
    gui::MainWindow window(fileSystem, clock);
    window.show();
    const auto trigger = [&](const char* action) { window.findChild<QAction*>(action)->trigger(); };
    auto* tree = window.findChild<QTreeView*>("items");
    auto* show = window.findChild<QComboBox*>("showFilter");
    const QString typed = "page 12";

    measure("start", 0, {});
    measure("open and scan", 1, [&](int) { window.open(argv[1]); });
    if (!window.session().examination()) {
        std::puts("That is not one store.");
        return 2;
    }
    measure("show the pages", 1, [&](int) { trigger("showPages"); });
    measure("scroll", 20,
            [&](int step) { tree->verticalScrollBar()->setValue(tree->verticalScrollBar()->maximum() * step / 19); });
    measure("select", 10,
            [&](int step) { tree->setCurrentIndex(tree->model()->index(step, 0, tree->model()->index(step, 0))); });
    measure("type a filter", static_cast<int>(typed.size()) + 1, [&](int step) {
        window.findChild<QLineEdit*>("textFilter")->setText(typed.left(step + 1 > typed.size() ? 0 : step + 1));
    });
    measure("pick a filter", show->count(), [&](int step) { show->setCurrentIndex(show->count() - 1 - step); });
    measure("show the index", 1, [&](int) {
        tree->setCurrentIndex(tree->model()->index(0, 0, tree->model()->index(tree->model()->rowCount() - 1, 0)));
    });
    measure("show the problems", 1, [&](int) { trigger("showProblems"); });
    measure("rescan", 1, [&](int) { trigger("rescan"); });
    gui::jobPool().waitForDone();
    return 0;
}
