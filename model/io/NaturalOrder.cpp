#include "model/io/NaturalOrder.h"

#include <algorithm>
#include <numeric>

namespace bindery {

QCollator naturalCollator()
{
    // In the C locale a collator would compare bytes.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    return collator;
}

std::vector<std::uint32_t> naturalOrder(std::size_t count, const std::function<QString(std::size_t)>& textOf)
{
    const auto collator = naturalCollator();
    std::vector<QCollatorSortKey> keys;
    keys.reserve(count);
    for (std::size_t at = 0; at < count; ++at)
        keys.push_back(collator.sortKey(textOf(at)));
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](auto one, auto other) { return keys[one].compare(keys[other]) < 0; });
    return order;
}

} // namespace bindery
