#include "gui/window/StoreView.h"

#include "gui/common/Banner.h"
#include "gui/common/Focus.h"
#include "gui/compare/CheckpointFlow.h"
#include "gui/compare/ComparePage.h"
#include "gui/compare/ReportDialog.h"
#include "gui/history/HistoryPage.h"
#include "gui/items/ItemsPage.h"
#include "gui/items/PageEditor.h"
#include "gui/items/PageHistoryDialog.h"
#include "gui/items/QuickOpen.h"
#include "gui/locks/LocksPage.h"
#include "gui/map/LinkMapPage.h"
#include "gui/map/MapPage.h"
#include "gui/overview/OverviewPage.h"
#include "gui/problems/ProblemsPage.h"
#include "gui/query/QueryPage.h"
#include "gui/repair/RepairFlow.h"
#include "gui/search/SearchPage.h"
#include "gui/session/Actions.h"
#include "gui/session/Session.h"
#include "gui/storage/StoragePage.h"
#include "gui/tables/TablesPage.h"
#include "model/io/Paths.h"
#include "model/report/MapFigures.h"
#include "model/store/Capabilities.h"
#include "repair/examine/KeptCopies.h"
#include "repair/formats/Handbook.h"

#include <QLineEdit>
#include <QStackedWidget>

namespace bindery::gui {

StoreView::StoreView(Session& session, const Actions& actions, RepairFlow& repairs, const CheckpointFlow& checkpoints,
                     KeptFlow& kept, Settings& settings, Banner& news)
    : m_session(session)
    , m_repairs(repairs)
    , m_news(news)
    , m_lens(new Lens(this))
    , m_pages(makePageStack())
    , m_sidebar(new Sidebar(actions.pages, [this](PageId page) { m_pages->setCurrentIndex(static_cast<int>(page)); }))
    , m_overview(new OverviewPage(*this))
    , m_items(new ItemsPage(*this, actions, *m_lens))
    , m_maps(makePageStack())
    , m_map(new MapPage(*this, *m_lens))
    , m_linkMap(new LinkMapPage(*this))
    , m_problems(new ProblemsPage(*this))
    , m_storage(new StoragePage(repairs, kept))
    , m_locks(new LocksPage(*this, session.clock(), [&session] { session.rescan(); }))
    , m_compare(new ComparePage(actions, repairs, news))
    , m_search(new SearchPage(*this))
    , m_query(new QueryPage(*this, settings, *m_lens))
    , m_history(new HistoryPage(repairs))
    , m_tables(new TablesPage)
{
    m_maps->addWidget(m_map);
    m_maps->addWidget(m_linkMap);
    for (auto* page : std::initializer_list<QWidget*>{m_overview, m_items, m_maps, m_problems, m_storage, m_locks,
                                                      m_compare, m_search, m_query, m_history, m_tables})
        m_pages->addWidget(page);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_sidebar);
    layout->addWidget(m_pages, 1);
    setFirstStop(*this, m_sidebar);

    connect(&session, &Session::examined, this, &StoreView::display);
    connect(&session, &Session::findingsChanged, this, &StoreView::displayFindings);
    connect(&session, &Session::busyChanged, this, [this] {
        m_history->setEnabled(!m_session.isBusy());
        m_storage->setBusy(m_session.isBusy());
        if (!m_session.isChanging())
            return;
        // A repair would take these readers for the store's own program.
        m_lens->stopReading();
        m_overview->stop();
        m_map->stop();
        m_linkMap->stop();
        m_compare->stop();
    });
    for (int page = 0; page < actions.pages.size(); ++page)
        connect(actions.pages[page], &QAction::triggered, this, [this, page] { showPage(static_cast<PageId>(page)); });
    connect(actions.pages.at(static_cast<int>(PageId::Search)), &QAction::triggered, m_search, &SearchPage::focusQuery);
    connect(&checkpoints, &CheckpointFlow::listChanged, m_compare, &ComparePage::relistVersions);
    connect(&checkpoints, &CheckpointFlow::listChanged, m_storage, &StoragePage::remeasureCopies);
    connect(&checkpoints, &CheckpointFlow::aboutToForget, m_search, &SearchPage::forget);
    connect(actions.saveReport, &QAction::triggered, this, &StoreView::saveReport);
    connect(actions.find, &QAction::triggered, this, &StoreView::focusFilter);
    connect(actions.next, &QAction::triggered, this, [this] { step(true); });
    connect(actions.previous, &QAction::triggered, this, [this] { step(false); });
    connect(actions.quickOpen, &QAction::triggered, this, [this] {
        (new QuickOpen(m_session.catalogue(), [this](const std::string& key) { showDocument(key, {}); }, this))->open();
    });
}

void StoreView::showPage(PageId page)
{
    m_sidebar->setCurrent(page);
    auto* shown = page == PageId::Map ? m_maps->currentWidget() : m_pages->currentWidget();
    // A page without a list of its own is one Tab away from the sidebar.
    if (!focusFirstStop(*shown))
        m_sidebar->setFocus();
}

