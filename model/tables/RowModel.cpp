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

const Row& RowModel::rowAt(Place place) const
{
    return place.child ? m_rows[place.top].children[*place.child] : m_rows[place.top].row;
}

} // namespace bindery
