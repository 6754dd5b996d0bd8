#pragma once

#include "gui/common/RowView.h"
#include "model/tables/RowModel.h"
#include "repair/examine/Examination.h"

namespace bindery::gui {

class RepairFlow;

/// Past repairs with their files, newest first, and Undo and Purge.
class HistoryPage final : public QWidget
{
public:
    explicit HistoryPage(RepairFlow& repairs);

    void display(const RepairLog& history, bool isAnotherStore);

private:
    /// The number of the selected repair, if it can be undone.
    std::optional<int> undoable() const;

    std::vector<std::optional<int>> m_undoableByRow;
    RowModel* m_model;
    RowView* m_view;
    QLineEdit* m_filter;
    ElidedLabel* m_held;
    QPushButton* m_purge;
    QPushButton* m_undo;
};

} // namespace bindery::gui
