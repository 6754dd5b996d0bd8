#include "gui/session/Session.h"

#include "gui/common/ProgramEnd.h"
#include "gui/session/Dismissals.h"
#include "model/Tr.h"
#include "model/discovery/Detection.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Patience.h"
#include "model/store/Formats.h"
#include "repair/demo/Demo.h"
#include "repair/examine/KeptCopies.h"
#include "repair/examine/StorageMap.h"
#include "repair/execute/UndoForecast.h"

namespace bindery::gui {
namespace {

/// A small store is scanned in full before an outline could be read by anyone, so that would only flicker.
std::optional<Examination> outlineIfLarge(const Store& store, FileSystem& fileSystem)
{
    constexpr std::uint64_t largeFrom = 32 * limits::mebibyte;
    auto outline = formatOf(store).outline(store);
    if (!outline)
        return std::nullopt;
    Examination examination{.inspection = std::move(*outline), .history = readHistory(fileSystem, store)};
    return StorageMap::of(examination).bytes() >= largeFrom ? std::optional(std::move(examination)) : std::nullopt;
}

/// A scan that does not stop soon after a cancellation is left behind, and then nothing counts as checked.
Examination examineOrGiveUp(const Store& store, const Environment& environment, std::shared_ptr<Progress> progress,
                            std::shared_ptr<const Inspection> earlier)
{
    // `progress` keeps alive what the environment refers to.
    const auto task = std::make_shared<std::packaged_task<Examination()>>(
        [store, environment, progress = std::move(progress), earlier = std::move(earlier)] {
            return examine(store, environment, earlier.get());
        });
    auto result = task->get_future();
    runInPool([task] { (*task)(); });
    if (waitWithPatience(result, environment.progress, [] {}))
        return result.get();
    Examination nothing{.inspection = {.store = store}, .history = readHistory(environment.fileSystem, store)};
    nothing.inspection.cancelled = true;
    nothing.offers = Offers::of(makePlan(nothing.inspection, nothing.history, {}));
    return nothing;
}

} // namespace

struct Session::Located {
    std::vector<Store> stores;
    std::string namedPath;
    QString failure;

    static Located at(const std::string& path, const std::string& format, FileSystem& fileSystem)
    {
        auto stores = detectStores(path, format);
        if (stores ? stores->empty() : stores.error().isAbsent()) {
            if (auto former = findFormerStore(fileSystem, path, format))
                return {{std::move(*former)}};
        }
        if (!stores && stores.error().isAbsent())
            return {.failure = Tr::tr("“%1” does not exist.").arg(escapedForDisplay(path))};
        if (!stores)
            return {.failure = Tr::tr("“%1” cannot be read. %2.").arg(escapedForDisplay(path), stores.error().cause)};
        if (stores->empty()) {
            const auto why = whyNoStore(path);
            const auto hint = Tr::tr("Open a wiki, a folder of Markdown notes, a memory store, a RAG index or "
                                     "a project with a code index.");
            return {.failure = Tr::tr("“%1” is not a store that Bindery knows. %2")
                                   .arg(escapedForDisplay(path), why.isEmpty() ? hint : why)};
        }
        return {std::move(*stores), canonicalPath(path).value_or("")};
    }
};

struct Session::Scanned {
    Located located;
    std::shared_ptr<const Examination> examination;
    std::shared_ptr<const ItemCatalogue> catalogue;
    std::shared_ptr<ChangeWatch> watch;

