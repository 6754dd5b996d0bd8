#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

namespace bindery {

/// What a cell is sorted by: its text as people order it, and then its number.
struct SortKey {
    QString text;
    std::int64_t number = 0;
};

/// Some of a list's elements, in an order of their own.
class RowOrder
{
public:
    RowOrder(std::size_t count, const std::function<bool(std::size_t)>& isKept);

    /// Equal elements stay in the list's order.
    void sort(const std::function<SortKey(std::size_t)>& keyOf, Qt::SortOrder order);

    std::size_t size() const { return m_elements.size(); }
    std::size_t elementAt(int row) const { return m_elements.at(static_cast<std::size_t>(row)); }
    /// -1 for an element that was left out.
    int rowOf(std::size_t element) const { return m_rows.at(element); }

private:
    void numberRows();

    std::vector<std::size_t> m_elements;
    std::vector<int> m_rows;
};

} // namespace bindery
