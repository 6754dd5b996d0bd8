#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "gui/compare/ChangeMap.h"
#include "model/tables/ChangeModel.h"
#include "repair/examine/Examination.h"

class QLineEdit;
class QStackedWidget;

namespace bindery::gui {

struct Actions;
class Banner;
class ChangePane;
class RepairFlow;
class SummaryBar;
class VersionPickers;

/// What changed between two versions of the open store. It reads nothing while it is out of sight.
class ComparePage final : public QWidget
{
public:
    ComparePage(const Actions& actions, RepairFlow& repairs, Banner& news);
    ~ComparePage() override;

    void display(std::shared_ptr<const Examination> examination, bool isAnotherStore);
    /// Sets this version against the store as it is now.
    void compareWith(const std::string& version);
    void relistVersions();
    /// False if no comparison is on show.
    bool saveReport();
    /// Goes to the next or previous difference, in this change or its neighbour.
    void step(bool forward);
    /// For the time of a repair.
    void stop();

private:
    void showEvent(QShowEvent* event) override;
    QWidget* makeResults();
    QLayout* makeButtons(const Actions& actions, Banner& news);
    void compare();
    void say(const QString& heading, const QString& text);
    void showDiff(std::shared_ptr<const Diff> diff);
    void refilter();
    void showChange();
    void showSelection();
    void select(const std::set<std::string>& keys);
    std::vector<const Change*> selectedChanges() const;
    void restoreSelected();
    ChangeMap::WholeDiff wholeDiff() const;
    /// The side that is not the store as it is now, if the other side is. Otherwise "".
    std::string otherVersion() const;
    /// Whether the other version has this change's entry, to restore it from.
    bool canPromote() const;
    bool canRestore(const Change& change) const;

    RepairFlow& m_repairs;
    std::shared_ptr<const Examination> m_examination;
    std::shared_ptr<const Diff> m_diff;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_listing;
    LatestJob m_comparing;
    LatestJob m_filtering;
    LatestJob m_telling;
    bool m_isOutdated = true;

    VersionPickers* m_pickers;
    Banner* m_listProblem;
    Banner* m_gaps;
    Banner* m_gate;
    QStackedWidget* m_stack;
    QLabel* m_heading;
    QLabel* m_message;
    QLabel* m_story;
    SummaryBar* m_summary;
    QLineEdit* m_filter;
    ChangeModel* m_model;
    RowView* m_list;
    ChangePane* m_pane;
    ChangeMap* m_map;
    QPushButton* m_save;
    QPushButton* m_restoreMissing;
    QPushButton* m_promote;
};

} // namespace bindery::gui
