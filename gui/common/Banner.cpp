#include "gui/common/Banner.h"

#include "model/Tr.h"

#include <QToolButton>

namespace bindery::gui {

Banner::Banner(const char* objectName, bool closable)
    : m_iconPlace(new QHBoxLayout)
    , m_text(makeLabel())
    , m_button(makeButton({}, "bannerAction"))
{
    setObjectName(objectName);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(em(this, 0.6), em(this, 0.4), em(this, 0.4), em(this, 0.4));
    layout->setSpacing(em(this, 0.5));
    layout->addLayout(m_iconPlace);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    // The action may well announce something else, so it runs from a copy.
    connect(m_button, &QPushButton::clicked, this, [this] {
        const auto action = m_action;
        action();
    });
    if (closable) {
        auto* close = new QToolButton;
        close->setIcon(lineIcon("close"));
        close->setAutoRaise(true);
        close->setAccessibleName(Tr::tr("Close the message"));
        connect(close, &QToolButton::clicked, this, &QWidget::hide);
        layout->addWidget(close);
    }
    hide();
}

void Banner::announce(Tone tone, const QString& text, const QString& actionText, std::function<void()> action)
{
    setTone(tone);
    clearLayout(m_iconPlace);
    m_iconPlace->addWidget(makeIconView(toneIcon(tone)));
    m_text->setText(text);
    m_action = std::move(action);
    m_button->setText(actionText);
    m_button->setVisible(m_action != nullptr);
    show();
}

} // namespace bindery::gui
