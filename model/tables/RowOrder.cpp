#include "model/tables/RowOrder.h"

#include "model/io/NaturalOrder.h"

#include <algorithm>

namespace bindery {

RowOrder::RowOrder(std::size_t count, const std::function<bool(std::size_t)>& isKept)
    : m_rows(count, -1)
{
    for (std::size_t element = 0; element < count; ++element) {
        if (isKept(element))
            m_elements.push_back(element);
    }
    numberRows();
}

void RowOrder::sort(const std::function<SortKey(std::size_t)>& keyOf, Qt::SortOrder order)
{
    const auto collator = naturalCollator();
    struct Keyed {
        QCollatorSortKey text;
        std::int64_t number;
        std::size_t element;
    };
    std::vector<Keyed> keyed;
    keyed.reserve(m_elements.size());
    for (const auto element : m_elements) {
        const auto key = keyOf(element);
        keyed.push_back({collator.sortKey(key.text), key.number, element});
    }
    std::ranges::stable_sort(keyed, [order](const Keyed& a, const Keyed& b) {
        const auto& [first, second] = order == Qt::AscendingOrder ? std::tie(a, b) : std::tie(b, a);
        const int comparison = first.text.compare(second.text);
        return comparison != 0 ? comparison < 0 : first.number < second.number;
    });
    std::ranges::transform(keyed, m_elements.begin(), &Keyed::element);
    numberRows();
}

void RowOrder::numberRows()
{
    int row = 0;
    for (const auto element : m_elements)
        m_rows[element] = row++;
}

} // namespace bindery
