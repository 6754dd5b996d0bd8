#include "model/vectors/Vectors.h"

#include "model/Tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bindery {

double lengthOf(const std::vector<double>& vector)
{
    return std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
}

double cosine(const std::vector<double>& one, const std::vector<double>& other)
{
    if (one.size() != other.size())
        return 0;
    const auto score =
        std::inner_product(one.begin(), one.end(), other.begin(), 0.0) / (lengthOf(one) * lengthOf(other));
    return std::isfinite(score) ? score : 0;
}

QString vectorSummary(const std::vector<double>& vector)
{
    const auto [least, most] = std::ranges::minmax(vector);
    return Tr::tr("%n dimension(s), length %1, values from %2 to %3", nullptr, plural(vector.size()))
        .arg(lengthOf(vector), 0, 'g', 3)
        .arg(least, 0, 'g', 3)
        .arg(most, 0, 'g', 3);
}

} // namespace bindery
