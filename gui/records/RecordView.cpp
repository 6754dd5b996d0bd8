#include "gui/records/RecordView.h"

#include "gui/common/Theme.h"
#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace bindery::gui {
namespace {

class RecordDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->icon = toneIcon(static_cast<Tone>(index.data(toneRole).toInt()));
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, !option->icon.isNull());
        const bool isHeading = index.data(headingRole).toBool();
        // Of a path, both ends matter.
        option->textElideMode = index.column() > 0 || isHeading ? Qt::ElideMiddle : Qt::ElideRight;
        if (!isHeading)
            return;
        option->font.setBold(true);
        option->fontMetrics = QFontMetrics(option->font);
        option->backgroundBrush = option->palette.window();
    }
};

/// A header asks of each selected row whether its column is wholly selected, which takes long with many.
class PlainHeader final : public QHeaderView
{
public:
    explicit PlainHeader(QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent)
        , m_none(new QItemSelectionModel(nullptr, this))
    {
    }

    void setSelectionModel(QItemSelectionModel* /*shared*/) override
    {
        m_none->setModel(model());
        QHeaderView::setSelectionModel(m_none);
    }

private:
    QItemSelectionModel* m_none;
};

} // namespace

RecordView::RecordView(Lens& lens)
    : m_lens(lens)
    , m_model(new RecordModel(this))
{
    setObjectName("records");
    setAccessibleName(Tr::tr("Records"));
    auto* header = new PlainHeader(this);
    setHorizontalHeader(header);
    setModel(m_model);
    setItemDelegate(new RecordDelegate(this));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(em(this, 1.55));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setResizeContentsPrecision(0);
    header->setStretchLastSection(true);
    header->setSectionsClickable(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    // A click on a heading sorts, and must not select the column.
    disconnect(header, SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(header, SIGNAL(sectionEntered(int)), this, nullptr);

    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header](int column, Qt::SortOrder order) {
        header->setSortIndicatorShown(column >= 0);
        if (!m_isShowing)
            m_lens.setOrder({m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(),
                             order == Qt::DescendingOrder, m_lens.order().isGrouped});
    });
    connect(header, &QHeaderView::sectionResized, this, [this](int column, int /*old*/, int width) {
        if (!m_isShowing && column + 1 < m_model->columnCount())
            m_widths[m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()] = width;
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordView::tellSelection);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RecordView::tellSelection);
    connect(&lens, &Lens::setChanged, this, [this](bool isSameRecords) {
        if (!isSameRecords)
            showOutline();
    });
    connect(&lens, &Lens::outlineChanged, this, &RecordView::showOutline);
    connect(&lens, &Lens::selectionChanged, this, [this](const QObject* origin) {
        if (origin != this)
            showSelection();
    });
}

void RecordView::showOutline()
{
    {
        const QScopedValueRollback showing(m_isShowing, true);
        const auto& outline = m_lens.outline();
        const int across = horizontalScrollBar()->value();
        m_model->setOutline(outline);
        if (!outline)
            return;
        const auto& order = m_lens.order();
        const auto sorted = std::ranges::find(outline->columns, order.heading, &RecordOutline::Column::heading);
        horizontalHeader()->setSortIndicator(
            sorted != outline->columns.end() ? static_cast<int>(sorted - outline->columns.begin()) : -1,
            order.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
        fitColumns();
        horizontalScrollBar()->setValue(across);
    }
    showSelection();
}

void RecordView::fitColumns()
{
    constexpr int sampledLines = 12;
    const auto& outline = *m_model->outline();
    for (int column = 0; const auto& each : outline.columns) {
        int widest = fontMetrics().horizontalAdvance(each.heading) + em(this, 1);
        const auto measure = [&](const QString& text) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(text.left(40)));
        };
        for (int sample = 0; column > 0 && sample < sampledLines && m_model->rowCount() > 0; ++sample)
            measure(m_model->index(static_cast<int>(qint64{m_model->rowCount()} * sample / sampledLines), column)
                        .data()
                        .toString());
        const int least = each.kind == RecordOutline::Column::Kind::Findings ? em(this, 6) : 0;
        const int fitted = column == 0 ? em(this, 20) : std::clamp(widest + em(this, 1), least, em(this, 13));
        setColumnWidth(column++, m_widths.value(each.heading, fitted));
    }
}

