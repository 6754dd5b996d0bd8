#include "gui/window/WindowLayout.h"

#include "gui/common/RowView.h"

#include <QComboBox>
#include <QMainWindow>
#include <QScreen>
#include <QSplitter>

namespace bindery::gui {
namespace {

void resizeToDefault(QMainWindow& window)
{
    window.resize(QSize(1280, 800).boundedTo(window.screen()->availableSize()));
}

} // namespace

WindowLayout::WindowLayout(QMainWindow& window, Settings& settings)
    : m_window(window)
    , m_settings(settings)
{
    for (auto* widget : window.centralWidget()->findChildren<QWidget*>()) {
        const auto name = widget->objectName();
        if (auto* splitter = qobject_cast<QSplitter*>(widget))
            m_parts.push_back({name, [=] { return splitter->saveState(); },
                               [=](const QByteArray& state) { splitter->restoreState(state); }});
        else if (auto* view = dynamic_cast<RowView*>(widget))
            m_parts.push_back({name + "Columns", [=] { return view->saveColumns(); },
                               [=](const QByteArray& state) { view->restoreColumns(state); }});
        else if (auto* combo = qobject_cast<QComboBox*>(widget); combo != nullptr && name == "order")
            m_parts.push_back({name, [=] { return QByteArray::number(combo->currentIndex()); },
                               [=](const QByteArray& state) {
                                   combo->setCurrentIndex(std::clamp(state.toInt(), 0, combo->count() - 1));
                               }});
    }
    for (auto& part : m_parts) {
        part.byDefault = part.save();
        if (const auto saved = settings.layout(part.name); !saved.isEmpty())
            part.restore(saved);
    }
    if (!window.restoreGeometry(settings.layout("window")))
        resizeToDefault(window);
}

void WindowLayout::save() const
{
    m_settings.setLayout("window", m_window.saveGeometry());
    for (const auto& part : m_parts)
        m_settings.setLayout(part.name, part.save());
}

void WindowLayout::reset() const
{
    for (const auto& part : m_parts)
        part.restore(part.byDefault);
    m_window.showNormal();
    resizeToDefault(m_window);
    save();
}

} // namespace bindery::gui
