#include "model/tables/RecordModel.h"

#include "model/Tr.h"

namespace bindery {

void RecordModel::setOutline(std::shared_ptr<const RecordOutline> outline)
{
    beginResetModel();
    m_outline = std::move(outline);
    endResetModel();
}

int RecordModel::rowCount(const QModelIndex& parent) const
{
    return m_outline && !parent.isValid() ? static_cast<int>(m_outline->lines.size()) : 0;
}

int RecordModel::columnCount(const QModelIndex& parent) const
{
    return m_outline && !parent.isValid() ? static_cast<int>(m_outline->columns.size()) : 0;
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    using Kind = RecordOutline::Column::Kind;
    if (!index.isValid())
        return {};
    const auto [row, members] = m_outline->lines[static_cast<std::size_t>(index.row())];
    const auto& column = m_outline->columns[static_cast<std::size_t>(index.column())];
    if (role == headingRole)
        return members > 0;
    if (members > 0)
        return role == Qt::DisplayRole && index.column() == 0
                   ? Tr::tr("%1 (%2)").arg(m_outline->headings[row], QLocale().toString(members))
                   : QVariant();
    if (role == Qt::DisplayRole)
        return m_outline->textAt(row, column);
    // A tooltip guesses whether it was given markup, so make it markup in which the store's text is text.
    if (const auto tip = role == Qt::ToolTipRole ? m_outline->textAt(row, column) : QString(); !tip.isEmpty())
        return QString("<p>" + tip.toHtmlEscaped() + "</p>");
    const bool isNumber = column.kind == Kind::TextLength || column.kind == Kind::VectorLength
                          || (column.field != nullptr && column.field->isNumeric);
    if (role == Qt::TextAlignmentRole && isNumber)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == toneRole && index.column() == 0)
        return static_cast<int>(m_outline->toneAt(row));
    return role == keyRole ? QVariant(QByteArray::fromStdString(m_outline->set.rows[row].key)) : QVariant();
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool exists = orientation == Qt::Horizontal && section >= 0 && section < columnCount();
    return exists && role == Qt::DisplayRole ? m_outline->columns[static_cast<std::size_t>(section)].heading
                                             : QVariant();
}

} // namespace bindery
