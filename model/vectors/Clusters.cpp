#include "model/vectors/Clusters.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bindery {
namespace {

/// How many spots lie around each cell of a square grid.
struct Density {
    int side = 0;
    std::vector<float> heights;

    std::size_t cellAt(int column, int row) const
    {
        return static_cast<std::size_t>((std::clamp(row, 0, side - 1) * side) + std::clamp(column, 0, side - 1));
    }
    void blur(int across, int down)
    {
        const auto old = heights;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column)
                heights[cellAt(column, row)] =
                    (old[cellAt(column - across, row - down)] + (2 * old[cellAt(column, row)])
                     + old[cellAt(column + across, row + down)])
                    / 4;
        }
    }
};

/// Floods from the top down. Where two hills meet, the lower is part of the higher unless a real valley parts them.
/// Returns the peak of each cell.
std::vector<std::size_t> peaksOf(const Density& density)
{
    constexpr float shallow = 0.4F;
    const auto& heights = density.heights;
    std::vector<std::size_t> cells(heights.size());
    std::iota(cells.begin(), cells.end(), 0);
    auto above = cells;
    const auto peakOf = [&](std::size_t cell) {
        while (above[cell] != cell)
            cell = above[cell] = above[above[cell]];
        return cell;
    };
    std::ranges::stable_sort(cells, std::greater(), [&](std::size_t cell) { return heights[cell]; });
    std::vector<bool> isFlooded(heights.size());
    for (const auto cell : cells) {
        const int column = static_cast<int>(cell) % density.side;
        const int row = static_cast<int>(cell) / density.side;
        std::vector<std::size_t> around;
        for (int step = 0; step < 9; ++step) {
            if (const auto other = density.cellAt(column + (step % 3) - 1, row + (step / 3) - 1); isFlooded[other])
                around.push_back(other);
        }
        isFlooded[cell] = true;
        if (around.empty())
            continue;
        above[cell] = std::ranges::max(around, std::less(), [&](std::size_t other) { return heights[other]; });
        for (const auto other : around) {
            auto lower = peakOf(other);
            auto higher = peakOf(cell);
            if (heights[lower] > heights[higher])
                std::swap(lower, higher);
            if (heights[cell] > shallow * heights[lower])
                above[lower] = higher;
        }
    }
    std::vector<std::size_t> peaks(heights.size());
    for (const auto cell : cells)
        peaks[cell] = peakOf(cell);
    return peaks;
}

} // namespace

Bounds Bounds::of(std::span<const Spot> spots)
{
    Bounds bounds = spots.empty() ? Bounds() : Bounds{spots.front(), spots.front()};
    for (const auto& [x, y] : spots) {
        bounds.least = {std::min(bounds.least.x, x), std::min(bounds.least.y, y)};
        bounds.most = {std::max(bounds.most.x, x), std::max(bounds.most.y, y)};
    }
    return bounds;
}

std::vector<std::uint32_t> clustersOf(std::span<const Spot> spots)
{
    constexpr int blurs = 5;
    // More spots bear a finer look.
    const int side = std::clamp(static_cast<int>(std::pow(static_cast<double>(spots.size()), 0.36) * 5), 8, 320);
    Density density{side, std::vector<float>(static_cast<std::size_t>(side * side))};
    const auto bounds = Bounds::of(spots);
    const auto scale = static_cast<float>(side) / std::max({bounds.width(), bounds.height(), 1.0F});
    const auto cellOf = [&](Spot spot) {
        return density.cellAt(static_cast<int>((spot.x - bounds.least.x) * scale),
                              static_cast<int>((spot.y - bounds.least.y) * scale));
    };
    for (const auto spot : spots)
        ++density.heights[cellOf(spot)];
    for (int round = 0; round < blurs; ++round) {
        density.blur(1, 0);
        density.blur(0, 1);
    }
    const auto peaks = peaksOf(density);
    std::vector<std::size_t> sizes(peaks.size());
    for (const auto spot : spots)
        ++sizes[peaks[cellOf(spot)]];
    std::vector<std::size_t> bySize(peaks.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](std::size_t peak) { return sizes[peak]; });
    std::vector<std::uint32_t> numbers(peaks.size());
    for (std::uint32_t number = 0; number < bySize.size(); ++number)
        numbers[bySize[number]] = number;
    std::vector<std::uint32_t> clusters(spots.size());
    std::ranges::transform(spots, clusters.begin(), [&](Spot spot) { return numbers[peaks[cellOf(spot)]]; });
    return clusters;
}

} // namespace bindery
