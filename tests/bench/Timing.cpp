#include "tests/bench/Timing.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <iostream>

namespace bench {
namespace {

std::ostream& startLine(const std::string& name)
{
    return std::cout << std::left << std::setw(24) << name << std::fixed << std::setprecision(3);
}

} // namespace

Run run(std::vector<std::string> command, int expectedStatus)
{
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::runtime_error("cannot make a pipe");
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    Run result;
    std::array<char, 65536> buffer{};
    for (ssize_t size = 0; (size = ::read(ends[0], buffer.data(), buffer.size())) > 0;)
        result.output.append(buffer.data(), static_cast<std::size_t>(size));
    ::close(ends[0]);
    int status = 0;
    rusage usage{};
    if (error != 0 || ::wait4(child, &status, 0, &usage) != child || !WIFEXITED(status)
        || WEXITSTATUS(status) != expectedStatus)
        throw std::runtime_error(command[0] + " did not end with status " + std::to_string(expectedStatus));

    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
    };
    result.wallSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    result.cpuSeconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    result.peakMebibytes = static_cast<double>(usage.ru_maxrss) / 1024;
    return result;
}

Run timed(const std::function<void()>& work)
{
    const auto wallStart = std::chrono::steady_clock::now();
    const auto cpuStart = std::clock();
    work();
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - wallStart).count(),
            static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC};
}

double median(std::vector<Run> runs, double Run::* statistic)
{
    std::ranges::sort(runs, std::less(), statistic);
    return runs[runs.size() / 2].*statistic;
}

void printTimes(const std::string& name, const std::vector<Run>& runs)
{
    startLine(name) << median(runs) << " s (CPU " << median(runs, &Run::cpuSeconds) << " s)\n";
}

bool report(const std::string& name, double statistic, double most)
{
    startLine(name) << std::setprecision(2) << statistic << " (at most " << most << ": "
                    << (statistic <= most ? "met" : "MISSED") << ")\n";
    return statistic <= most;
}

bool reportPeakMemory(const std::vector<Run>& runs, double mostMebibytes)
{
    return report("peak memory, MiB", std::ranges::max(runs, std::less(), &Run::peakMebibytes).peakMebibytes,
                  mostMebibytes);
}

} // namespace bench
