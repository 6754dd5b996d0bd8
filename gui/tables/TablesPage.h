#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "model/tables/PagedTableModel.h"
#include "model/tables/RowModel.h"

class QTableView;

namespace bindery::gui {

class Banner;

/// The tables of a store's database, read-only. It reads only while it is in sight, and only the rows that are.
class TablesPage final : public QWidget
{
public:
    TablesPage();
    ~TablesPage() override;

    /// Null for a store without a database.
    void display(std::shared_ptr<const sqlite::ForeignDatabase> database, bool isAnotherStore);

private:
    void showEvent(QShowEvent* event) override;
    void listTables();
    void openTable();
    void stopReading();
    void readWantedPage();
    void fitColumns();
    void complain(const Error& error);

    std::shared_ptr<const sqlite::ForeignDatabase> m_database;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::vector<sqlite::Table> m_tables;
    sqlite::Table m_table;
    sqlite::Extent m_extent;
    bool m_isOutdated = false;
    LatestJob m_listing;
    LatestJob m_measuring;
    LatestJob m_reading;

    RowModel* m_names;
    RowView* m_list;
    QLineEdit* m_filter;
    ElidedLabel* m_title;
    ElidedLabel* m_size;
    QLineEdit* m_rowFilter;
    Banner* m_problem;
    PagedTableModel* m_rows;
    QTableView* m_view;
};

} // namespace bindery::gui
