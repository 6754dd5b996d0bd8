#include "gui/common/Banner.h"

#include "model/Tr.h"

#include <QApplication>
#include <QClipboard>
#include <QToolButton>

namespace bindery::gui {

Banner::Banner(const char* objectName, bool closable)
    : m_iconPlace(new QHBoxLayout)
    , m_text(makeLabel())
    , m_button(makeButton({}, "bannerAction"))
{
    setObjectName(objectName);
    auto* layout = new QHBoxLayout(this);
    setMirroredMargins(layout, em(this, 0.6), em(this, 0.4), em(this, 0.4), em(this, 0.4));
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
        const auto addButton = [&](const QString& icon, const QString& name, const std::function<void()>& act) {
            auto* button = new QToolButton;
            button->setObjectName(icon + "Message");
            button->setIcon(lineIcon(icon));
            button->setAutoRaise(true);
            button->setAccessibleName(name);
            button->setToolTip(name);
            connect(button, &QToolButton::clicked, this, act);
            layout->addWidget(button);
        };
        addButton("copy", Tr::tr("Copy the message"), [this] { QApplication::clipboard()->setText(text()); });
        addButton("close", Tr::tr("Close the message"), [this] { hide(); });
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
