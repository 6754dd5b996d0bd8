#pragma once

#include <QDateTime>

#include <chrono>
#include <thread>

namespace bindery {

/// The time, and waiting. Tests override both, so that none of them sleeps.
class Clock
{
public:
    virtual ~Clock() = default;
    virtual QDateTime now() const { return QDateTime::currentDateTimeUtc(); }
    virtual void wait(std::chrono::milliseconds duration) { std::this_thread::sleep_for(duration); }
};

} // namespace bindery
