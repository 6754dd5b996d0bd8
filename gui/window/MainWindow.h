#pragma once

#include "gui/session/Actions.h"
#include "gui/session/Session.h"
#include "gui/session/Settings.h"
#include "gui/window/WindowLayout.h"

#include <QTimer>

class QStackedWidget;

namespace bindery::gui {

class Banner;
class FoundStores;
class RepairFlow;
class StartPage;

class MainWindow final : public QMainWindow
{
public:
    /// Both must outlive every job, which is until the job pool is done.
    MainWindow(FileSystem& fileSystem, Clock& clock);
    ~MainWindow() override;

    /// The dialog, the command line, a recent entry and a drop all come here.
    void open(const std::string& path, const std::string& format = {});
    /// Closes the store, and lists those below the folder on the start page.
    void discover(const std::string& folder);
    Session& session() { return m_session; }

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    void connectActions();
    void connectSession();
    void addProgress();
    void askWhichStore(const std::vector<Store>& stores);
    void showExamination(bool isAnotherStore);
    void showRecentStores();

    Settings m_settings;
    Session m_session;
    Actions m_actions;
    Banner* m_news;
    Banner* m_diskNews;
    RepairFlow* m_repairs;
    FoundStores* m_found;
    StartPage* m_start;
    QStackedWidget* m_stack;
    QWidget* m_dropCue;
    std::optional<WindowLayout> m_layout;
    QTimer m_progressTimer;
    bool m_closeWhenDone = false;
};

} // namespace bindery::gui
