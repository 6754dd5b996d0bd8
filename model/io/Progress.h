#pragma once

#include <QString>

#include <atomic>
#include <cstdint>

namespace bindery {

/// Shared by long work and whoever watches it. Every method is safe on any thread, and cancel() in a signal handler.
class Progress
{
public:
    enum class Phase : std::uint8_t {
        Starting,
        Searching,
        Listing,
        Reading,
        Comparing,
        Probing,
        Linking,
        Locking,
        Writing,
        Restoring
    };

    void begin(Phase phase, std::size_t total = 0)
    {
        m_done = 0;
        m_total = total;
        m_phase = phase;
    }
    void advance(std::size_t amount = 1) { m_done += amount; }
    void cancel() { m_cancelled = true; }

    bool cancelled() const { return m_cancelled; }
    std::size_t done() const { return m_done; }
    /// 0 while the amount of work is unknown.
    std::size_t total() const { return m_total; }
    QString text() const;

private:
    std::atomic<Phase> m_phase = Phase::Starting;
    std::atomic<std::size_t> m_done = 0;
    std::atomic<std::size_t> m_total = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace bindery
