#include "gui/session/Actions.h"

#include "gui/common/Mnemonics.h"
#include "gui/common/Widgets.h"
#include "gui/session/Session.h"
#include "model/Tr.h"
#include "model/store/Capabilities.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QToolBar>

namespace bindery::gui {
namespace {

QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys = {},
             const QString& icon = {})
{
    auto* action = menu->addAction(icon.isEmpty() ? QIcon() : commandIcon(icon), text);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setIconText(withoutMnemonic(text).remove(u'…'));
    if (!keys.isEmpty())
        action->setToolTip(Tr::tr("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace

QString repairCallToAction(const Examination& examination)
{
    const auto& offers = examination.offers;
    if (!offers.blockers.empty())
        return {};
    if (offers.only(Offer::Effect::SetsOrphansAside) || offers.only(Offer::Effect::Compacts))
        return Tr::tr("Reclaim %1…").arg(sizeText(examination.reclaimable().second));
    if (!offers.isEmpty())
        return Tr::tr("Repair %n Problem(s)…", nullptr,
                      plural(std::max<std::size_t>(offers.countAnswered(examination.inspection.findings), 1)));
    const auto choices = std::ranges::count_if(offers.all, [&](const Offer& offer) {
        return offer.repairClass == RepairClass::Choice && examination.isWanted(offer);
    });
    return choices > 0 ? Tr::tr("Review %n Choice(s)…", nullptr, static_cast<int>(choices)) : QString();
}

Actions::Actions(QMainWindow& window)
{
    auto* file = window.menuBar()->addMenu(Tr::tr("&File"));
    open = add(file, "open", Tr::tr("&Open…"), QKeySequence::Open, "open");
    openFile = add(file, "openFile", Tr::tr("Open a Sing&le File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    recent = file->addMenu(Tr::tr("Open &Recent"));
    discover = add(file, "discover", Tr::tr("Search a Fol&der for Stores…"), Qt::CTRL | Qt::Key_D);
    sample = add(file, "sample", Tr::tr("Try a Damaged &Sample"));
    sampleIndex = add(file, "sampleIndex", Tr::tr("Explore a Sample Inde&x"));
    file->addSeparator();
    rescan = add(file, "rescan", Tr::tr("Resca&n"), QKeySequence::Refresh, "rescan");
    checkDeeply = add(file, "checkDeeply", Tr::tr("Check &in Depth"));
    saveReport = add(file, "saveReport", Tr::tr("Save Re&port…"), QKeySequence::Save);
    file->addSeparator();
    checkpoint = add(file, "checkpoint", Tr::tr("Take Chec&kpoint"), Qt::CTRL | Qt::Key_K);
    automaticCheckpoints = add(file, "automaticCheckpoints", Tr::tr("&Take Checkpoints on Opening"));
    automaticCheckpoints->setCheckable(true);
    forget = add(file, "forget", Tr::tr("&Forget This Store…"));
    keptCopies = add(file, "keptCopies", Tr::tr("Copies That &Bindery Keeps…"));
    file->addSeparator();
    close = add(file, "close", Tr::tr("&Close"), QKeySequence::Close);
    quit = add(file, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q);

    auto* editing = window.menuBar()->addMenu(Tr::tr("&Edit"));
    copy = add(editing, "copy", Tr::tr("&Copy"), QKeySequence::Copy, "copy");
    find = add(editing, "find", Tr::tr("&Filter"), Qt::CTRL | Qt::Key_L);
    findInPage = add(editing, "findInPage", Tr::tr("Fi&nd in Page"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, "search");
    editing->addSeparator();
    editPage = add(editing, "editPage", Tr::tr("E&dit Page…"), Qt::Key_F2, "edit");
    pageHistory = add(editing, "pageHistory", Tr::tr("Earlier &Versions…"), Qt::CTRL | Qt::Key_H, "history");
    edit = add(editing, "edit", Tr::tr("Open in &Editor"), Qt::CTRL | Qt::Key_E, "external");
    reveal = add(editing, "reveal", Tr::tr("&Open Containing Folder"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, "open");

    auto* view = window.menuBar()->addMenu(Tr::tr("&View"));
    pages = {add(view, "showOverview", Tr::tr("&Overview"), Qt::CTRL | Qt::Key_1, "overview"),
             add(view, "showPages", Tr::tr("&Pages"), Qt::CTRL | Qt::Key_2, "pages"),
             add(view, "showMap", Tr::tr("&Map"), Qt::CTRL | Qt::Key_M, "map"),
             add(view, "showProblems", Tr::tr("Pro&blems"), Qt::CTRL | Qt::Key_3, "warning"),
             add(view, "showStorage", Tr::tr("&Storage"), Qt::CTRL | Qt::Key_4, "storage"),
             add(view, "showLocks", Tr::tr("&Locks"), Qt::CTRL | Qt::Key_5, "lock"),
             add(view, "showCompare", Tr::tr("&Compare"), Qt::CTRL | Qt::Key_6, "compare"),
             add(view, "showSearch", Tr::tr("S&earch"), QKeySequence::Find, "search"),
             add(view, "showQuery", Tr::tr("&Query"), Qt::CTRL | Qt::Key_9, "query"),
             add(view, "showHistory", Tr::tr("&History"), Qt::CTRL | Qt::Key_7, "history"),
             add(view, "showTables", Tr::tr("&Tables"), Qt::CTRL | Qt::Key_8, "table")};
    view->addSeparator();
    sortBy = view->addMenu(Tr::tr("So&rt By"));
    sortBy->setObjectName("sortBy");
    resetLayout = add(view, "resetLayout", Tr::tr("Reset La&yout"));
    auto* appearance = view->addMenu(Tr::tr("&Appearance"));
    appearances = {add(appearance, "system", Tr::tr("Follow the &Desktop")), add(appearance, "light", Tr::tr("&Light")),
                   add(appearance, "dark", Tr::tr("D&ark"))};
    auto* group = new QActionGroup(appearance);
    for (auto* action : std::as_const(appearances))
        group->addAction(action)->setCheckable(true);

    auto* go = window.menuBar()->addMenu(Tr::tr("&Go"));
    quickOpen = add(go, "quickOpen", Tr::tr("&Go to Title…"), Qt::CTRL | Qt::Key_P, "search");
    back = add(go, "back", Tr::tr("Bac&k"), QKeySequence::Back, window.isRightToLeft() ? "forward" : "back");
    forward =
        add(go, "forward", Tr::tr("For&ward"), QKeySequence::Forward, window.isRightToLeft() ? "back" : "forward");
    go->addSeparator();
    next = add(go, "nextChange", Tr::tr("&Next Problem or Change"), Qt::Key_F7, "down");
    previous = add(go, "previousChange", Tr::tr("&Previous Problem or Change"), Qt::SHIFT | Qt::Key_F7, "up");

    auto* repairs = window.menuBar()->addMenu(Tr::tr("&Repair"));
    repair = add(repairs, "repair", Tr::tr("&Repair…"), Qt::CTRL | Qt::Key_Return, "repair");
    undo = add(repairs, "undo", Tr::tr("&Undo Last Repair…"), QKeySequence::Undo, "undo");
    undo->setIconText(Tr::tr("Undo"));
    auto* help = window.menuBar()->addMenu(Tr::tr("&Help"));
    manual = add(help, "manual", Tr::tr("&Manual"), Qt::Key_F1);
    about = add(help, "about", Tr::tr("&About Bindery"));

    toolBar = window.addToolBar(Tr::tr("Toolbar"));
    toolBar->setMovable(false);
    toolBar->toggleViewAction()->setVisible(false);
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar->setIconSize(QSize(1, 1) * em(toolBar, 1.15));
    toolBar->addActions({open, rescan, quickOpen, undo});
    auto* right = new QWidget;
    auto* layout = new QHBoxLayout(right);
    setMirroredMargins(layout, 0, 3, em(right, 0.7), 3);
    layout->addStretch();
    repairButton = makeButton({}, "repairButton");
    repairButton->setMinimumWidth(em(right, 11));
    makePrimary(repairButton);
    layout->addWidget(repairButton);
    toolBar->addWidget(right);
    QObject::connect(repairButton, &QPushButton::clicked, repair, &QAction::trigger);
}

void Actions::update(const Session& session) const
{
    const auto& examination = session.examination();
    const bool ready = examination && !session.isBusy();
    for (auto* action : {open, openFile, discover, sample, sampleIndex, keptCopies, recent->menuAction()})
        action->setEnabled(!session.isChanging());
    close->setEnabled(examination && !session.isChanging());
    // With no store open, it looks for stores again.
    rescan->setEnabled(!session.isBusy());
    for (auto* action : {saveReport, forget})
        action->setEnabled(ready);
    checkpoint->setEnabled(ready && !examination->inspection.unreadable);
    for (auto* action : pages + QList{quickOpen, next, previous})
        action->setEnabled(examination != nullptr);
    pages.at(static_cast<qsizetype>(PageId::Locks))->setEnabled(examination && !examination->inspection.lock.isMoot);
    pages.last()->setEnabled(examination && examination->inspection.database);
    const bool hasRecords = examination && formatOf(examination->inspection.store).holdsRecords();
    pages.at(static_cast<qsizetype>(PageId::Query))->setEnabled(hasRecords);
    pages.at(static_cast<qsizetype>(PageId::Map))
        ->setEnabled(hasRecords || (examination && capabilityOf<HasPages>(examination->inspection.store) != nullptr));
    checkDeeply->setEnabled(ready && (examination->inspection.offersDeepCheck || examination->inspection.graphSearch));
    const auto* latest = ready ? examination->history.latestInEffect() : nullptr;
    undo->setEnabled(latest != nullptr && (latest->canUndo() || latest->isUnsettled()));
    toolBar->setVisible(examination != nullptr);

    const auto call = examination ? repairCallToAction(*examination) : QString();
    repair->setEnabled(ready && !call.isEmpty());
    repairButton->setEnabled(repair->isEnabled());
    const bool healthy =
        examination && !examination->inspection.isPartial() && examination->inspection.verdict() == Verdict::Healthy;
    if (examination)
        setTextWithFreeMnemonic(*pages.at(1), vocabularyOf(examination->inspection.store).items);
    repairButton->setText(!call.isEmpty() ? call
                                          : (healthy ? Tr::tr("Nothing to Repair") : Tr::tr("No Repair on Offer")));
    if (examination && examination->inspection.isOutline)
        repairButton->setText(Tr::tr("Checking…"));
    auto tip = Tr::tr("Shows every change first. Nothing is written until you confirm.");
    if (examination && !examination->offers.blockers.empty())
        tip = examination->offers.blockers.front().message;
    else if (call.isEmpty())
        tip = healthy ? verdictSentence(examination->inspection)
                      : Tr::tr("The Problems page says what to do about each problem.");
    repairButton->setToolTip("<p>" + tip.toHtmlEscaped() + "</p>");
}

} // namespace bindery::gui
