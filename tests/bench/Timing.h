#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bench {

struct Run {
    double wallSeconds = 0;
    double cpuSeconds = 0;
    double peakMebibytes = 0;
    std::string output;
};

/// Output goes to a pipe, because grep stops early when it sees that its output is /dev/null.
Run run(std::vector<std::string> command, int expectedStatus);
/// For work in this process.
Run timed(const std::function<void()>& work);
double median(std::vector<Run> runs, double Run::* statistic = &Run::wallSeconds);

void printTimes(const std::string& name, const std::vector<Run>& runs);
/// Prints a figure beside the most that it may be, and returns whether it keeps to that.
bool report(const std::string& name, double statistic, double most);
bool reportPeakMemory(const std::vector<Run>& runs, double mostMebibytes);

} // namespace bench
