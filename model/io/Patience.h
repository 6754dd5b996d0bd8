#pragma once

#include "model/io/Progress.h"

#include <future>

namespace bindery {

/// Waits for work on another thread, and calls `tick` every 50 ms. Once the work is cancelled it has half a second to
/// hand in what it has. False if it did not, as when it is inside a library call that cannot be interrupted.
template <typename Value, typename Tick>
bool waitWithPatience(const std::future<Value>& result, const Progress& progress, const Tick& tick)
{
    using namespace std::chrono_literals;
    for (int ticksLeft = 10; ticksLeft > 0; ticksLeft -= progress.cancelled() ? 1 : 0) {
        if (result.wait_for(50ms) == std::future_status::ready)
            return true;
        tick();
    }
    return false;
}

} // namespace bindery
