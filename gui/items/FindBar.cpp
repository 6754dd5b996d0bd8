#include "gui/items/FindBar.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace bindery::gui {

FindBar::FindBar(std::function<View()> view)
    : m_view(std::move(view))
    , m_text(new QLineEdit)
    , m_count(makeLabel({}, TextStyle::Muted))
{
    setObjectName("findBar");
    m_text->setObjectName("findText");
    m_text->setAccessibleName(Tr::tr("Find in page"));
    m_text->setPlaceholderText(m_text->accessibleName());
    m_count->setObjectName("findCount");
    m_count->setWordWrap(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_count);
    const auto add = [&](const char* icon, const QString& name, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setIcon(lineIcon(icon));
        button->setAutoRaise(true);
        button->setAccessibleName(name);
        button->setToolTip(name);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, act);
    };
    add("up", Tr::tr("Previous match"), [this] { step(-1); });
    add("down", Tr::tr("Next match"), [this] { step(1); });
    add("close", Tr::tr("Close"), [this] { dismiss(); });
    connect(m_text, &QLineEdit::textEdited, this, &FindBar::search);
    hide();
}

void FindBar::open()
{
    show();
    m_text->setFocus();
    m_text->selectAll();
    search();
}

void FindBar::showMatch(const QString& text)
{
    m_text->setText(text);
    show();
    search();
}

void FindBar::dismiss()
{
    hide();
    search();
}

void FindBar::search()
{
    constexpr qsizetype mostMatches = 1000;
    const auto view = m_view();
    m_matches.clear();
    m_current = 0;
    for (auto found = isHidden() ? QTextCursor() : view.document->find(m_text->text());
         !found.isNull() && m_matches.size() < mostMatches; found = view.document->find(m_text->text(), found)) {
        m_matches << found;
        m_current += found.selectionStart() < view.position ? 1 : 0;
    }
    m_current = m_current < m_matches.size() ? m_current : 0;
    showMatches();
}

void FindBar::step(int by)
{
    m_current = m_matches.isEmpty() ? 0 : (m_current + by + m_matches.size()) % m_matches.size();
    showMatches();
}

void FindBar::showMatches()
{
    QList<QTextEdit::ExtraSelection> selections;
    for (const auto& match : std::as_const(m_matches)) {
        const bool isCurrent = selections.size() == m_current;
        QTextCharFormat format;
        format.setBackground(
            mixed(palette().color(QPalette::Base), toneColor(palette(), Tone::Warning), isCurrent ? 0.55F : 0.25F));
        format.setForeground(palette().text());
        selections.append({match, format});
    }
    const auto view = m_view();
    view.highlight(selections);
    if (m_matches.isEmpty())
        return m_count->setText(m_text->text().isEmpty() ? QString() : Tr::tr("Not found"));
    m_count->setText(Tr::tr("%1 of %2").arg(m_current + 1).arg(m_matches.size()));
    auto start = m_matches[m_current];
    start.setPosition(start.selectionStart());
    view.reveal(start);
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        QWidget::keyPressEvent(event);
}

} // namespace bindery::gui
