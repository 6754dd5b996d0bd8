#pragma once

#include "gui/common/Widgets.h"
#include "gui/session/Navigator.h"
#include "model/tables/ItemCatalogue.h"
#include "repair/examine/StorageMap.h"

#include <QScrollArea>

namespace bindery::gui {

class CollectionsPanel;

/// Is it healthy, what is wrong, and what will one click do? Every number leads to the rows behind it.
class OverviewPage final : public QScrollArea
{
public:
    explicit OverviewPage(Navigator& navigator);

    void display(const Examination& examination, const ItemCatalogue& items);
    void displayCollections(const std::shared_ptr<const Inspection>& inspection, bool isAnotherStore);
    /// For the time of a repair.
    void stop();

private:
    QLayout* makeCards(const Examination& examination, const ItemCatalogue& items);
    QWidget* makeFindings(const Inspection& inspection);
    QWidget* makeRepairs(const Examination& examination);
    QWidget* makeSpace(StorageMap map, const std::optional<Capacity>& capacity);
    QLayout* makeStatistics(const Inspection& inspection);

    Navigator& m_navigator;
    /// Above the collections, and below them.
    QVBoxLayout* m_upper;
    CollectionsPanel* m_collections;
    QVBoxLayout* m_lower;
};

} // namespace bindery::gui
