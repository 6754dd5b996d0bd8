#include "model/tables/PagedTableModel.h"

#include "model/io/Text.h"

#include <algorithm>

namespace bindery {

using sqlite::rowsPerPage;

PagedTableModel::PagedTableModel(std::function<void()> onWanted, QObject* parent)
    : QAbstractTableModel(parent)
    , m_onWanted(std::move(onWanted))
{
}

void PagedTableModel::setColumns(const sqlite::Schema::Columns& columns)
{
    beginResetModel();
    m_columns.clear();
    for (const auto& column : columns)
        m_columns << excerpt(column);
    m_rows = 0;
    m_pages.clear();
    m_wanted.assign(columns.empty() ? 0 : 1, 0);
    endResetModel();
}

void PagedTableModel::setRowCount(std::size_t rows)
{
    // A view counts its height in pixels, in an int.
    constexpr std::size_t mostRows = 50'000'000;
    const auto count = static_cast<int>(std::min(rows, mostRows));
    if (count <= m_rows)
        return;
    beginInsertRows({}, m_rows, count - 1);
    m_rows = count;
    endInsertRows();
}

void PagedTableModel::addPage(std::size_t number, sqlite::Page page)
{
    const auto first = number * rowsPerPage;
    const auto end = first + page.size();
    if (m_pages.size() == mostPages)
        m_pages.pop_front();
    m_pages.emplace_back(number, std::move(page));
    setRowCount(end);
    if (std::cmp_less(first, m_rows))
        Q_EMIT dataChanged(index(static_cast<int>(first), 0),
                           index(std::min(static_cast<int>(first + rowsPerPage), m_rows) - 1, columnCount() - 1));
}

std::optional<std::size_t> PagedTableModel::takeWanted()
{
    std::erase_if(m_wanted, [this](std::size_t number) { return find(number) != nullptr; });
    if (m_wanted.empty())
        return std::nullopt;
    const auto number = m_wanted.back();
    m_wanted.pop_back();
    return number;
}

const sqlite::Page* PagedTableModel::find(std::size_t number) const
{
    const auto found = std::ranges::find_if(m_pages, [&](const auto& page) { return page.first == number; });
    return found == m_pages.end() ? nullptr : &found->second;
}

int PagedTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int PagedTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant PagedTableModel::data(const QModelIndex& index, int role) const
{
    // What was scrolled past is no longer worth reading.
    constexpr std::size_t mostWanted = 3;
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::TextAlignmentRole && role != remarkRole))
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const auto* page = find(row / rowsPerPage);
    if (page == nullptr && std::ranges::count(m_wanted, row / rowsPerPage) == 0) {
        if (m_wanted.size() == mostWanted)
            m_wanted.pop_front();
        m_wanted.push_back(row / rowsPerPage);
        m_onWanted();
    }
    sqlite::Cell cell{page == nullptr ? "…" : "", sqlite::Cell::Kind::Remark};
    if (page != nullptr && row % rowsPerPage < page->size())
        cell = (*page)[row % rowsPerPage].at(static_cast<std::size_t>(index.column()));
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (cell.kind == sqlite::Cell::Kind::Number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    return role == remarkRole ? QVariant(cell.kind == sqlite::Cell::Kind::Remark) : cell.text;
}

QVariant PagedTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return m_columns.value(section);
    return QAbstractTableModel::headerData(section, orientation, role);
}

} // namespace bindery
