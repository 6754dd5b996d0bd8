#include "model/vectors/VectorTraits.h"

#include "model/vectors/Kernels.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace bindery {
namespace {

constexpr std::size_t weightCount = 4096;
using Weights = std::array<std::array<float, weightCount>, 4>;

const Weights& weights()
{
    static const auto all = [] {
        Weights made{};
        std::mt19937 chance(1);
        std::uniform_real_distribution<float> weight(-1, 1);
        for (auto& row : made)
            std::ranges::generate(row, [&] { return weight(chance); });
        return made;
    }();
    return all;
}

} // namespace

VectorTraits VectorTraits::of(std::span<const float> values, float scale)
{
    VectorTraits traits{.size = static_cast<std::uint32_t>(values.size())};
    if (values.empty())
        return traits;
    const auto length = std::sqrt(kernels::product(values.data(), values.data(), values.size())) * scale;
    if (!std::isfinite(length)) {
        const bool isFinite = std::ranges::all_of(values, [&](float value) { return std::isfinite(value * scale); });
        traits.kind = isFinite ? Kind::Huge : Kind::NotFinite;
        return traits;
    }
    const bool isZero = length == 0 && std::ranges::all_of(values, [&](float value) { return value * scale == 0; });
    traits.kind = isZero ? Kind::Zero : Kind::Ordinary;
    traits.length = std::abs(length);
    for (std::size_t at = 0; at < values.size(); at += weightCount) {
        const auto part = values.subspan(at, std::min(weightCount, values.size() - at));
        for (std::size_t row = 0; row < traits.shadows.size(); ++row)
            traits.shadows.at(row) += scale * kernels::product(part.data(), weights().at(row).data(), part.size());
    }
    return traits;
}

bool VectorTraits::isLike(const VectorTraits& other, float tolerance) const
{
    const auto isNear = [most = tolerance * std::max(length, other.length)](float one, float another) {
        return std::abs(one - another) <= most;
    };
    return kind == other.kind && kind != Kind::NotFinite && kind != Kind::Huge && size == other.size
           && isNear(length, other.length) && std::ranges::equal(shadows, other.shadows, isNear);
}

} // namespace bindery
