#include "gui/locks/LocksPage.h"

#include "gui/common/RowView.h"
#include "gui/session/Navigator.h"
#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/store/Labels.h"
#include "model/tables/RowModel.h"

#include <QHeaderView>
#include <QTimer>

namespace bindery::gui {
namespace {

QString consequenceOf(LockState state, bool canBeCleared)
{
    if (state == LockState::Free)
        return Tr::tr(
            "A repair takes every lock that the store has, reads the store again, and lets go after its last write.");
    if (state == LockState::Held)
        return Tr::tr(
            "Bindery never overrides a lock that is held. Let the other program finish, or stop it, then rescan.");
    if (canBeCleared)
        return Tr::tr(
            "Nothing can be written until the lock is cleared. That moves it into quarantine, with whatever it holds.");
    return Tr::tr("Repairs wait until you state that the program which owns this store is stopped.");
}

QString ageText(qint64 seconds)
{
    constexpr std::size_t minute = 60;
    constexpr auto hour = 60 * minute;
    constexpr auto day = 24 * hour;
    const auto age = static_cast<std::size_t>(qAbs(seconds));
    auto text = Tr::tr("%n second(s)", nullptr, plural(age));
    if (age >= 2 * day)
        text = Tr::tr("%n day(s)", nullptr, plural(age / day));
    else if (age >= 2 * hour)
        text = Tr::tr("%n hour(s)", nullptr, plural(age / hour));
    else if (age >= 2 * minute)
        text = Tr::tr("%n minute(s)", nullptr, plural(age / minute));
    return seconds < 0 ? Tr::tr("%1 in the future").arg(text) : text;
}

/// Calls `tick` now, and then often enough for a count of seconds, for as long as `widget` lives.
void keepUpdating(QWidget* widget, const std::function<void()>& tick)
{
    constexpr int tickMilliseconds = 250;
    auto* timer = new QTimer(widget);
    QObject::connect(timer, &QTimer::timeout, widget, tick);
    timer->start(tickMilliseconds);
    tick();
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

LocksPage::LocksPage(Navigator& navigator, const Clock& clock, std::function<void()> rescan)
    : m_navigator(navigator)
    , m_clock(clock)
    , m_rescan(std::move(rescan))
{
    auto* content = new QWidget;
    content->setObjectName("locks");
    m_layout = makePageLayout(content);
    m_layout->setSpacing(em(this, 0.8));
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

QWidget* LocksPage::makeParts(const std::vector<LockPart>& parts)
{
    constexpr int mostRows = 10;
    auto* model = new RowModel({Tr::tr("Part"), Tr::tr("Name"), Tr::tr("Age"), Tr::tr("Note", "a remark")}, nullptr);
    model->setRows(std::vector<RowGroup>(parts.size()));
    auto* view = new RowView(model, Tr::tr("Parts of the lock"), "lockParts");
    model->setParent(view);
    view->setRootIsDecorated(false);
    view->setColumns(1, 26);
    keepUpdating(view, [this, model, parts] {
        for (std::size_t row = 0; row < parts.size(); ++row) {
            const auto& [what, path, time, note] = parts[row];
            model->setRow(row, {{what, (path.contains('/') ? "    " : "") + escapedForDisplay(nameOf(path)),
                                 time.isValid() ? ageText(time.secsTo(m_clock.now())) : QString(), note}});
        }
    });
    view->setFixedHeight(view->header()->sizeHint().height()
                         + (std::min(model->rowCount(), mostRows) * view->sizeHintForRow(0)) + 4);
    return view;
}

QWidget* LocksPage::makeConsequence(const Examination& examination)
{
    const auto& repairs = examination.offers.all;
    const auto clearing = std::ranges::find_if(repairs, &Offer::clearsLock);
    auto* panel = makeList(Tr::tr("What it means for a repair"),
                           {consequenceOf(examination.inspection.lock.state, clearing != repairs.end())});
    if (clearing != repairs.end()) {
        auto* button = makeButton(Tr::tr("Clear the Lock…"), "clearLock");
        makePrimary(button);
        button->setFixedWidth(em(this, 11));
        connect(button, &QPushButton::clicked, this, [this, id = clearing->id] { m_navigator.previewRepair(id); });
        panel->layout()->addWidget(button);
    }
    return panel;
}

QWidget* LocksPage::makeCountdown(const QDateTime& until)
{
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
        label->setText(seconds > 0 ? Tr::tr("If it has stopped, it counts as gone in %n second(s).", nullptr,
                                            plural(static_cast<std::size_t>(seconds)))
                                   : Tr::tr("The wait is over. Rescan to see whether it has stayed quiet."));
    };
    keepUpdating(label, tick);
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
    if (!lock.parts.empty())
        m_layout->addWidget(makeParts(lock.parts));
    m_layout->addWidget(makeConsequence(examination));
    m_layout->addStretch();
}

} // namespace bindery::gui
