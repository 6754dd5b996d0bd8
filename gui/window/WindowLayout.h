#pragma once

#include "gui/session/Settings.h"

class QMainWindow;

namespace bindery::gui {

/// Keeps the window's geometry, splitters, columns and sort orders from one run to the next.
class WindowLayout
{
public:
    /// Takes the window as it is now for the default, and then restores what was saved.
    WindowLayout(QMainWindow& window, Settings& settings);

    void save() const;
    void reset() const;

private:
    struct Part {
        QString name;
        std::function<QByteArray()> save;
        std::function<void(const QByteArray&)> restore;
        QByteArray byDefault;
    };

    QMainWindow& m_window;
    Settings& m_settings;
    std::vector<Part> m_parts;
};

} // namespace bindery::gui
