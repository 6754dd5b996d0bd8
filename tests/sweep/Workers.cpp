#include "tests/sweep/Workers.h"

#include <QDataStream>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QThread>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <list>

namespace bindery::test::sweep {
namespace {

/// "quick" and "rest" part the jobs between them.
bool isInPart(std::size_t job, std::size_t jobs)
{
    constexpr std::size_t quickStride = 17;
    const auto part = qgetenv("BINDERY_SWEEP");
    const bool isQuick = job % quickStride == 0;
    return part == "quick" ? isQuick : part != "rest" || !isQuick || jobs == 1;
}

} // namespace

void Tally::attempt(QString where, const std::function<void(QString& where)>& trial)
{
    ++points;
    try {
        trial(where);
    } catch (const std::exception& error) {
        failures << where + ": " + error.what();
    }
}

Tally inWorkers(std::size_t jobs, const std::function<void(std::size_t, Tally&)>& work)
{
    using Counter = std::atomic<std::size_t>;
    auto* next =
        new (::mmap(nullptr, sizeof(Counter), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Counter;
    std::list<std::pair<pid_t, QTemporaryFile>> workers;
    for (int count = QThread::idealThreadCount(); count > 0; --count) {
        auto& [pid, results] = workers.emplace_back();
        pid = results.open() ? ::fork() : -1;
        if (pid != 0)
            continue;
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        // The workers share the state of Qt's random numbers, and would pick the same names for temporary folders.
        QTemporaryDir own(QDir::tempPath() + "/worker" + QString::number(::getpid()));
        qputenv("TMPDIR", QFile::encodeName(own.path()));
        Tally tally;
        for (auto job = (*next)++; job < jobs; job = (*next)++) {
            if (!isInPart(job, jobs))
                continue;
            tally.attempt("Job " + QString::number(job), [&](QString&) { work(job, tally); });
            --tally.points;
        }
        own.remove();
        QDataStream(&results) << tally.points << tally.failures;
        ::_exit(results.flush() ? 0 : 1);
    }
    Tally total;
    for (std::size_t job = 0; job < jobs; ++job)
        total.jobs += isInPart(job, jobs) ? 1 : 0;
    for (auto& [pid, results] : workers) {
        int status = 0;
        if (pid < 0 || ::waitpid(pid, &status, 0) != pid || status != 0)
            total.failures << "A worker died";
        Tally tally;
        QFile file(results.fileName());
        if (file.open(QIODevice::ReadOnly))
            QDataStream(&file) >> tally.points >> tally.failures;
        total.points += tally.points;
        total.failures += tally.failures;
    }
    ::munmap(next, sizeof(Counter));
    return total;
}

bool isFullSweep()
{
    return qgetenv("BINDERY_SWEEP") == "full";
}

bool isInShare(std::size_t point, std::size_t turn, std::size_t stride)
{
    return isFullSweep() || (point + turn) % stride == 0;
}

} // namespace bindery::test::sweep
