#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "gui/storage/SizeMap.h"
#include "gui/storage/StorageSheet.h"

namespace bindery::gui {

class KeptBar;
class KeptFlow;
class RepairFlow;

/// Where the bytes of a store go: a size map, a timeline and a table, which share one selection. While it is on show,
/// it parses the generations that the scan had no need to.
class StoragePage final : public QWidget
{
public:
    StoragePage(RepairFlow& repairs, KeptFlow& kept);
    ~StoragePage() override;

    /// Null while no store is open.
    void display(std::shared_ptr<const Examination> examination, bool isAnotherStore);
    void select(const std::string& key);
    void remeasureCopies();
    /// While the store is being scanned or changed, nothing can be started.
    void setBusy(bool busy);

private:
    using Entry = StorageSheet::Entry;

    QWidget* makeDetails(RepairFlow& repairs);
    const Entry* current() const;
    void clear();
    void showSheet(StorageSheet sheet);
    void showCurrent();
    void measureNext();
    void stopMeasuring();
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    std::shared_ptr<const Examination> m_examination;
    /// In the order in which the model was given them.
    std::vector<Entry> m_entries;
    /// What to select once the sheet that is being made has come.
    std::string m_wanted;
    std::string m_repairId;
    bool m_isBusy = false;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_wording;
    LatestJob m_measuring;

    QLabel* m_total;
    QLabel* m_sentence;
    QPushButton* m_reclaim;
    QPushButton* m_dropOld;
    SizeMap* m_map;
    QVBoxLayout* m_legend;
    Timeline* m_timeline;
    RowModel* m_model;
    RowView* m_view;
    QLineEdit* m_filter;
    QLabel* m_story;
    QPushButton* m_review;
    QPushButton* m_promote;
    KeptBar* m_kept;
};

} // namespace bindery::gui
