#pragma once

#include "model/tables/TwoLevelModel.h"

#include <map>

namespace bindery {

struct Row {
    QStringList cells;
    Tone tone = Tone::Plain;
    std::string key;
    /// As pathRole.
    std::string path;
    /// By column, the value behind a cell that shows a size, a count or a time.
    std::map<int, std::int64_t> numbers;
};

struct RowGroup {
    Row row;
    std::vector<Row> children;
};

/// Ready-made rows, for tables that are small enough to be worded all at once.
class RowModel final : public TwoLevelModel
{
public:
    RowModel(QStringList headers, QObject* parent);

    void setRows(std::vector<RowGroup> rows);
    /// Keeps the selection and the scroll position, and leaves the row where it is.
    void setRow(std::size_t top, Row row);
    /// The top row with this key. Invalid if there is none, or the filter hides it.
    QModelIndex find(std::string_view wanted) const;

private:
    const Row& rowAt(Place place) const;
    QStringList headers() const override { return m_headers; }
    std::size_t topCount() const override { return m_rows.size(); }
    std::size_t childCount(std::size_t top) const override { return m_rows[top].children.size(); }
    QString text(Place place, int column) const override { return rowAt(place).cells.value(column); }
    Tone tone(Place place) const override { return rowAt(place).tone; }
    std::string key(Place place) const override { return rowAt(place).key; }
    std::string path(Place place) const override { return rowAt(place).path; }
    SortKey sortKey(Place place, int column) const override;

    QStringList m_headers;
    std::vector<RowGroup> m_rows;
};

} // namespace bindery