void StoreView::focusFilter()
{
    const auto findField = [this]() -> QLineEdit* {
        const auto fields = m_pages->currentWidget()->findChildren<QLineEdit*>();
        const auto found = std::ranges::find_if(fields, &QWidget::isVisible);
        return found == fields.end() ? nullptr : *found;
    };
    if (isVisible() && findField() == nullptr)
        m_sidebar->setCurrent(PageId::Items);
    if (auto* field = findField()) {
        field->setFocus();
        field->selectAll();
    }
}

void StoreView::step(bool forward)
{
    if (m_pages->currentWidget() == m_compare)
        return m_compare->step(forward);
    if (m_pages->currentWidget() == m_problems)
        m_problems->step(forward);
    showPage(PageId::Problems);
}

void StoreView::display(bool isAnotherStore, const std::string& namedKey)
{
    // The pages that read only while they are in sight must not start on a store that was merely opened.
    if (isAnotherStore)
        m_sidebar->setCurrent(PageId::Overview);
    m_lens->display(m_session.catalogue(), isAnotherStore);
    m_items->display(m_session.catalogue(), isAnotherStore);
    m_problems->display(m_session.inspection(), isAnotherStore);
    const auto& examination = m_session.examination();
    const bool hasPages = examination && capabilityOf<HasPages>(examination->inspection.store) != nullptr;
    m_maps->setCurrentIndex(hasPages ? 1 : 0);
    m_linkMap->display(hasPages ? m_session.catalogue() : nullptr, isAnotherStore);
    m_storage->display(examination, isAnotherStore);
    m_compare->display(examination, isAnotherStore);
    m_search->display(m_session.inspection(), isAnotherStore);
    m_query->display(m_session.inspection(), isAnotherStore);
    m_tables->display(examination ? examination->inspection.database : nullptr, isAnotherStore);
    m_overview->displayCollections(m_session.inspection(), isAnotherStore);
    if (!examination)
        return;
    m_sidebar->display(*examination);
    m_overview->display(*examination, *m_session.catalogue());
    m_locks->display(*examination);
    m_history->display(examination->history, isAnotherStore);
    if (const auto& root = examination->inspection.store.root;
        isAnotherStore && pathBelow(samplesFolder(), root) && nameOf(root) == handbookName) {
        m_compare->compareWith(joinPath(parentOf(root), earlierHandbookName));
        showMap();
    }
    if (examination->inspection.findItem(namedKey) != nullptr)
        showDocument(namedKey, {});
}

void StoreView::displayFindings()
{
    m_lens->display(m_session.catalogue(), false);
    m_items->display(m_session.catalogue(), false);
    m_problems->display(m_session.inspection(), false);
    m_query->display(m_session.inspection(), false);
    m_sidebar->display(*m_session.examination());
    m_overview->displayCollections(m_session.inspection(), false);
    m_overview->display(*m_session.examination(), *m_session.catalogue());
}

void StoreView::showItems(const ItemFilter& filter)
{
    showPage(PageId::Items);
    m_items->setFilter(filter);
}

void StoreView::showDocument(const std::string& key, const TextPlace& place)
{
    showPage(PageId::Items);
    m_items->visit(key, place);
}

void StoreView::editPage(const std::string& key, int line)
{
    if (m_session.examination() && !m_session.isChanging())
        (new PageEditor(m_session.inspection(), key, line, m_repairs, this))->open();
}

void StoreView::showPageHistory(const std::string& key)
{
    if (m_session.examination() && !m_session.isChanging())
        (new PageHistoryDialog(m_session.inspection(), key, m_repairs, this))->open();
}

void StoreView::previewReclaim()
{
    m_repairs.previewReclaim();
}

void StoreView::setDismissed(const std::vector<const Finding*>& findings, bool isDismissed)
{
    m_session.setDismissed(findings, isDismissed);
}

void StoreView::saveReport()
{
    if (m_pages->currentWidget() == m_compare && m_compare->saveReport())
        return;
    const auto inspection = m_session.inspection();
    const auto makeReport = [inspection](Omissions omissions, bool hasFigures) {
        Progress unwatched;
        auto report = reportOn(*inspection, omissions);
        if (hasFigures)
            report.figures = mapFigures(*inspection, omissions, unwatched);
        return report;
    };
    (new ReportDialog(inspection->store, makeReport, m_news))->open();
}

void StoreView::showCollection(const std::string& key)
{
    m_lens->showCollection(key);
    m_lens->setFilter({});
    showPage(PageId::Items);
}

void StoreView::showMap()
{
    showPage(PageId::Map);
}

void StoreView::showFindings(const FindingKind* kind)
{
    showPage(PageId::Problems);
    m_problems->select(kind);
}

void StoreView::showStorage(const std::string& key)
{
    showPage(PageId::Storage);
    m_storage->select(key);
}

void StoreView::showLocks()
{
    showPage(PageId::Locks);
}

void StoreView::showComparison(const std::string& version)
{
    m_compare->compareWith(version);
    showPage(PageId::Compare);
}

void StoreView::previewRepair(const std::string& repairId)
{
    m_repairs.preview(repairId);
}

void StoreView::previewRemoval(const std::set<std::string>& keys)
{
    m_repairs.preview({}, {.removed = keys});
}

void StoreView::showQuery(const Item& item)
{
    showPage(PageId::Query);
    m_query->askAbout(item);
}

void StoreView::announce(Tone tone, const QString& text)
{
    m_news.announce(tone, text);
}

} // namespace bindery::gui
