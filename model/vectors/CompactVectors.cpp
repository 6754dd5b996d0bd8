#include "model/vectors/CompactVectors.h"

#include "model/io/Hash.h"
#include "model/io/LargePages.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace bindery {
namespace {

/// Unlike a mean, a median is not moved by a few wild vectors.
Vector medianOf(std::span<const Vector> sample)
{
    Vector median(sample.front().size());
    Vector values(sample.size());
    const auto middle = values.begin() + (std::ssize(values) / 2);
    for (std::size_t at = 0; at < median.size(); ++at) {
        std::ranges::transform(sample, values.begin(),
                               [=](const Vector& vector) { return std::isfinite(vector[at]) ? vector[at] : 0; });
        std::ranges::nth_element(values, middle);
        median[at] = *middle;
    }
    return median;
}

} // namespace

CompactVectors::CompactVectors(Metric metric, std::span<const Vector> sample, std::size_t count)
    : m_metric(metric)
    , m_centre(medianOf(sample))
    , m_size((m_centre.size() + kernels::integersAtOnce - 1) / kernels::integersAtOnce * kernels::integersAtOnce)
    , m_heads(count)
    , m_lines(std::make_unique_for_overwrite<Line[]>(count * m_size / kernels::integersAtOnce))
{
    askForLargePages(m_lines.get(), count * m_size * sizeof(std::int16_t));
}

std::int16_t* CompactVectors::integersOf(Slot slot) const
{
    return reinterpret_cast<std::int16_t*>(m_lines.get()) + (slot * m_size);
}

void CompactVectors::set(Slot slot, std::span<const float> values)
{
    // Each vector is stretched to this length, so every product of two fits in 32 bits.
    constexpr float packedLength = 32'000;
    auto& head = m_heads[slot] = {};
    auto* integers = integersOf(slot);
    std::fill_n(integers, m_size, 0);
    const auto length = std::sqrt(kernels::squaredDistance(values.data(), m_centre.data(), values.size()));
    if (!std::isfinite(length)) {
        head.own = INFINITY;
        return;
    }
    if (const auto stretch = packedLength / length; std::isfinite(stretch)) {
        head.scale = length / packedLength;
        std::ranges::transform(values, m_centre, integers, [=](float value, float centre) {
            const auto stretched = (value - centre) * stretch;
            return static_cast<std::int16_t>(stretched + std::copysign(0.5F, stretched));
        });
    }
    // One less the product of two vectors is half of: their squared distance, and one less the square of each.
    head.own = head.scale * head.scale * static_cast<float>(kernels::product(integers, integers, m_size)) / 2;
    if (m_metric != Metric::L2)
        head.own += (1 - kernels::product(values.data(), values.data(), values.size())) / 2;
}

void CompactVectors::swap(Slot one, Slot other)
{
    const auto lines = m_size / kernels::integersAtOnce;
    std::swap(m_heads[one], m_heads[other]);
    std::swap_ranges(&m_lines[one * lines], &m_lines[one * lines] + lines, &m_lines[other * lines]);
}

std::uint64_t CompactVectors::hashOf(Slot slot) const
{
    return ContentHash::of({reinterpret_cast<const char*>(integersOf(slot)), m_size * sizeof(std::int16_t)}).low
           ^ std::bit_cast<std::uint64_t>(m_heads[slot]);
}

float CompactVectors::distanceFrom(std::int32_t product, Slot one, Slot other) const
{
    constexpr auto farthest = std::numeric_limits<float>::max();
    const auto& left = m_heads[one];
    const auto& right = m_heads[other];
    const auto distance = (m_metric == Metric::L2 ? 2.F : 1.F)
                          * (left.own + right.own - (left.scale * right.scale * static_cast<float>(product)));
    return std::abs(distance) < farthest ? distance : farthest;
}

float CompactVectors::distance(Slot one, Slot other) const
{
    return distanceFrom(kernels::product(integersOf(one), integersOf(other), m_size), one, other);
}

void CompactVectors::measure(Slot one, std::span<std::pair<float, Slot>> others) const
{
    for (const auto& [distance, slot] : others) {
        __builtin_prefetch(&m_heads[slot]);
        kernels::prefetch(integersOf(slot), m_size * sizeof(std::int16_t));
    }
    for (std::array<const std::int16_t*, 4> four{}; !others.empty();) {
        const auto count = std::min(four.size(), others.size());
        for (std::size_t at = 0; at < four.size(); ++at)
            four[at] = integersOf(at < count ? others[at].second : one);
        const auto products = kernels::products(integersOf(one), four, m_size);
        for (std::size_t at = 0; at < count; ++at)
            others[at].first = distanceFrom(products[at], one, others[at].second);
        others = others.subspan(count);
    }
}

} // namespace bindery
