#pragma once

#include "gui/common/Banner.h"
#include "gui/diff/DiffView.h"
#include "repair/execute/Executor.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QCompleter;
class QListWidget;
class QRadioButton;

namespace bindery::gui {

/// The preview: every repair on offer with its exact changes, each of which can be taken or left. It builds them in the
/// background, holds no lock and changes nothing. request() carries the digest of the plan on show, so no other plan
/// can run in its place.
class RepairDialog final : public QDialog
{
public:
    /// `repairId` is the repair to tick and show first, or "".
    RepairDialog(std::shared_ptr<const Examination> examination, const std::string& repairId, Selection selection,
                 QWidget* parent);

    ~RepairDialog() override;

    RepairRequest request() const;

private:
    QWidget* makeDetails();
    QWidget* makeDisposal();
    const Repair* current() const;
    bool freesNow() const;
    void replan(const std::string& firstId);
    void startForecast();
    void showDisposal();
    void showWarnings();
    void showNotes();
    void take(const Repair& repair, bool taken, const std::string& option);
    /// The choices that are not ticked, and that the code of this one would take.
    std::vector<const Repair*> othersLike(const Repair& repair) const;
    void showPlan(const std::string& currentId);
    void showCurrent();
    void showOptions(const Repair& repair);
    void takeTypedOption(const QString& text);
    QString applyText() const;
    void updateApply();

    std::shared_ptr<const Examination> m_examination;
    std::shared_ptr<const Plan> m_plan;
    Selection m_selection;
    LatestJob m_planning;
    LatestJob m_diffing;
    LatestJob m_forecasting;
    /// That of the latest forecast, which must stop reading a database once nobody waits for it.
    std::shared_ptr<Progress> m_forecastProgress = std::make_shared<Progress>();
    std::optional<Forecast> m_forecast;
    /// That of the latest plan, since building a search graph can take minutes.
    std::shared_ptr<Progress> m_planProgress = std::make_shared<Progress>();
    QTimer m_progressTimer;
    /// The repair whose options the box has.
    std::string m_optionsOf;
    /// Of the keys of all items. It is made when it is first needed.
    QCompleter* m_keys = nullptr;

    QListWidget* m_list;
    ElidedLabel* m_title;
    QLabel* m_class;
    QLabel* m_details;
    QLabel* m_optionLabel;
    QComboBox* m_options;
    QPushButton* m_takeAll;
    DiffView* m_diff;
    QLabel* m_space;
    QLabel* m_notes;
    Banner* m_warning;
    QCheckBox* m_acceptLoss;
    QCheckBox* m_stopped;
    QRadioButton* m_setAside;
    QRadioButton* m_freeNow;
    QPushButton* m_apply;
};

} // namespace bindery::gui
