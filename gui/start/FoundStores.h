#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "model/discovery/Discovery.h"
#include "model/tables/RowModel.h"
#include "repair/examine/Summary.h"

namespace bindery::gui {

struct Actions;
class Banner;

/// The stores in the usual places or below a folder. It lists them first, and then checks one after the other.
class FoundStores final : public QWidget
{
public:
    /// `fileSystem` and `clock` must outlive every job.
    FoundStores(const Actions& actions, FileSystem& fileSystem, Clock& clock,
                const std::function<void(const Store&)>& open);
    ~FoundStores() override;

    /// "" is the usual places. What is found below a folder is remembered, and listed with those from then on.
    void search(const std::string& folder);
    /// It works only while active, so that it takes nothing from the scan of an open store. Each time, it starts over.
    void setActive(bool isActive);

private:
    struct Searched;
    struct Entry {
        Store store;
        std::optional<Summary> summary;
    };

    void restart();
    void showFound(const Searched& searched);
    void checkNext();
    bool isBusy() const { return m_job.isRunning(); }
    void showRows();
    Row rowOf(const Entry& entry) const;
    void showStatus();
    std::uint64_t sumOf(std::uint64_t Summary::* figure) const;
    QString statusText() const;
    void showCurrent();
    /// It changes no store, and erases no checkpoint.
    void dropSelected();
    void reclaimAll();

    FileSystem& m_fileSystem;
    Clock& m_clock;
    std::string m_folder;
    bool m_isActive = false;
    bool m_isListed = false;
    std::vector<Entry> m_entries;
    /// Those that were found, and that the user has dropped from the list.
    std::vector<Store> m_unlisted;
    std::size_t m_checked = 0;
    std::string m_lastSelected;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_job;
    QTimer m_progressTimer;

    ElidedLabel* m_heading;
    QPushButton* m_usual;
    Banner* m_problem;
    RowModel* m_model;
    RowView* m_view;
    QLabel* m_details;
    ElidedLabel* m_status;
    QPushButton* m_stop;
    QPushButton* m_relist;
    QPushButton* m_drop;
    QPushButton* m_reclaim;
};

} // namespace bindery::gui
