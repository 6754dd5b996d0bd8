#include "model/tables/RowModel.h"

namespace bindery {

RowModel::RowModel(QStringList headers, QObject* parent)
    : TwoLevelModel(parent)
    , m_headers(std::move(headers))
{
}

void RowModel::setRows(std::vector<RowGroup> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void RowModel::setRow(std::size_t top, Row row)
{
    m_rows.at(top).row = std::move(row);
    const auto first = indexOf({top});
    Q_EMIT dataChanged(first, first.siblingAtColumn(columnCount() - 1));
}

const Row& RowModel::rowAt(Place place) const
{
    return place.child ? m_rows[place.top].children[*place.child] : m_rows[place.top].row;
}

} // namespace bindery