void RecordView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    if (m_isOutdated)
        showSelection();
}

void RecordView::showSelection()
{
    // Qt's selection slows down with each run of rows, so many scattered ones are gathered at the top.
    constexpr qsizetype mostRuns = 200;
    m_isOutdated = !isVisible();
    const auto* outline = m_model->outline();
    if (m_isOutdated || outline == nullptr || outline != m_lens.outline().get())
        return;
    const auto& selected = m_lens.selection();
    const auto isSelected = [&](int line) {
        const auto [row, members] = outline->lines[static_cast<std::size_t>(line)];
        return members == 0 && selected[row];
    };
    QItemSelection runs;
    for (int line = 0, count = m_model->rowCount(); line < count && runs.size() <= mostRuns; ++line) {
        const int first = line;
        while (line < count && isSelected(line))
            ++line;
        if (line > first)
            runs.select(m_model->index(first, 0), m_model->index(line - 1, m_model->columnCount() - 1));
    }
    if (runs.size() > mostRuns) {
        auto order = m_lens.order();
        order.gathered = selected;
        m_isOutdated = true;
        return m_lens.setOrder(std::move(order));
    }
    const QScopedValueRollback showing(m_isShowing, true);
    const auto current = m_lens.current();
    const auto first = runs.isEmpty() ? QModelIndex() : QModelIndex(runs.first().topLeft());
    const auto index = current ? m_model->index(outline->lineOfRow[*current], 0) : first;
    const int across = horizontalScrollBar()->value();
    selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    scrollTo(index);
    horizontalScrollBar()->setValue(across);
}

void RecordView::tellSelection()
{
    const auto* outline = m_model->outline();
    if (m_isShowing || m_isOutdated || outline == nullptr || outline->set.rows.size() != m_lens.set().rows.size())
        return;
    std::vector<bool> selected(outline->set.rows.size());
    for (const auto& run : selectionModel()->selection()) {
        auto last = static_cast<std::size_t>(run.bottom());
        for (auto line = static_cast<std::size_t>(run.top()); line <= last; ++line) {
            const auto [row, members] = outline->lines[line];
            // A range that merely ends in a heading does not take its records.
            if (members > 0 && run.height() == 1)
                last += members;
            else if (members == 0)
                selected[row] = true;
        }
    }
    std::optional<std::uint32_t> current;
    if (const auto line = static_cast<std::size_t>(currentIndex().row()); currentIndex().isValid())
        current = outline->lines[outline->lines[line].members > 0 ? line + 1 : line].row;
    m_lens.select(std::move(selected), current, this);
}

/// Without an event Qt goes by the keys that are down, so a shortcut with Ctrl would add to the selection.
QItemSelectionModel::SelectionFlags RecordView::selectionCommand(const QModelIndex& index, const QEvent* event) const
{
    return event == nullptr ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                            : QTableView::selectionCommand(index, event);
}

void RecordView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    const auto* outline = m_model->outline();
    if (outline == nullptr || !outline->lines.empty())
        return;
    const auto nothing = outline->set.catalogue->inspection().isPartial() ? Tr::tr("Nothing has been read yet.")
                                                                          : Tr::tr("This collection holds no record.");
    QPainter painter(viewport());
    painter.setPen(mutedText(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     outline->set.rows.empty() ? nothing : Tr::tr("Nothing matches the filter."));
}

void RecordView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        return copySelection();
    QTableView::keyPressEvent(event);
}

void RecordView::copySelection() const
{
    const auto& outline = m_lens.outline();
    if (!outline || m_lens.selectedCount() == 0)
        return;
    QStringList lines;
    for (const auto [row, members] : outline->lines) {
        if (members > 0 || !m_lens.selection()[row])
            continue;
        QStringList cells;
        for (const auto& column : outline->columns)
            cells << outline->textAt(row, column);
        lines << cells.join('\t');
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace bindery::gui
