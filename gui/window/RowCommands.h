#pragma once

#include "gui/common/LatestJob.h"

#include <QPointer>
#include <QWidget>

class QHeaderView;
class QMenu;

namespace bindery::gui {

struct Actions;
class Banner;
class Session;

/// Copy, Open Containing Folder and Sort By: they act on whatever has the focus, and make up every table's context
/// menu.
class RowCommands final : public QObject
{
public:
    RowCommands(QWidget& window, const Actions& actions, const Session& session, Banner& news);

private:
    void copy() const;
    void reveal();
    /// Null unless the focus is in a list that can be sorted.
    QHeaderView* sortableHeader() const;
    void fillSortMenu(QMenu& menu) const;
    /// Absolute, or from the open store's root. "" means the store itself.
    std::string focusedPath() const;

    const Session& m_session;
    Banner& m_news;
    /// The menu bar takes the focus while it is used, so the widget before it counts.
    QPointer<QWidget> m_focus;
    LatestJob m_finding;
};

} // namespace bindery::gui
