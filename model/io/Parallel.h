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

/// Sorts both halves at once. The order of equal elements is as open as with std::sort().
template <typename Element, typename Less>
void sortInParallel(std::vector<Element>& elements, const Less& comesFirst)
{
    constexpr std::size_t leastWorthAThread = 1024;
    const auto at = [&](std::size_t place) { return elements.begin() + static_cast<std::ptrdiff_t>(place); };
    const auto half = std::max(elements.size() / 2, leastWorthAThread);
    inParallel(elements.size(), half,
               [&](std::size_t begin, std::size_t end) { std::sort(at(begin), at(end), comesFirst); });
    for (auto sorted = half; sorted < elements.size(); sorted += half)
        std::inplace_merge(at(0), at(sorted), at(std::min(sorted + half, elements.size())), comesFirst);
}

} // namespace bindery
