#include "gui/window/MainWindow.h"

#include "gui/common/Banner.h"
#include "gui/common/Focus.h"
#include "gui/compare/CheckpointFlow.h"
#include "gui/help/ManualDialog.h"
#include "gui/kept/KeptDialog.h"
#include "gui/repair/RepairFlow.h"
#include "gui/start/FoundStores.h"
#include "gui/start/StartPage.h"
#include "gui/window/RowCommands.h"
#include "gui/window/StoreView.h"
#include "model/Tr.h"
#include "model/store/Formats.h"
#include "model/store/Labels.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QStackedWidget>
#include <QStatusBar>

namespace bindery::gui {
namespace {

/// The one local file or folder of a drag, or "".
std::string draggedPath(const QMimeData& data)
{
    const auto urls = data.urls();
    if (urls.size() != 1 || !urls.first().isLocalFile() || !urls.first().host().isEmpty())
        return {};
    return percentDecoded(urls.first().path(QUrl::FullyEncoded).toStdString());
}

QWidget* makeDropCue(QWidget* window)
{
    auto* cue = new Sheet(Tone::Note);
    cue->setParent(window);
    cue->setObjectName("dropCue");
    auto* label = makeLabel(Tr::tr("Drop to open"), TextStyle::Title);
    label->setAlignment(Qt::AlignCenter);
    makePageLayout(cue)->addWidget(label);
    cue->hide();
    return cue;
}

} // namespace

MainWindow::MainWindow(FileSystem& fileSystem, Clock& clock)
    : m_session(fileSystem, clock)
    , m_actions(*this)
    , m_news(new Banner("news", true))
    , m_diskNews(new Banner("diskNews", true))
    , m_repairs(new RepairFlow(m_session, *m_news, this))
    , m_found(new FoundStores(m_actions, fileSystem, clock,
                              [this](const Store& store) { open(locationOf(store), store.format); }))
    , m_start(
          new StartPage(m_actions, m_found, [this](const RecentStore& store) { open(store.location, store.format); }))
    , m_stack(makePageStack())
    , m_dropCue(makeDropCue(this))
{
    setAcceptDrops(true);
    setWindowIcon(applicationIcon());
    m_stack->addWidget(m_start);
    auto* offer = new Banner("checkpointOffer", true);
    auto* checkpoints = new CheckpointFlow(m_session, m_settings, m_actions, *m_news, *offer);
    auto* kept = new KeptFlow(m_session, clock);
    connect(kept, &KeptFlow::aboutToErase, checkpoints, &CheckpointFlow::stopWriting);
    connect(kept, &KeptFlow::erased, this, [this](const Outcome& outcome) {
        if (QApplication::activeModalWidget() == nullptr)
            m_news->announce(outcome.status == Outcome::Status::Done ? Tone::Good : Tone::Warning, outcome.message);
    });
    connect(m_actions.keptCopies, &QAction::triggered, this, [this, kept] {
        (new KeptDialog(*kept, [this](const Store& store) { open(locationOf(store), store.format); }, this))->open();
    });
    m_stack->addWidget(new StoreView(m_session, m_actions, *m_repairs, *checkpoints, *kept, m_settings, *m_news));
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto* banners = new QVBoxLayout;
    banners->setContentsMargins(em(this, 1), em(this, 0.4), em(this, 1), 0);
    banners->setSpacing(em(this, 0.4));
    banners->addWidget(offer);
    banners->addWidget(m_news);
    banners->addWidget(m_diskNews);
    layout->addLayout(banners);
    layout->addWidget(m_stack, 1);
    setCentralWidget(central);

    new RowCommands(*this, m_actions, m_session, *m_news);
    addProgress();
    connectActions();
    connectSession();
    showExamination(true);
    m_actions.update(m_session);
    applyAppearance(m_settings.appearance());
    m_layout.emplace(*this, m_settings);
    m_found->setActive(true);
}

MainWindow::~MainWindow()
{
    // The pages refer to the session and the actions, which would otherwise go first.
    delete findChild<QObject*>("rowCommands");
    delete takeCentralWidget();
}

void MainWindow::open(const std::string& path, const std::string& format)
{
    if (m_session.isChanging())
        return;
    m_news->hide();
    m_session.open(path, format);
}

void MainWindow::discover(const std::string& folder)
{
    m_session.close();
    m_found->search(folder);
}

void MainWindow::addProgress()
{
    auto* status = new ElidedLabel(TextStyle::Muted);
    auto* bar = new QProgressBar;
    auto* cancel = makeButton(Tr::tr("Cancel"), "cancel");
    bar->setTextVisible(false);
    bar->setFixedWidth(em(this, 12));
    bar->setAccessibleName(Tr::tr("Progress"));
    status->setMinimumHeight(cancel->sizeHint().height());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(em(this, 0.8), 0, em(this, 0.8), 0);
    statusBar()->addPermanentWidget(status, 1);
    statusBar()->addPermanentWidget(bar);
    statusBar()->addPermanentWidget(cancel);

    const auto update = [=, this] {
        const bool busy = m_session.isBusy() || m_session.isSearchingGraphs();
        const auto& progress = m_session.progress();
        const auto inspection = m_session.inspection();
        status->setFullText(busy ? progress.text()
                                 : (inspection ? escapedForDisplay(inspection->store.root) : QString()));
        bar->setRange(0, plural(progress.total()));
        bar->setValue(plural(progress.done()));
        bar->setVisible(busy);
        cancel->setVisible(busy);
        if (!busy)
            m_progressTimer.stop();
        else if (!m_progressTimer.isActive())
            m_progressTimer.start(100);
    };
    connect(&m_progressTimer, &QTimer::timeout, this, update);
    connect(&m_session, &Session::busyChanged, this, update);
    connect(cancel, &QPushButton::clicked, &m_session, &Session::cancel);
    update();
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    const auto use = [](const QString& chosen, const std::function<void(const std::string&)>& act) {
        if (!chosen.isEmpty())
            act(QFile::encodeName(chosen).toStdString());
    };
    const auto openPath = [this](const std::string& path) { open(path); };
    on(m_actions.open, [=, this] {
        use(QFileDialog::getExistingDirectory(this, Tr::tr("Open a Store or a Project Folder")), openPath);
    });
    on(m_actions.openFile,
       [=, this] { use(QFileDialog::getOpenFileName(this, Tr::tr("Open an Index File or a Page")), openPath); });
    on(m_actions.discover, [=, this] {
        use(QFileDialog::getExistingDirectory(this, Tr::tr("Search a Folder for Stores"), QDir::homePath()),
            std::bind_front(&MainWindow::discover, this));
    });
    on(m_actions.resetLayout, [this] { m_layout->reset(); });
    on(m_actions.sample, [this] { m_session.openSample(Demos::Damaged); });
    on(m_actions.sampleIndex, [this] { m_session.openSample(Demos::Handbook); });
    on(m_actions.rescan, [this] { m_session.rescan(); });
    on(m_actions.checkDeeply, [this] { m_session.checkDeeply(); });
    on(m_actions.close, [this] { m_session.close(); });
    on(m_actions.quit, [this] { close(); });
    on(m_actions.repair, [this] { m_repairs->preview({}); });
    on(m_actions.undo, [this] { m_repairs->confirmUndo(std::nullopt); });
    on(m_actions.manual, [this] {
        auto* manual = findChild<QDialog*>("manualDialog");
        manual = manual != nullptr ? manual : new ManualDialog(this);
        manual->show();
        manual->raise();
    });
    on(m_actions.about, [this] {
        QMessageBox::about(
            this, Tr::tr("About Bindery"),
            Tr::tr("Bindery %1\n\nInspects and repairs knowledge bases. Looking changes nothing, and every "
                   "repair is shown first and can be undone.\n\nFree software under the MIT licence. The German and "
                   "Chinese "
                   "texts are machine-translated.")
                .arg(BINDERY_VERSION));
    });
    for (const auto appearance : {Appearance::System, Appearance::Light, Appearance::Dark}) {
        auto* action = m_actions.appearances.at(static_cast<qsizetype>(appearance));
        action->setChecked(m_settings.appearance() == appearance);
        on(action, [this, appearance] {
            m_settings.setAppearance(appearance);
            applyAppearance(appearance);
        });
    }
}

void MainWindow::connectSession()
{
    connect(&m_session, &Session::busyChanged, this, [this] {
        m_actions.update(m_session);
        m_found->setActive(!m_session.examination() && !m_session.isBusy());
    });
    connect(&m_session, &Session::examined, this, &MainWindow::showExamination);
    connect(&m_session, &Session::foundSeveral, this, &MainWindow::askWhichStore);
    connect(&m_session, &Session::openFailed, this,
            [this](const QString& reason) { m_news->announce(Tone::Bad, reason); });
    connect(&m_session, &Session::changedOnDisk, this, [this] {
        m_diskNews->announce(Tone::Note, Tr::tr("The store has changed on disk since this scan."), Tr::tr("Rescan"),
                             [this] { m_session.rescan(); });
    });
    connect(&m_session, &Session::changeFinished, this, [this](const Outcome& outcome) {
        // A partial result gets a dialog, since a banner could be overlooked.
        if (std::exchange(m_closeWhenDone, false) && outcome.status != Outcome::Status::Partial)
            close();
    });
}

void MainWindow::showExamination(bool isAnotherStore)
{
    const auto inspection = m_session.inspection();
    m_diskNews->hide();
    m_stack->setCurrentIndex(inspection ? 1 : 0);
    setWindowTitle(inspection ? storeName(inspection->store) : QString());
    if (!isAnotherStore)
        return;
    m_news->hide();
    focusFirstStop(*m_stack->currentWidget());
    if (inspection)
        m_settings.addRecentStore(
            {locationOf(inspection->store), inspection->store.format, storeName(inspection->store)});
    showRecentStores();
}

void MainWindow::showRecentStores()
{
    const auto stores = m_settings.recentStores();
    m_start->setRecentStores(stores);
    auto* menu = m_actions.recent;
    for (auto* action : menu->actions()) {
        menu->removeAction(action);
        action->deleteLater();
    }
    for (const auto& store : stores) {
        const auto number = QString::number((menu->actions().size() + 1) % 10);
        menu->addAction('&' + number + "  " + escapedForDisplay(store.location).replace('&', "&&"), this,
                        [this, store] { open(store.location, store.format); });
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("&Clear List"), this,
                    [this] {
                        m_settings.clearRecentStores();
                        showRecentStores();
                    })
        ->setEnabled(!stores.empty());
}

void MainWindow::askWhichStore(const std::vector<Store>& stores)
{
    QStringList names;
    for (const auto& store : stores)
        names << Tr::tr("%1 (%2)").arg(escapedForDisplay(locationOf(store)), vocabularyOf(store).format);
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Choose a Store"));
    dialog->setLabelText(Tr::tr("This folder holds several stores:"));
    dialog->setOkButtonText(Tr::tr("Open"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(names);
    dialog->resize(em(this, 40), em(this, 20));
    connect(dialog, &QInputDialog::textValueSelected, this, [=, this](const QString& name) {
        const auto& store = stores.at(static_cast<std::size_t>(names.indexOf(name)));
        open(locationOf(store), store.format);
    });
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_session.isChanging()) {
        m_closeWhenDone = true;
        m_news->announce(Tone::Note, Tr::tr("Bindery will close as soon as it has finished changing the store."));
        return event->ignore();
    }
    m_layout->save();
    m_found->setActive(false);
    m_session.cancel();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (draggedPath(*event->mimeData()).empty() || m_session.isChanging())
        return;
    // Never a move: the source would delete what was dropped.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const int margin = em(this, 1);
    m_dropCue->setGeometry(centralWidget()->geometry().adjusted(margin, margin, -margin, -margin));
    m_dropCue->show();
    m_dropCue->raise();
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_dropCue->hide();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_dropCue->hide();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(draggedPath(*event->mimeData()));
}

} // namespace bindery::gui
