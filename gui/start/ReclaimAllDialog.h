#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "model/tables/RowModel.h"
#include "repair/examine/Reclaiming.h"
#include "repair/execute/Outcome.h"

#include <QDialog>

class QCheckBox;
class QRadioButton;

namespace bindery::gui {

/// One preview of reclaiming the space of several stores. Each is then a repair of its own, with its own undo.
class ReclaimAllDialog final : public QDialog
{
public:
    /// `fileSystem` and `clock` must outlive every job.
    ReclaimAllDialog(std::vector<Store> stores, FileSystem& fileSystem, Clock& clock, QWidget* parent);
    ~ReclaimAllDialog() override;

private:
    struct Entry {
        ReclaimPreview preview;
        std::optional<Outcome> outcome;
    };

    void previewNext();
    void reclaimFrom(std::size_t place);
    /// Whether the button would act on it.
    bool isTaken(const Entry& entry) const;
    std::int64_t changeOf(const Entry& entry) const;
    RowGroup rowsOf(const Entry& entry) const;
    void showState();
    /// While stores are being changed, it only asks to stop.
    void reject() override;

    std::vector<Store> m_stores;
    FileSystem& m_fileSystem;
    Clock& m_clock;
    std::vector<Entry> m_entries;
    bool m_hasStarted = false;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_job;

    RowModel* m_model;
    RowView* m_view;
    QCheckBox* m_stopped;
    QRadioButton* m_setAside;
    QRadioButton* m_freeNow;
    QLabel* m_total;
    QPushButton* m_apply;
    QPushButton* m_cancel;
};

} // namespace bindery::gui
