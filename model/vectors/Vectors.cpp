#include "model/vectors/Vectors.h"

#include "model/Tr.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bindery {
namespace {

double productOf(std::span<const float> one, std::span<const float> other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                              [](double left, double right) { return left * right; });
}

} // namespace

double distanceBetween(std::span<const float> one, std::span<const float> other, Metric metric)
{
    if (one.size() != other.size())
        return NAN;
    if (metric == Metric::L2)
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                  [](double left, double right) { return (left - right) * (left - right); });
    const auto product = productOf(one, other);
    return 1 - (metric == Metric::Cosine ? product / (lengthOf(one) * lengthOf(other)) : product);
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
