#pragma once

#include <QCollator>

#include <functional>
#include <vector>

namespace bindery {

/// It orders texts as people do, with "9" before "10".
QCollator naturalCollator();
/// The numbers from 0 to `count`, in that order of their texts. Equal ones keep theirs.
std::vector<std::uint32_t> naturalOrder(std::size_t count, const std::function<QString(std::size_t)>& textOf);

} // namespace bindery
