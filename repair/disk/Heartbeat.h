#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace bindery {

/// Calls `beat` on a thread of its own after each interval, until it returns false or the thread is destroyed.
inline std::jthread startHeartbeat(std::chrono::milliseconds interval, std::function<bool()> beat)
{
    return std::jthread([interval, beat = std::move(beat)](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any wakeUp;
        std::unique_lock lock(mutex);
        while (!wakeUp.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            if (!beat())
                return;
        }
    });
}

} // namespace bindery
