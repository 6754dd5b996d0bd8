#pragma once

#include "model/codecs/sqlite/Browsing.h"

#include <QAbstractTableModel>

#include <deque>

namespace bindery {

/// A database table of any size. data() never waits: for a page that it lacks it shows a placeholder and asks for the
/// page, and it keeps only the pages that came last.
class PagedTableModel final : public QAbstractTableModel
{
public:
    static constexpr std::size_t mostPages = 32;
    /// True for a cell that describes its value and does not spell it.
    static constexpr int remarkRole = Qt::UserRole;

    /// `onWanted` is called from within data(), whenever takeWanted() has something new.
    PagedTableModel(std::function<void()> onWanted, QObject* parent);

    /// Starts with no rows, and wants the first page.
    void setColumns(const sqlite::Schema::Columns& columns);
    void setRowCount(std::size_t rows);
    void addPage(std::size_t number, sqlite::Page page);
    /// The missing page that was asked for last.
    std::optional<std::size_t> takeWanted();
    std::size_t pageCount() const { return m_pages.size(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const sqlite::Page* find(std::size_t number) const;

    std::function<void()> m_onWanted;
    QStringList m_columns;
    int m_rows = 0;
    /// Both have the latest at the back.
    std::deque<std::pair<std::size_t, sqlite::Page>> m_pages;
    mutable std::deque<std::size_t> m_wanted;
};

} // namespace bindery
