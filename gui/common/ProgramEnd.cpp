#include "gui/common/ProgramEnd.h"

#include "gui/common/LatestJob.h"

#include <atomic>

namespace bindery::gui {
namespace {

std::atomic<int> delays = 0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace

std::shared_ptr<const void> delayProgramEnd()
{
    ++delays;
    return {&delays, [](std::atomic<int>* count) {
                --*count;
                count->notify_all();
            }};
}

bool waitForProgramEnd()
{
    constexpr int graceMilliseconds = 200;
    for (int count = delays; count > 0; count = delays)
        delays.wait(count);
    if (!jobPool().waitForDone(graceMilliseconds))
        return false;
    // It returns at once, and shows ThreadSanitizer that the jobs are over.
    waitForJobs();
    return true;
}

} // namespace bindery::gui
