#pragma once

#include "gui/common/LatestJob.h"
#include "model/store/ChangeWatch.h"
#include "model/tables/ItemCatalogue.h"
#include "repair/demo/Demo.h"
#include "repair/execute/Executor.h"

#include <QSocketNotifier>

namespace bindery::gui {

/// The open store, and all work on it. Lives on the GUI thread and does none of that work there.
class Session final : public QObject
{
    Q_OBJECT

public:
    /// Both must outlive every job, which is until the job pool is done.
    Session(FileSystem& fileSystem, Clock& clock);
    ~Session() override;

    /// Supersedes a scan that is running. Does nothing while the store is being changed.
    void open(const std::string& path, const std::string& format = {});
    /// Writes these stores, and opens the first.
    void openSample(Demos which);
    void rescan();
    /// Until another store is opened, scans and repairs then include the checks that need a copy or take long.
    void checkDeeply();
    void close();
    /// A scan stops and is shown as partial; a repair stops between two steps and rolls back.
    void cancel();
    /// The findings are those of the open store.
    void setDismissed(const std::vector<const Finding*>& findings, bool isDismissed);
    /// Runs one Executor call, then scans again.
    void change(std::function<Outcome(Executor&)> work);

    bool isBusy() const { return m_scan.isRunning() || isChanging(); }
    bool isChanging() const { return m_change.isRunning(); }
    /// That goes on after the first verdict, and keeps nothing from being done.
    bool isSearchingGraphs() const { return m_graphSearch.isRunning(); }
    const Progress& progress() const { return *m_progress; }
    FileSystem& fileSystem() const { return m_fileSystem; }
    const Clock& clock() const { return m_clock; }

    /// All three are null while no store is open.
    const std::shared_ptr<const Examination>& examination() const { return m_examination; }
    std::shared_ptr<const Inspection> inspection() const;
    const std::shared_ptr<const ItemCatalogue>& catalogue() const { return m_catalogue; }

Q_SIGNALS:
    void busyChanged();
    /// `namedKey` is the item that the opened path was, if it was one.
    void examined(bool isAnotherStore, const std::string& namedKey);
    /// The scan is the same one, with the findings of the search of its graphs, or with others dismissed.
    void findingsChanged();
    void openFailed(const QString& reason);
    void foundSeveral(const std::vector<bindery::Store>& stores);
    void changedOnDisk();
    void changeFinished(const bindery::Outcome& outcome);

private:
    struct Located;
    struct Scanned;
    /// With `mayOutline`, a large store is first shown in outline and then scanned in full.
    void scan(std::function<Located()> locate, bool mayOutline = false);
    void take(Scanned scanned);
    void searchGraphs();
    void remarkDismissed();
    void takeFindings(Scanned scanned);
    /// Cancels a scan or a search that is running, and drops its result.
    void startAfresh();
    void stopWatching();

    FileSystem& m_fileSystem;
    Clock& m_clock;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::shared_ptr<const Examination> m_examination;
    std::shared_ptr<const ItemCatalogue> m_catalogue;
    std::shared_ptr<ChangeWatch> m_watch;
    std::unique_ptr<QSocketNotifier> m_notifier;
    bool m_isDeep = false;
    LatestJob m_scan;
    LatestJob m_graphSearch;
    LatestJob m_dismissing;
    LatestJob m_change;
};

} // namespace bindery::gui
