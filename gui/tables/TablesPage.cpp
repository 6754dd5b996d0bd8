#include "gui/tables/TablesPage.h"

#include "gui/common/Banner.h"
#include "gui/common/Focus.h"
#include "model/Tr.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>

namespace bindery::gui {
namespace {

/// Keeps NULL apart from the text "NULL".
class CellDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!index.data(PagedTableModel::remarkRole).toBool())
            return;
        option->font.setItalic(true);
        option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
    }
};

} // namespace

TablesPage::TablesPage()
    : m_names(new RowModel({Tr::tr("Table")}, this))
    , m_list(new RowView(m_names, Tr::tr("Tables"), "tableNames"))
    , m_filter(m_list->makeFilter("tableFilter"))
    , m_title(new ElidedLabel(TextStyle::Heading))
    , m_size(new ElidedLabel(TextStyle::Muted))
    , m_rowFilter(new QLineEdit)
    , m_problem(new Banner("tableProblem", false))
    , m_rows(new PagedTableModel([this] { QTimer::singleShot(0, this, &TablesPage::readWantedPage); }, this))
    , m_view(new QTableView)
{
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_size->setObjectName("tableSize");
    m_rowFilter->setObjectName("rowFilter");
    m_rowFilter->setAccessibleName(Tr::tr("Filter the rows"));
    m_rowFilter->setPlaceholderText(m_rowFilter->accessibleName());
    m_rowFilter->setClearButtonEnabled(true);
    connect(m_rowFilter, &QLineEdit::textChanged, this, &TablesPage::openTable);
    m_view->setObjectName("tableRows");
    m_view->setAccessibleName(Tr::tr("Rows"));
    m_view->setModel(m_rows);
    m_view->setItemDelegate(new CellDelegate(m_view));
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setCornerButtonEnabled(false);
    // Selecting a whole column would read the whole table.
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->horizontalHeader()->setResizeContentsPrecision(50);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setDefaultSectionSize(em(this, 1.5));

    auto* right = new QWidget;
    auto* layout = makePageLayout(right);
    setMirroredMargins(layout, em(this, 0.4), 0, 0, 0);
    layout->setSpacing(em(this, 0.2));
    for (auto* widget : std::initializer_list<QWidget*>{m_title, m_size, m_rowFilter, m_problem})
        layout->addWidget(widget);
    layout->addWidget(m_view, 1);
    auto* splitter = new QSplitter;
    splitter->setObjectName("tablesSplitter");
    splitter->setChildrenCollapsible(false);
    auto* left = new QWidget;
    auto* names = makePageLayout(left);
    names->setContentsMargins(0, 0, 0, 0);
    names->addWidget(m_filter);
    names->addWidget(m_list);
    setFirstStop(*this, m_list);
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({2300, 7700});
    makePageLayout(this)->addWidget(splitter);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TablesPage::openTable);
}

TablesPage::~TablesPage()
{
    m_progress->cancel();
}

void TablesPage::display(std::shared_ptr<const sqlite::ForeignDatabase> database, bool isAnotherStore)
{
    stopReading();
    m_listing.abandon();
    m_names->setRows({});
    m_database = std::move(database);
    if (isAnotherStore) {
        m_table = {};
        m_filter->clear();
        m_rowFilter->clear();
    }
    m_isOutdated = m_database != nullptr;
    if (isVisible())
        listTables();
}

void TablesPage::showEvent(QShowEvent* /*event*/)
{
    listTables();
}

void TablesPage::listTables()
{
    if (!std::exchange(m_isOutdated, false))
        return;
    m_listing.start([database = m_database, progress = m_progress] { return sqlite::listTables(*database, *progress); },
                    [this](Result<std::vector<sqlite::Table>> tables) {
                        if (!tables)
                            return complain(tables.error());
                        m_tables = std::move(*tables);
                        std::vector<RowGroup> rows;
                        rows.reserve(m_tables.size());
                        for (const auto& table : m_tables)
                            rows.push_back({{{excerpt(table.name)}, Tone::Plain, table.name}});
                        m_names->setRows(std::move(rows));
                        const auto kept = m_names->find(m_table.name);
                        m_list->setCurrentIndex(kept.isValid() ? kept : m_names->index(0, 0));
                    });
}

void TablesPage::stopReading()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_measuring.abandon();
    m_reading.abandon();
    m_extent = {};
    m_rows->setColumns({});
    m_problem->hide();
}

void TablesPage::openTable()
{
    if (!m_list->currentIndex().isValid())
        return;
    stopReading();
    m_table = m_tables.at(m_names->topOf(m_list->currentIndex()));
    m_table.filter = m_rowFilter->text().trimmed().toStdString();
    m_title->setFullText(excerpt(m_table.name));
    m_size->setFullText(Tr::tr("Counting the rows…"));
    m_rows->setColumns(m_table.columns);
    readWantedPage();
    m_measuring.start([database = m_database, table = m_table,
                       progress = m_progress] { return sqlite::measureTable(*database, table, *progress); },
                      [this](Result<sqlite::Extent> extent) {
                          if (!extent)
                              return complain(extent.error());
                          m_extent = std::move(*extent);
                          m_rows->setRowCount(m_extent.rows);
                          m_size->setFullText(
                              m_table.filter.empty()
                                  ? Tr::tr("%Ln row(s), read-only", nullptr, plural(m_extent.rows))
                                  : Tr::tr("%Ln row(s) match, read-only", nullptr, plural(m_extent.rows)));
                      });
}

void TablesPage::readWantedPage()
{
    const auto number = m_reading.isRunning() ? std::nullopt : m_rows->takeWanted();
    if (!number)
        return;
    const auto start = *number < m_extent.starts.size() ? std::optional(m_extent.starts[*number]) : std::nullopt;
    m_reading.start([database = m_database, table = m_table, number, start,
                     progress = m_progress] { return sqlite::readPage(*database, table, *number, start, *progress); },
                    [this, number](Result<sqlite::Page> page) {
                        if (!page)
                            complain(page.error());
                        // An empty page in the place of one that failed keeps it from being asked for again and again.
                        m_rows->addPage(*number, std::move(page).value_or(sqlite::Page()));
                        if (m_rows->pageCount() == 1)
                            fitColumns();
                        readWantedPage();
                    });
}

void TablesPage::fitColumns()
{
    m_view->resizeColumnsToContents();
    for (int column = 0; column < m_rows->columnCount(); ++column)
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column), em(this, 16)));
}

void TablesPage::complain(const Error& error)
{
    m_problem->announce(Tone::Warning, Tr::tr("The database cannot be read. %1.").arg(error.cause));
}

} // namespace bindery::gui
