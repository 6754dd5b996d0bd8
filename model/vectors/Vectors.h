#pragma once

#include <QString>

#include <vector>

namespace bindery {

double lengthOf(const std::vector<double>& vector);
/// 0 for vectors of different sizes, or without a length.
double cosine(const std::vector<double>& one, const std::vector<double>& other);
/// Its size, length and range in a few words. It must not be empty.
QString vectorSummary(const std::vector<double>& vector);

} // namespace bindery
