#include "model/vectors/CompactVectors.h"

#include "model/vectors/Kernels.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bindery {
namespace {

/// It comes before the integers. A distance is both `own` less the product of both vectors.
struct Head {
    float scale = 0;
    float own = 0;
};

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

const std::int16_t* integersOf(const void* packed)
{
    return reinterpret_cast<const std::int16_t*>(static_cast<const Head*>(packed) + 1);
}

} // namespace

CompactVectors::CompactVectors(Metric metric, std::span<const Vector> sample)
    : m_metric(metric)
    , m_centre(medianOf(sample))
    , m_size((m_centre.size() + kernels::integersAtOnce - 1) / kernels::integersAtOnce * kernels::integersAtOnce)
{
}

std::size_t CompactVectors::bytesOfOne() const
{
    return sizeof(Head) + (m_size * sizeof(std::int16_t));
}

void CompactVectors::pack(std::span<const float> values, void* packed) const
{
    // Each vector is stretched to this length, so every product of two fits in 32 bits.
    constexpr float packedLength = 32'000;
    auto* head = new (packed) Head;
    auto* integers = reinterpret_cast<std::int16_t*>(head + 1);
    std::fill_n(integers, m_size, 0);
    const auto length = std::sqrt(kernels::squaredDistance(values.data(), m_centre.data(), values.size()));
    if (!std::isfinite(length)) {
        head->own = INFINITY;
        return;
    }
    if (const auto stretch = packedLength / length; std::isfinite(stretch)) {
        head->scale = length / packedLength;
        std::ranges::transform(values, m_centre, integers, [=](float value, float centre) {
            const auto stretched = (value - centre) * stretch;
            return static_cast<std::int16_t>(stretched + std::copysign(0.5F, stretched));
        });
    }
    // One less the product of two vectors is half of: their squared distance, and one less the square of each.
    head->own = head->scale * head->scale * static_cast<float>(kernels::product(integers, integers, m_size)) / 2;
    if (m_metric != Metric::L2)
        head->own += (1 - kernels::product(values.data(), values.data(), values.size())) / 2;
}

float CompactVectors::distance(const void* one, const void* other) const
{
    constexpr auto farthest = std::numeric_limits<float>::max();
    const auto& left = *static_cast<const Head*>(one);
    const auto& right = *static_cast<const Head*>(other);
    const auto product = static_cast<float>(kernels::product(integersOf(one), integersOf(other), m_size));
    const auto distance =
        (m_metric == Metric::L2 ? 2.F : 1.F) * (left.own + right.own - (left.scale * right.scale * product));
    return std::abs(distance) < farthest ? distance : farthest;
}

} // namespace bindery
