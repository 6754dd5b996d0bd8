#include "gui/locks/LocksPage.h"

#include "model/Tr.h"
#include "model/inspection/Words.h"

namespace bindery::gui {
namespace {

QString consequenceOf(LockState state)
{
    if (state == LockState::Free)
        return Tr::tr(
            "A repair takes every lock that the store has, reads the store again, and lets go after its last write.");
    if (state == LockState::Held)
        return Tr::tr(
            "Bindery never overrides a lock that is held. Let the other program finish, or stop it, then rescan.");
    return Tr::tr("Repairs wait until you state that the program which owns this store is stopped.");
}

QWidget* makeList(const QString& heading, const QStringList& lines)
{
    auto* panel = new Sheet;
    auto* layout = makePageLayout(panel);
    layout->addWidget(makeLabel(heading, TextStyle::Heading));
    for (const auto& line : lines)
        layout->addWidget(makeLabel(line));
    return panel;
}

} // namespace

LocksPage::LocksPage()
    : m_layout(makePageLayout(this))
{
    setObjectName("locks");
    m_layout->setSpacing(em(this, 0.8));
}

void LocksPage::display(const Examination& examination)
{
    const auto& lock = examination.inspection.lock;
    clearLayout(m_layout);
    m_layout->addWidget(makeHeadline(toneOf(lock.state), labelOf(lock.state),
                                     examination.inspection.unreadable.value_or(lock.explanation), "lockState"));
    if (!lock.evidence.isEmpty())
        m_layout->addWidget(makeList(Tr::tr("Evidence"), lock.evidence));
    m_layout->addWidget(makeList(Tr::tr("What it means for a repair"), {consequenceOf(lock.state)}));
    m_layout->addStretch();
}

} // namespace bindery::gui
