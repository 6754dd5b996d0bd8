#include "gui/compare/CheckpointFlow.h"

#include "gui/common/Banner.h"
#include "gui/common/Mnemonics.h"
#include "gui/common/ProgramEnd.h"
#include "gui/session/Actions.h"
#include "gui/session/Session.h"
#include "gui/session/Settings.h"
#include "model/Tr.h"
#include "model/discovery/Forgetting.h"
#include "model/store/Labels.h"
#include "model/versions/Checkpoints.h"
#include "repair/examine/CheckpointChecks.h"
#include "repair/examine/Versions.h"

#include <QMessageBox>

namespace bindery::gui {
namespace {

bool has(const Inspection& inspection, const FindingKind& kind)
{
    return std::ranges::count(inspection.findings, &kind, &Finding::kind) > 0;
}

bool hasLosses(const Inspection& inspection)
{
    return std::ranges::any_of(inspection.findings, [](const Finding& finding) {
        return finding.severity != Severity::Info && isStoredVersion(finding.subject);
    });
}

} // namespace

CheckpointFlow::CheckpointFlow(Session& session, Settings& settings, const Actions& actions, Banner& news,
                               Banner& offer)
    : QObject(&session)
    , m_session(session)
    , m_settings(settings)
    , m_actions(actions)
    , m_news(news)
    , m_offer(offer)
{
    actions.automaticCheckpoints->setChecked(settings.takesCheckpoints().value_or(false));
    connect(&session, &Session::examined, this, &CheckpointFlow::onExamined);
    connect(actions.checkpoint, &QAction::triggered, this, &CheckpointFlow::take);
    connect(actions.forget, &QAction::triggered, this, &CheckpointFlow::confirmForgetting);
    connect(actions.automaticCheckpoints, &QAction::toggled, this, [this](bool isOn) {
        m_settings.setTakesCheckpoints(isOn);
        m_offer.hide();
        takeAutomatically();
    });
}

CheckpointFlow::~CheckpointFlow()
{
    m_progress->cancel();
}

void CheckpointFlow::onExamined(bool isAnotherStore)
{
    const auto inspection = m_session.inspection();
    m_isDue = m_isDue || isAnotherStore;
    if (isAnotherStore)
        m_offer.hide();
    if (!inspection || inspection->isPartial() || !std::exchange(m_isDue, false))
        return;
    if (!m_settings.takesCheckpoints() && !inspection->items.empty()) {
        m_settings.setTakesCheckpoints(false);
        m_offer.announce(Tone::Note,
                         Tr::tr("Bindery can keep a copy of each store as you open it, up to %1, and warn you when "
                                "something has vanished since.")
                             .arg(QLocale().formattedDataSize(static_cast<qint64>(CheckpointCap().bytes), 0)),
                         Tr::tr("Keep Checkpoints"), [this] { m_actions.automaticCheckpoints->setChecked(true); });
    }
    takeAutomatically();
}

void CheckpointFlow::take()
{
    if (m_asked.isRunning())
        return;
    m_news.announce(Tone::Note, Tr::tr("Taking a checkpoint…"));
    m_asked.start(
        [store = m_session.inspection()->store, now = m_session.clock().now(),
         progress = m_progress]() -> Result<Checkpoint> {
            const auto contents = readCurrent(store, *progress);
            BINDERY_TRY(contents);
            return takeCheckpoint(**contents, now, *progress);
        },
        [this](const Result<Checkpoint>& checkpoint) {
            if (!checkpoint)
                return m_news.announce(Tone::Bad,
                                       Tr::tr("No checkpoint was taken. %1.").arg(checkpoint.error().text()));
            m_news.announce(Tone::Good, Tr::tr("Took checkpoint %1, of %n item(s).", nullptr, plural(checkpoint->items))
                                            .arg(checkpoint->number));
            Q_EMIT listChanged();
            rescanIfConcerned();
        });
}

void CheckpointFlow::takeAutomatically()
{
    const auto inspection = m_session.inspection();
    // No checkpoint is taken after a loss: it would silence the warning, and in time push out the one that has the
    // items.
    if (!m_settings.takesCheckpoints().value_or(false) || !inspection || inspection->isPartial()
        || inspection->items.empty() || hasLosses(*inspection) || has(*inspection, unreadableHistoryKind))
        return;
    m_automatic.start(
        [store = inspection->store, now = m_session.clock().now(), progress = m_progress] {
            const auto contents = readCurrent(store, *progress);
            return contents && takeAutomaticCheckpoint(**contents, now, *progress).value_or(std::nullopt);
        },
        [this](bool wasTaken) {
            if (wasTaken)
                Q_EMIT listChanged();
        });
}

void CheckpointFlow::confirmForgetting()
{
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, Tr::tr("Forget %1").arg(storeName(m_session.inspection()->store)),
        Tr::tr(
            "The checkpoints and the search index of this store hold copies of your text. Forgetting erases them for "
            "good.\n\nThe store itself stays as it is. So do the backups of its repairs, which the Storage page can "
            "erase."),
        QMessageBox::Cancel, m_news.window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    auto* confirm = box->addButton(Tr::tr("Erase the Copies"), QMessageBox::AcceptRole);
    confirm->setObjectName("confirm");
    addFreeMnemonic(*confirm);
    connect(box, &QDialog::finished, this, [=, this] {
        if (box->clickedButton() == confirm && m_session.inspection())
            forget();
    });
    box->open();
}

void CheckpointFlow::stopWriting()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    Q_EMIT aboutToForget();
}

void CheckpointFlow::forget()
{
    stopWriting();
    m_asked.start([store = m_session.inspection()->store, delay = delayProgramEnd()] { return forgetStore(store); },
                  [this](const Result<Forgotten>& forgotten) {
                      m_news.announce(forgotten ? Tone::Good : Tone::Bad,
                                      forgotten
                                          ? forgotten->sentence()
                                          : Tr::tr("Not everything was erased. %1.").arg(forgotten.error().text()));
                      Q_EMIT listChanged();
                      rescanIfConcerned();
                  });
}

void CheckpointFlow::rescanIfConcerned()
{
    if (const auto inspection = m_session.inspection();
        inspection && std::ranges::any_of(inspection->findings, isStoredVersion, &Finding::subject))
        m_session.rescan();
}

} // namespace bindery::gui
