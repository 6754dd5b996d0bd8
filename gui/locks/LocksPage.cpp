#include "gui/locks/LocksPage.h"

#include "model/Tr.h"
#include "model/inspection/Words.h"

#include <QTimer>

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

LocksPage::LocksPage(const Clock& clock, std::function<void()> rescan)
    : m_clock(clock)
    , m_rescan(std::move(rescan))
    , m_layout(makePageLayout(this))
{
    setObjectName("locks");
    m_layout->setSpacing(em(this, 0.8));
}

QWidget* LocksPage::makeCountdown(const QDateTime& until)
{
    constexpr int tickMilliseconds = 250;
    auto* panel = new Sheet;
    auto* label = makeLabel({}, TextStyle::Strong);
    label->setObjectName("countdown");
    auto* rescan = makeButton(Tr::tr("Rescan"), "rescanLock");
    connect(rescan, &QPushButton::clicked, this, m_rescan);
    auto* row = new QHBoxLayout;
    row->addWidget(label, 1);
    row->addWidget(rescan);
    makePageLayout(panel)->addLayout(row);
    const auto tick = [this, label, until] {
        const auto seconds = (m_clock.now().msecsTo(until) + 999) / 1000;
        label->setText(seconds > 0 ? Tr::tr("If it has stopped, the store counts as free in %n second(s).", nullptr,
                                            plural(static_cast<std::size_t>(seconds)))
                                   : Tr::tr("The wait is over. Rescan to see whether it has stayed quiet."));
    };
    auto* timer = new QTimer(panel);
    connect(timer, &QTimer::timeout, label, tick);
    timer->start(tickMilliseconds);
    tick();
    return panel;
}

void LocksPage::display(const Examination& examination)
{
    const auto& lock = examination.inspection.lock;
    clearLayout(m_layout);
    m_layout->addWidget(makeHeadline(toneOf(lock.state), labelOf(lock.state),
                                     examination.inspection.unreadable.value_or(lock.explanation), "lockState"));
    if (lock.quietAt)
        m_layout->addWidget(makeCountdown(*lock.quietAt));
    if (!lock.advice.isEmpty())
        m_layout->addWidget(makeList(Tr::tr("How to stop it"), lock.advice));
    if (!lock.evidence.isEmpty())
        m_layout->addWidget(makeList(Tr::tr("Evidence"), lock.evidence));
    m_layout->addWidget(makeList(Tr::tr("What it means for a repair"), {consequenceOf(lock.state)}));
    m_layout->addStretch();
}

} // namespace bindery::gui
