#pragma once

#include "model/tables/RecordOutline.h"

namespace bindery {

/// As a bool, whether a line is a heading.
inline constexpr int headingRole = Qt::UserRole + 3;

/// The lines of an outline as a flat table, which costs a view nothing however long it is.
class RecordModel final : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setOutline(std::shared_ptr<const RecordOutline> outline);
    /// Null while there is none.
    const RecordOutline* outline() const { return m_outline.get(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const RecordOutline> m_outline;
};

} // namespace bindery
