#pragma once

#include "gui/common/LatestJob.h"

#include <QPointer>
#include <QWidget>

namespace bindery::gui {

struct Actions;
class Banner;
class Session;

/// Copy and Open Containing Folder: they act on whatever has the focus, and make up every table's context menu.
class RowCommands final : public QObject
{
public:
    RowCommands(QWidget& window, const Actions& actions, const Session& session, Banner& news);

private:
    void copy() const;
    void reveal();
    /// Absolute, or from the open store's root. "" means the store itself.
    std::string focusedPath() const;

    const Session& m_session;
    Banner& m_news;
    /// The menu bar takes the focus while it is used, so the widget before it counts.
    QPointer<QWidget> m_focus;
    LatestJob m_finding;
};

} // namespace bindery::gui
