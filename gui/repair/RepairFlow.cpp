#include "gui/repair/RepairFlow.h"

#include "gui/common/Mnemonics.h"
#include "gui/repair/RepairDialog.h"
#include "gui/session/Session.h"
#include "model/Tr.h"
#include "repair/examine/Reclaiming.h"

#include <QApplication>
#include <QCheckBox>
#include <QMessageBox>

namespace bindery::gui {

RepairFlow::RepairFlow(Session& session, Banner& news, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_news(news)
    , m_window(window)
{
    connect(&session, &Session::changeFinished, this, &RepairFlow::announce);
}

void RepairFlow::preview(const std::string& repairId, const Selection& selection,
                         std::function<void(const Outcome&)> onFinished)
{
    if (m_session.isBusy() || !m_session.examination())
        return;
    auto* editor = selection.edit ? QApplication::activeModalWidget() : nullptr;
    auto* dialog =
        new RepairDialog(m_session.examination(), repairId, selection, editor != nullptr ? editor : m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, finished = std::move(onFinished)] {
        m_news.hide();
        m_onFinished = finished;
        m_session.change([request = dialog->request()](Executor& executor) { return executor.repair(request); });
    });
    dialog->open();
}

void RepairFlow::previewReclaim()
{
    preview({}, selectionForReclaiming(m_session.examination()->offers));
}

void RepairFlow::previewPromotion(const std::string& version)
{
    preview({}, {.version = version});
}

void RepairFlow::confirmUndo(std::optional<int> number)
{
    if (m_session.isBusy() || !m_session.examination())
        return;
    const auto& history = m_session.examination()->history;
    const auto numbered = std::ranges::find(history.records, number.value_or(0), &JournalEntry::number);
    const auto* record = numbered == history.records.end() ? history.latestInEffect() : &*numbered;
    if (record == nullptr)
        return;
    m_forecasting.start(
        [examination = m_session.examination(), record, &fileSystem = m_session.fileSystem()] {
            return forecastUndo(fileSystem, examination->inspection.store, examination->history, *record, Progress());
        },
        [this, examination = m_session.examination(), wanted = record->number](const UndoForecast& forecast) {
            // The search of the graphs brings a new examination of the same scan.
            const auto& now = m_session.examination();
            const auto& details = examination->inspection.details;
            if (!m_session.isBusy() && (now == examination || (now && details && now->inspection.details == details)))
                askToUndo(wanted, forecast, examination->history.unsettled() != nullptr);
        });
}

void RepairFlow::askToUndo(int number, const UndoForecast& forecast, bool settles)
{
    if (!forecast.isPossible() && !settles)
        return m_news.announce(
            Tone::Warning, Tr::tr("No file of repair %1 can be put back without losing later changes.").arg(number));
    const auto list = [](const std::vector<std::string>& paths) {
        QStringList lines;
        std::ranges::transform(paths, std::back_inserter(lines), escapedForDisplay);
        return "\n\n" + firstLines(lines);
    };
    auto text = forecast.restored.empty()
                    ? Tr::tr("No file needs to be put back.")
                    : Tr::tr("These files go back to what they were before the repair:") + list(forecast.restored);
    if (!forecast.left.empty())
        text += "\n\n" + Tr::tr("These have changed since, or their backup is gone, so they stay as they are:")
                + list(forecast.left);
    ask(Tr::tr("Undo Repair %1").arg(number), text,
        forecast.files > 0 ? Tr::tr("Restore %n File(s)", nullptr, plural(forecast.files)) : Tr::tr("Mark as Undone"),
        true, [this, number](bool stopped) {
            m_session.change([=](Executor& executor) { return executor.undo({number, stopped}); });
        });
}

void RepairFlow::confirmPurge()
{
    const auto size = sizeText(m_session.examination()->history.heldBytes());
    ask(Tr::tr("Purge"),
        Tr::tr("This deletes every backup and set-aside file of this store for good. No past repair can be undone "
               "afterwards."),
        Tr::tr("Delete %1").arg(size), false,
        [this](bool) { m_session.change([](Executor& executor) { return executor.purge(); }); });
}

void RepairFlow::ask(const QString& title, const QString& text, const QString& act, bool needsLock,
                     const std::function<void(bool)>& onConfirmed)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Cancel, m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    const auto lock = m_session.inspection()->lock.state;
    if (needsLock
        && (lock == LockState::Unknown
            || (lock == LockState::Wedged && !m_session.examination()->offers.canClearLock())))
        box->setCheckBox(new QCheckBox(Tr::tr("The program that owns this store is &stopped")));
    auto* confirm = box->addButton(act, QMessageBox::AcceptRole);
    confirm->setObjectName("confirm");
    addFreeMnemonic(*confirm);
    connect(box, &QDialog::finished, this, [=, this] {
        if (box->clickedButton() != confirm)
            return;
        m_news.hide();
        onConfirmed(box->checkBox() != nullptr && box->checkBox()->isChecked());
    });
    box->open();
}

void RepairFlow::announce(const Outcome& outcome)
{
    using Status = Outcome::Status;
    auto tone = outcome.status == Status::Failed ? Tone::Bad : Tone::Warning;
    if (outcome.status == Status::Done || outcome.status == Status::NothingToDo)
        tone = Tone::Good;
    std::function<void()> undo;
    if (outcome.record && outcome.record->canUndo() && outcome.plan)
        undo = [this, number = outcome.record->number] { confirmUndo(number); };
    m_news.announce(tone, firstLines(QStringList{outcome.message} + outcome.problems()), Tr::tr("Undo…"), undo);
    if (m_onFinished)
        std::exchange(m_onFinished, nullptr)(outcome);
}

} // namespace bindery::gui
