#pragma once

#include "gui/common/RowView.h"
#include "gui/session/Navigator.h"
#include "model/tables/ItemModel.h"

class QMenu;

namespace bindery::gui {

class ExportFlow;

/// What can be done with the records that are selected in a list, or with all of their source.
class RecordBar final : public QWidget
{
public:
    RecordBar(Navigator& navigator, const ItemModel& model, const RowView& view);

    /// It hides itself for a store that holds no records.
    void display(std::shared_ptr<const Inspection> inspection);

private:
    using Items = std::vector<const Item*>;

    Items selectedItems() const;
    void fillMenu(QMenu& menu, const std::function<void(const Items&)>& act) const;
    void exportItems(const Items& items) const;
    void updateButtons();

    Navigator& m_navigator;
    const ItemModel& m_model;
    const RowView& m_view;
    std::shared_ptr<const Inspection> m_inspection;
    QPushButton* m_query;
    QPushButton* m_export;
    QPushButton* m_remove;
    ExportFlow* m_exportFlow;
};

} // namespace bindery::gui
