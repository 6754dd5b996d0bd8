#pragma once

#include <QThreadPool>

#include <functional>
#include <memory>

namespace bindery::gui {

/// The pool for all of the window's work. Qt paints on its global pool, so a job that took a thread of that one could
/// freeze the window.
QThreadPool& jobPool();
void runInPool(std::function<void()> work);
void waitForJobs();

/// Runs work on the job pool and hands its result to the GUI thread, unless a later job was started meanwhile or
/// this object is gone. The work must therefore own, or share, everything that it uses.
class LatestJob
{
public:
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Value = std::invoke_result_t<Work>;
        m_running = true;
        post([work = std::move(work)] { return std::make_shared<Value>(work()); },
             [this, done = std::move(done)](const std::shared_ptr<void>& value) {
                 m_running = false;
                 done(std::move(*std::static_pointer_cast<Value>(value)));
             });
    }

    /// Throws away the answer of the job that is running.
    void abandon();
    bool isRunning() const { return m_running; }

private:
    void post(std::function<std::shared_ptr<void>()> work, std::function<void(const std::shared_ptr<void>&)> done);

    /// Each job holds it weakly, and is wanted for as long as it lives.
    std::shared_ptr<bool> m_ticket;
    bool m_running = false;
};

/// Shares a value that is too large to be freed on the GUI thread.
template <typename Value>
std::shared_ptr<const Value> sharedAndFreedInBackground(Value value)
{
    return {new Value(std::move(value)), [](const Value* old) { runInPool([old] { delete old; }); }};
}

} // namespace bindery::gui