    void share(Examination own)
    {
        markDismissed(own.inspection);
        examination = sharedAndFreedInBackground(std::move(own));
        catalogue = sharedAndFreedInBackground(ItemCatalogue({examination, &examination->inspection}));
    }
};

Session::Session(FileSystem& fileSystem, Clock& clock)
    : m_fileSystem(fileSystem)
    , m_clock(clock)
{
}

Session::~Session()
{
    m_progress->cancel();
}

std::shared_ptr<const Inspection> Session::inspection() const
{
    return {m_examination, m_examination ? &m_examination->inspection : nullptr};
}

void Session::open(const std::string& path, const std::string& format)
{
    m_isDeep = false;
    scan([path, format, &fileSystem = m_fileSystem] { return Located::at(path, format, fileSystem); }, true);
}

void Session::openSample(Demos which)
{
    // Each sample gets a folder of its own, so it is damaged again however the last one was left.
    scan([&fileSystem = m_fileSystem, which, name = m_clock.now().toString("yyyyMMdd-HHmmss-zzz").toStdString()] {
        const auto path = joinPath(samplesFolder(), name);
        const auto stores = writeDemoStores(fileSystem, path, which);
        return stores ? Located::at(stores->front(), {}, fileSystem)
                      : Located{.failure = Tr::tr("The sample could not be written. %1.").arg(stores.error().text())};
    });
}

void Session::rescan()
{
    if (m_examination)
        scan([store = m_examination->inspection.store] { return Located{{store}}; });
}

void Session::checkDeeply()
{
    m_isDeep = true;
    rescan();
}

void Session::scan(std::function<Located()> locate, bool mayOutline)
{
    if (isChanging())
        return;
    startAfresh();
    m_scan.start(
        [locate = std::move(locate), mayOutline, isDeep = m_isDeep, earlier = inspection(), progress = m_progress,
         &fileSystem = m_fileSystem, &clock = m_clock] {
            Scanned scanned{locate()};
            if (scanned.located.stores.size() != 1)
                return scanned;
            const auto& store = scanned.located.stores.front();
            auto outline = mayOutline ? outlineIfLarge(store, fileSystem) : std::nullopt;
            auto examination =
                outline ? std::move(*outline)
                        : examineOrGiveUp(store, {fileSystem, clock, *progress, isDeep, true}, progress, earlier);
            if (!examination.inspection.isPartial())
                markOutdated(fileSystem, store, examination.history, *progress);
            scanned.share(std::move(examination));
            const auto& inspection = scanned.examination->inspection;
            scanned.watch = std::make_shared<ChangeWatch>(inspection.store.root, inspection.folders);
            return scanned;
        },
        [this](Scanned scanned) { take(std::move(scanned)); });
    Q_EMIT busyChanged();
}

void Session::take(Scanned scanned)
{
    if (!scanned.examination) {
        Q_EMIT busyChanged();
        if (scanned.located.stores.empty())
            Q_EMIT openFailed(scanned.located.failure);
        else
            Q_EMIT foundSeveral(scanned.located.stores);
        return;
    }
    const auto& store = scanned.examination->inspection.store;
    const bool isAnother = !m_examination || m_examination->inspection.store != store;
    const std::string namedKey(pathBelow(store.root, scanned.located.namedPath).value_or(""));
    m_examination = std::move(scanned.examination);
    m_catalogue = std::move(scanned.catalogue);
    stopWatching();
    m_watch = std::move(scanned.watch);
    if (m_watch->descriptor() >= 0) {
        m_notifier = std::make_unique<QSocketNotifier>(m_watch->descriptor(), QSocketNotifier::Read);
        connect(m_notifier.get(), &QSocketNotifier::activated, this, [this] {
            // One notice is enough until the next scan.
            if (m_watch->takeChanges()) {
                m_notifier->setEnabled(false);
                Q_EMIT changedOnDisk();
            }
        });
    }
    if (m_examination->inspection.isOutline)
        scan([located = std::move(scanned.located)] { return located; });
    else if (m_examination->inspection.awaitsGraphSearch())
        searchGraphs();
    Q_EMIT examined(isAnother, namedKey);
    Q_EMIT busyChanged();
}

void Session::searchGraphs()
{
    m_graphSearch.start(
        [first = m_examination, isDeep = m_isDeep, progress = m_progress, &fileSystem = m_fileSystem,
         &clock = m_clock] {
            Scanned scanned;
            if (auto examination = withGraphSearch(*first, {fileSystem, clock, *progress, isDeep}))
                scanned.share(std::move(*examination));
            return scanned;
        },
        [this](Scanned scanned) {
            const bool wasDismissing = m_dismissing.isRunning();
            takeFindings(std::move(scanned));
            if (wasDismissing)
                remarkDismissed();
        });
}

void Session::setDismissed(const std::vector<const Finding*>& findings, bool isDismissed)
{
    QSet<QString> dismissals;
    for (const auto* finding : findings)
        dismissals << dismissalOf(*finding);
    gui::setDismissed(m_examination->inspection.store, dismissals, isDismissed);
    // The scan that is running or follows a change marks them anyway.
    if (!isBusy())
        remarkDismissed();
}

void Session::remarkDismissed()
{
    m_dismissing.start(
        [examination = m_examination] {
            Scanned scanned;
            scanned.share(*examination);
            return scanned;
        },
        [this](Scanned scanned) { takeFindings(std::move(scanned)); });
}

void Session::takeFindings(Scanned scanned)
{
    if (scanned.examination) {
        m_examination = std::move(scanned.examination);
        m_catalogue = std::move(scanned.catalogue);
        Q_EMIT findingsChanged();
    }
    Q_EMIT busyChanged();
}

void Session::startAfresh()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_scan.abandon();
    m_graphSearch.abandon();
    m_dismissing.abandon();
}

void Session::stopWatching()
{
    m_notifier.reset();
    // Closing an inotify descriptor waits for the kernel, often for tens of milliseconds.
    runInPool([watch = std::move(m_watch)] {});
}

void Session::close()
{
    if (isChanging())
        return;
    startAfresh();
    stopWatching();
    m_examination.reset();
    m_catalogue.reset();
    Q_EMIT examined(true, {});
    Q_EMIT busyChanged();
}

void Session::cancel()
{
    m_progress->cancel();
}

void Session::change(std::function<Outcome(Executor&)> work)
{
    if (isBusy() || !m_examination)
        return;
    stopWatching();
    startAfresh();
    m_change.start(
        [work = std::move(work), delay = delayProgramEnd(), store = m_examination->inspection.store, isDeep = m_isDeep,
         progress = m_progress, &fileSystem = m_fileSystem, &clock = m_clock] {
            Executor executor(store, {fileSystem, clock, *progress, isDeep});
            return work(executor);
        },
        [this](const Outcome& outcome) {
            rescan();
            Q_EMIT changeFinished(outcome);
        });
    Q_EMIT busyChanged();
}

} // namespace bindery::gui
