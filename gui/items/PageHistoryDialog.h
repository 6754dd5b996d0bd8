#pragma once

#include "gui/common/RowView.h"
#include "gui/diff/DiffView.h"
#include "model/tables/RowModel.h"
#include "model/versions/PageHistory.h"

#include <QDialog>

namespace bindery::gui {

class RepairFlow;

/// The earlier versions of one page, each beside the page as it is now. It opens on the last good one, and deletes
/// itself when closed.
class PageHistoryDialog final : public QDialog
{
public:
    PageHistoryDialog(const std::shared_ptr<const Inspection>& inspection, const std::string& key, RepairFlow& repairs,
                      QWidget* parent);

private:
    void showVersions();
    void showCurrent();
    /// Null while none is picked.
    const PageHistory::Version* current() const;

    std::shared_ptr<const PageHistory> m_history;
    LatestJob m_job;
    RowModel* m_model;
    RowView* m_list;
    DiffView* m_diff;
    QPushButton* m_restore;
};

} // namespace bindery::gui
