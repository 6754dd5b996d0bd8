#pragma once

#include "gui/session/Navigator.h"
#include "gui/window/Sidebar.h"

class QStackedWidget;

namespace bindery::gui {

struct Actions;
class Banner;
class CheckpointFlow;
class ComparePage;
class HistoryPage;
class ItemsPage;
class KeptFlow;
class Lens;
class LinkMapPage;
class LocksPage;
class MapPage;
class OverviewPage;
class ProblemsPage;
class QueryPage;
class RepairFlow;
class SearchPage;
class Session;
class Settings;
class StoragePage;
class TablesPage;

/// The sidebar and the pages of an open store.
class StoreView final : public QWidget, public Navigator
{
public:
    StoreView(Session& session, const Actions& actions, RepairFlow& repairs, const CheckpointFlow& checkpoints,
              KeptFlow& kept, Settings& settings, Banner& news);

    void showItems(const ItemFilter& filter) override;
    void showDocument(const std::string& key, const TextPlace& place) override;
    void editPage(const std::string& key, int line) override;
    void showPageHistory(const std::string& key) override;
    void showCollection(const std::string& key) override;
    void showMap() override;
    void previewReclaim() override;
    void setDismissed(const std::vector<const Finding*>& findings, bool isDismissed) override;
    void showFindings(const FindingKind* kind) override;
    void showStorage(const std::string& key) override;
    void showLocks() override;
    void showComparison(const std::string& version) override;
    void previewRepair(const std::string& repairId) override;
    void previewRemoval(const std::set<std::string>& keys) override;
    void showQuery(const Item& item) override;
    void announce(Tone tone, const QString& text) override;

private:
    /// Of the comparison while that is in sight, and otherwise of the inspection.
    void saveReport();
    /// Moves the keyboard there too.
    void showPage(PageId page);
    void focusFilter();
    /// Among the changes while those are in sight, and otherwise among the problems.
    void step(bool forward);
    void display(bool isAnotherStore, const std::string& namedKey);
    /// Only the pages that show findings, so that the others go on with what they are doing.
    void displayFindings();

    Session& m_session;
    RepairFlow& m_repairs;
    Banner& m_news;
    Lens* m_lens;
    QStackedWidget* m_pages;
    Sidebar* m_sidebar;
    OverviewPage* m_overview;
    ItemsPage* m_items;
    /// It holds these two, and shows the one that suits the store.
    QStackedWidget* m_maps;
    MapPage* m_map;
    LinkMapPage* m_linkMap;
    ProblemsPage* m_problems;
    StoragePage* m_storage;
    LocksPage* m_locks;
    ComparePage* m_compare;
    SearchPage* m_search;
    QueryPage* m_query;
    HistoryPage* m_history;
    TablesPage* m_tables;
};

} // namespace bindery::gui
