#pragma once

#include <vector>

namespace bindery {

double lengthOf(const std::vector<double>& vector);
/// 0 for vectors of different sizes, or without a length.
double cosine(const std::vector<double>& one, const std::vector<double>& other);

} // namespace bindery
