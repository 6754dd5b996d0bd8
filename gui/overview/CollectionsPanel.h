#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "gui/session/Navigator.h"
#include "model/tables/RowModel.h"

namespace bindery::gui {

/// The table of a store's collections. It hides itself for a store that has none.
class CollectionsPanel final : public Sheet
{
public:
    explicit CollectionsPanel(Navigator& navigator);
    ~CollectionsPanel() override;

    /// It reads the records in the background, and meanwhile shows what it knew.
    void display(const std::shared_ptr<const Inspection>& inspection, bool isAnotherStore);
    /// For the time of a repair.
    void stop();

private:
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_reading;
    RowModel* m_model;
    RowView* m_view;
};

} // namespace bindery::gui
