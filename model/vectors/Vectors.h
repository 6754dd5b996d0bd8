#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace bindery {

using Vector = std::vector<float>;

enum class Metric : std::uint8_t {
    L2, ///< The squared Euclidean distance.
    Cosine,
    InnerProduct,
};

/// Less is nearer, as hnswlib has it. NaN for vectors of different sizes, and under Cosine for one without a length.
double distanceBetween(std::span<const float> one, std::span<const float> other, Metric metric);
double lengthOf(std::span<const float> vector);
/// 0 where there is no distance.
double cosine(std::span<const float> one, std::span<const float> other);
/// Its size, length and range in a few words. It must not be empty.
QString vectorSummary(std::span<const float> vector);

/// From and to little-endian float32.
Vector vectorOf(std::string_view bytes);
std::string bytesOf(const Vector& vector);

/// A vector that is decoded only when someone asks for it. A default one stands for no vector.
class VectorRef
{
public:
    VectorRef() = default;
    explicit VectorRef(std::function<Vector()> decode);
    /// It keeps the values. An empty vector is none.
    static VectorRef holding(Vector values);
    /// There is a vector, and its values are not at hand.
    static VectorRef opaque();

    bool exists() const { return m_decode != nullptr; }
    /// Empty if there is none, or its values cannot be had.
    Vector decode() const { return m_decode ? m_decode() : Vector(); }

private:
    std::function<Vector()> m_decode;
};

} // namespace bindery
