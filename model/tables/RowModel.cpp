#include "model/tables/RowModel.h"

namespace bindery {

RowModel::RowModel(QStringList headers, QObject* parent)
    : TwoLevelModel(parent)
    , m_headers(std::move(headers))
{
}

void RowModel::setRows(std::vector<RowGroup> rows)
{
    replaceRows([&] { m_rows = std::move(rows); });
}

void RowModel::setRow(std::size_t top, Row row)
{
    m_rows.at(top).row = std::move(row);
    if (const auto first = indexOf({top}); first.isValid())
        Q_EMIT dataChanged(first, first.siblingAtColumn(columnCount() - 1));
}

QModelIndex RowModel::find(std::string_view wanted) const
{
    const auto found = std::ranges::find_if(m_rows, [&](const RowGroup& group) { return group.row.key == wanted; });
    return found == m_rows.end() ? QModelIndex() : indexOf({static_cast<std::size_t>(found - m_rows.begin())});
}

SortKey RowModel::sortKey(Place place, int column) const
{
    const auto& numbers = rowAt(place).numbers;
    const auto number = numbers.find(column);
    return number == numbers.end() ? SortKey{text(place, column)} : SortKey{{}, number->second};
}

const Row& RowModel::rowAt(Place place) const
{
    return place.child ? m_rows[place.top].children[*place.child] : m_rows[place.top].row;
}

} // namespace bindery
