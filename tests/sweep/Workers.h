#pragma once

#include <QStringList>

#include <functional>
#include <stdexcept>

namespace bindery::test::sweep {

/// Qt Test's macros cannot report from another process, so a sweep throws this.
struct Broken : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void expect(bool holds, const QString& complaint)
{
    if (!holds)
        throw Broken(complaint.toStdString());
}

struct Tally {
    /// Runs one trial, counts it, and notes how it broke. `trial` may add to `where`.
    void attempt(QString where, const std::function<void(QString& where)>& trial);

    int points = 0;
    /// How many of the jobs of inWorkers() this run takes.
    int jobs = 0;
    QStringList failures;
};

/// Shares the jobs among one process for each core, and adds up what they found.
Tally inWorkers(std::size_t jobs, const std::function<void(std::size_t job, Tally& tally)>& work);

/// Whether BINDERY_SWEEP asks for every point, and not for the share that fits in a CI run.
bool isFullSweep();
/// Whether a sweep tries the point with this number. Unless it is full, it takes one in `stride`, and `turn` says
/// which, so that jobs with the same steps share the points between them.
bool isInShare(std::size_t point, std::size_t turn, std::size_t stride);

} // namespace bindery::test::sweep

/// Ends a test function with the result of a sweep.
#define CONCLUDE(...)                                                                                                  \
    do {                                                                                                               \
        const bindery::test::sweep::Tally& concluded = (__VA_ARGS__);                                                  \
        for (const auto& failure : concluded.failures)                                                                 \
            qWarning("%s", qPrintable(failure));                                                                       \
        qInfo("%d points", concluded.points);                                                                          \
        QCOMPARE(concluded.failures.size(), 0);                                                                        \
        QVERIFY(concluded.points > 0);                                                                                 \
    } while (false)
