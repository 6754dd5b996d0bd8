#include "model/vectors/Vectors.h"

#include "model/Tr.h"
#include "model/vectors/Kernels.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace bindery {
namespace {

double productOf(std::span<const float> one, std::span<const float> other)
{
    return kernels::product(one.data(), other.data(), one.size());
}

} // namespace

double distanceBetween(std::span<const float> one, std::span<const float> other, Metric metric)
{
    if (one.size() != other.size())
        return NAN;
    if (metric == Metric::L2)
        return kernels::squaredDistance(one.data(), other.data(), one.size());
    const auto product = productOf(one, other);
    if (metric == Metric::InnerProduct)
        return 1 - product;
    return 1 - std::clamp(product / std::sqrt(productOf(one, one) * productOf(other, other)), -1.0, 1.0);
}

double lengthOf(std::span<const float> vector)
{
    return std::sqrt(productOf(vector, vector));
}

double cosine(std::span<const float> one, std::span<const float> other)
{
    const auto distance = distanceBetween(one, other, Metric::Cosine);
    return std::isfinite(distance) ? 1 - distance : 0;
}

QString vectorSummary(std::span<const float> vector)
{
    const auto [least, most] = std::ranges::minmax(vector);
    return Tr::tr("%n dimension(s), length %1, values from %2 to %3", nullptr, plural(vector.size()))
        .arg(lengthOf(vector), 0, 'g', 3)
        .arg(double{least}, 0, 'g', 3)
        .arg(double{most}, 0, 'g', 3);
}

Vector vectorOf(std::string_view bytes)
{
    Vector vector(bytes.size() / 4);
    if (!vector.empty())
        qFromLittleEndian<float>(bytes.begin(), std::ssize(vector), vector.data());
    return vector;
}

std::string bytesOf(const Vector& vector)
{
    std::string bytes(4 * vector.size(), '\0');
    if (!vector.empty())
        qToLittleEndian<float>(vector.data(), std::ssize(vector), bytes.data());
    return bytes;
}

VectorRef::VectorRef(std::function<Vector()> decode)
    : m_decode(std::move(decode))
{
}

VectorRef VectorRef::holding(Vector values)
{
    return values.empty() ? VectorRef() : VectorRef([held = std::move(values)] { return held; });
}

VectorRef VectorRef::opaque()
{
    return VectorRef([] { return Vector(); });
}

} // namespace bindery
