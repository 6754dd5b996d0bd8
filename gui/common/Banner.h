#pragma once

#include "gui/common/Widgets.h"

namespace bindery::gui {

/// An inline message whose text can be copied, with at most one thing to do about it. Hidden until it has news.
class Banner final : public Sheet
{
public:
    Banner(const char* objectName, bool closable);

    void announce(Tone tone, const QString& text, const QString& actionText = {}, std::function<void()> action = {});
    QString text() const { return m_text->text(); }

private:
    QHBoxLayout* m_iconPlace;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace bindery::gui
