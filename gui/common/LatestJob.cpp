#include "gui/common/LatestJob.h"

#include <QCoreApplication>

namespace bindery::gui {

QThreadPool& jobPool()
{
    // On two cores, a scan and a highlighter would otherwise keep a click waiting.
    constexpr int fewestThreads = 6;
    static QThreadPool pool;
    pool.setMaxThreadCount(std::max(QThread::idealThreadCount(), fewestThreads));
    return pool;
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
    jobPool().start([work = std::move(work), done = std::move(done), ticket = std::weak_ptr(m_ticket),
                     application = QCoreApplication::instance()] {
        QMetaObject::invokeMethod(
            application,
            [value = work(), done, ticket] {
                if (!ticket.expired())
                    done(value);
            },
            Qt::QueuedConnection);
    });
}

} // namespace bindery::gui
