#include "gui/common/ProgramEnd.h"
#include "gui/common/LatestJob.h"
#include "tests/support/Suite.h"

#include <QSemaphore>

#include <atomic>

namespace bindery::test {

class ProgramEndTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aJobThatReadsIsNotWaitedFor()
    {
        QSemaphore hold;
        gui::runInPool([&] { hold.acquire(); });
        const bool isIdle = gui::waitForProgramEnd();
        hold.release();
        gui::waitForJobs();
        QVERIFY(!isIdle);
        QVERIFY(gui::waitForProgramEnd());
    }

    void aJobThatWritesIsWaitedFor()
    {
        // The job goes on until the end comes too early, or for well over the moment that every job gets.
        QSemaphore hasEnded;
        std::atomic<bool> wasCutShort = false;
        gui::LatestJob job;
        job.start([&, delay = gui::delayProgramEnd()] { return wasCutShort = hasEnded.tryAcquire(1, 1000); },
                  [](bool) {});
        gui::waitForProgramEnd();
        hasEnded.release();
        gui::waitForJobs();
        QVERIFY(!wasCutShort);
    }
};

const Suite<ProgramEndTest> programEndSuite;

} // namespace bindery::test

#include "ProgramEndTest.moc"
