#pragma once

#include "gui/common/RowView.h"
#include "gui/session/Navigator.h"
#include "model/tables/FindingModel.h"

class QCheckBox;

namespace bindery::gui {

/// Every finding, with the cause and the remedy of the one that is selected.
class ProblemsPage final : public QWidget
{
public:
    explicit ProblemsPage(Navigator& navigator);

    void display(std::shared_ptr<const Inspection> inspection, bool isAnotherStore);
    void select(const FindingKind* kind);
    void step(bool forward) { m_view->step(forward); }

private:
    void layOutGroups();
    void showDetails();
    QPushButton* makeDismissButton(const Finding& finding);
    /// Null if the finding has no page or file to go to.
    std::function<void()> wayTo(const Finding& finding) const;

    Navigator& m_navigator;
    std::shared_ptr<const Inspection> m_inspection;
    FindingModel* m_model;
    RowView* m_view;
    QLineEdit* m_filter;
    QCheckBox* m_showDismissed;
    Sheet* m_details;
    QVBoxLayout* m_detailsLayout;
};

} // namespace bindery::gui
