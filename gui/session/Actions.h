#pragma once

#include <QAction>
#include <QMainWindow>
#include <QPushButton>

namespace bindery {
struct Examination;
}

namespace bindery::gui {

class Session;

/// In the order of the sidebar and the View menu.
enum class PageId : std::uint8_t {
    Overview,
    Items,
    Map,
    Problems,
    Storage,
    Locks,
    Compare,
    Search,
    Query,
    History,
    Tables
};

/// One action for each command, with the menus and the toolbar that show them. The window connects them.
struct Actions {
    explicit Actions(QMainWindow& window);

    /// Enables what can be done now, and says why the rest cannot.
    void update(const Session& session) const;

    QAction* open = nullptr;
    QAction* openFile = nullptr;
    QAction* discover = nullptr;
    QMenu* recent = nullptr;
    QMenu* sortBy = nullptr;
    QAction* sample = nullptr;
    QAction* sampleIndex = nullptr;
    QAction* close = nullptr;
    QAction* quit = nullptr;
    QAction* rescan = nullptr;
    QAction* checkDeeply = nullptr;
    QAction* checkpoint = nullptr;
    QAction* automaticCheckpoints = nullptr;
    QAction* forget = nullptr;
    QAction* keptCopies = nullptr;
    QAction* saveReport = nullptr;
    QList<QAction*> pages;
    QAction* find = nullptr;
    QAction* copy = nullptr;
    QAction* reveal = nullptr;
    QAction* next = nullptr;
    QAction* previous = nullptr;
    QAction* resetLayout = nullptr;
    QAction* quickOpen = nullptr;
    QAction* back = nullptr;
    QAction* forward = nullptr;
    QAction* findInPage = nullptr;
    QAction* editPage = nullptr;
    QAction* pageHistory = nullptr;
    QAction* edit = nullptr;
    /// In the order of Appearance.
    QList<QAction*> appearances;
    QAction* repair = nullptr;
    QAction* undo = nullptr;
    QAction* manual = nullptr;
    QAction* about = nullptr;
    QToolBar* toolBar = nullptr;
    QPushButton* repairButton = nullptr;
};

/// What the repair button says, or "" if there is nothing for it to do.
QString repairCallToAction(const Examination& examination);

} // namespace bindery::gui
