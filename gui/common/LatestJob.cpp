#include "gui/common/LatestJob.h"

#include <QCoreApplication>

#include <malloc.h>

#include <mutex>
#include <utility>

#include <sys/resource.h>

namespace bindery::gui {
namespace {

/// glibc puts off merging small freed blocks until some thread frees a large one. After a job had freed a huge scan,
/// that was the GUI thread, for up to half a second.
void mergeFreedBlocksAtOnce()
{
#ifdef M_MXFAST
    ::mallopt(M_MXFAST, 0);
#endif
}

/// Qt's queues order each handover between threads already. ThreadSanitizer cannot see into them, and can see this.
std::mutex handover;

void passHandover()
{
    const std::scoped_lock lock(handover);
}

std::function<void()> handedOver(std::function<void()> work)
{
    return [work = std::move(work)]() mutable {
        passHandover();
        std::exchange(work, {})();
        passHandover();
    };
}

void runOnThreadOf(QObject* receiver, std::function<void()> work)
{
    const std::scoped_lock lock(handover);
    QMetaObject::invokeMethod(receiver, handedOver(std::move(work)), Qt::QueuedConnection);
}

} // namespace

QThreadPool& jobPool()
{
    // On two cores, a scan and a highlighter would otherwise keep a click waiting.
    static constexpr int fewestThreads = 6;
    static QThreadPool pool;
    static std::once_flag once;
    std::call_once(once, [] {
        pool.setMaxThreadCount(std::max(QThread::idealThreadCount(), fewestThreads));
        mergeFreedBlocksAtOnce();
    });
    return pool;
}

void runInPool(std::function<void()> work)
{
    const std::scoped_lock lock(handover);
    jobPool().start(handedOver([work = std::move(work)] {
        // Several jobs can each take every core, and the window would wait its turn. On Linux this is for one thread.
        constexpr int niceness = 10;
        ::setpriority(PRIO_PROCESS, 0, niceness);
        work();
    }));
}

void waitForJobs()
{
    jobPool().waitForDone();
    passHandover();
}

void LatestJob::abandon()
{
    m_ticket.reset();
    m_running = false;
}

void LatestJob::post(std::function<std::shared_ptr<void>()> work,
                     std::function<void(const std::shared_ptr<void>&)> done)
{
    m_ticket = std::make_shared<bool>();
    runInPool([work = std::move(work), done = std::move(done), ticket = std::weak_ptr(m_ticket),
               application = QCoreApplication::instance()] {
        runOnThreadOf(application, [value = work(), done, ticket] {
            if (!ticket.expired())
                done(value);
        });
    });
}

} // namespace bindery::gui
