#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace bindery {

/// Calls `work(begin, end)` for consecutive ranges that together cover [0, count), on several threads at once.
template <typename Work>
void inParallel(std::size_t count, std::size_t rangeSize, const Work& work)
{
    constexpr std::size_t mostThreads = 8;
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (auto begin = next.fetch_add(rangeSize); begin < count; begin = next.fetch_add(rangeSize))
            work(begin, std::min(begin + rangeSize, count));
    };
    static const auto cores = std::thread::hardware_concurrency();
    const auto threads = std::min<std::size_t>({cores, mostThreads, count / rangeSize});
    std::vector<std::jthread> helpers;
    for (std::size_t started = 1; started < threads; ++started)
        helpers.emplace_back(drain);
    drain();
}

} // namespace bindery
