#include "gui/common/RowView.h"

#include "model/Tr.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QJsonDocument>
#include <QJsonObject>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace bindery::gui {
namespace {

class ToneDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() * 3 / 2};
    }

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->icon = toneIcon(static_cast<Tone>(index.data(toneRole).toInt()));
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, !option->icon.isNull());
        option->font.setBold(index.model()->hasChildren(index));
        option->fontMetrics = QFontMetrics(option->font);
        // Of a path, both ends matter.
        if (index.column() > 0)
            option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

RowView::RowView(QAbstractItemModel* model, const QString& accessibleName, const char* objectName)
    : m_model(model)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(model);
    setItemDelegate(new ToneDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setIndentation(em(this, 1));
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(100);
    header()->setSortIndicator(-1, Qt::AscendingOrder);

    m_fitSoon.setSingleShot(true);
    const auto fitSoon = [this] { m_fitSoon.start(0); };
    connect(&m_fitSoon, &QTimer::timeout, this, &RowView::fitColumns);
    connect(model, &QAbstractItemModel::modelReset, this, fitSoon);
    connect(model, &QAbstractItemModel::layoutChanged, this, fitSoon);
    connect(model, &QAbstractItemModel::dataChanged, this, fitSoon);
    connect(this, &QTreeView::expanded, this, fitSoon);
    connect(header(), &QHeaderView::sectionResized, this, [this](int column, int old, int width) {
        // Hiding a column and showing it again are no choice of width.
        if (!m_isFitting && old > 0 && width > 0 && m_stretched.value_or(column) != column)
            m_chosenWidths[column] = static_cast<double>(width) / em(this, 1);
    });
}

void RowView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void RowView::setColumns(int stretched, double widest)
{
    const QScopedValueRollback fitting(m_isFitting, true);
    m_stretched = stretched;
    m_widest = widest;
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
}

void RowView::fitColumns()
{
    if (!m_stretched || !isVisible())
        return;
    const QScopedValueRollback fitting(m_isFitting, true);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (column == m_stretched)
            continue;
        const int heading = isHeaderHidden() ? 0 : header()->sectionSizeHint(column);
        const int fitted = std::max(heading, std::min(sizeHintForColumn(column) + em(this, 0.7), em(this, m_widest)));
        header()->resizeSection(column, m_chosenWidths.contains(column) ? em(this, m_chosenWidths[column]) : fitted);
    }
}

void RowView::allowSorting()
{
    // setSortingEnabled() would keep room for an arrow in every heading, which nine columns cannot spare.
    header()->setSectionsClickable(true);
    header()->setSortIndicatorClearable(true);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        header()->setSortIndicatorShown(column >= 0);
        m_model->sort(column, order);
    });
}

QLineEdit* RowView::makeFilter(const char* objectName)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(Tr::tr("Filter"));
    field->setPlaceholderText(Tr::tr("Filter"));
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& text) {
        dynamic_cast<TwoLevelModel&>(*m_model).setFilter(text);
        if (!currentIndex().isValid())
            step(true);
    });
    takeFocusFrom(*field);
    return field;
}

void RowView::takeFocusFrom(QLineEdit& field)
{
    connect(&field, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    new QShortcut(Qt::Key_Down, &field, this, [this] { setFocus(); }, Qt::WidgetShortcut);
}

void RowView::step(bool forward)
{
    const int direction = forward ? 1 : -1;
    auto index = currentIndex().siblingAtColumn(0);
    const auto top = index.parent().isValid() ? index.parent() : index;
    if (index != top)
        index = index.siblingAtRow(index.row() + direction);
    else
        index = forward && top.isValid() ? m_model->index(0, 0, top) : QModelIndex();
    if (!index.isValid()) {
        index = m_model->index(top.row() + direction, 0);
        if (index.isValid() && m_model->hasChildren(index))
            index = m_model->index(forward ? 0 : m_model->rowCount(index) - 1, 0, index);
    }
    if (index.isValid())
        setCurrentIndex(index);
}

QByteArray RowView::saveColumns() const
{
    QJsonObject state{{"sort", header()->sortIndicatorSection()},
                      {"descending", header()->sortIndicatorOrder() == Qt::DescendingOrder}};
    for (const auto& [column, width] : m_chosenWidths.asKeyValueRange())
        state[QString::number(column)] = width;
    return QJsonDocument(state).toJson(QJsonDocument::Compact);
}

void RowView::restoreColumns(const QByteArray& state)
{
    constexpr double widestChoice = 100;
    const auto saved = QJsonDocument::fromJson(state);
    m_chosenWidths.clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (const double width = saved[QString::number(column)].toDouble(); width > 0)
            m_chosenWidths[column] = std::min(width, widestChoice);
    }
    const int sorted = saved["sort"].toInt(-1);
    header()->setSortIndicator(sorted >= 0 && sorted < m_model->columnCount() ? sorted : -1,
                               saved["descending"].toBool() ? Qt::DescendingOrder : Qt::AscendingOrder);
    fitColumns();
}

/// Without an event Qt goes by the keys that are down, so a shortcut with Ctrl would add to the selection.
QItemSelectionModel::SelectionFlags RowView::selectionCommand(const QModelIndex& index, const QEvent* event) const
{
    return event == nullptr ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                            : QTreeView::selectionCommand(index, event);
}

void RowView::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    fitColumns();
}

void RowView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    const auto* filtered = dynamic_cast<const TwoLevelModel*>(m_model);
    QPainter painter(viewport());
    painter.setPen(mutedText(palette()));
    const int margin = em(this, 1);
    painter.drawText(viewport()->rect().adjusted(margin, margin, -margin, -margin), Qt::AlignCenter | Qt::TextWordWrap,
                     filtered != nullptr && filtered->isHidingRows() ? Tr::tr("Nothing matches the filter.")
                                                                     : m_emptyText);
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        return copySelection();
    QTreeView::keyPressEvent(event);
}

void RowView::copySelection() const
{
    // Ranges come in the order in which they were clicked. A parent's key sorts before its children's.
    std::map<QList<int>, QString> lines;
    const int columns = m_model->columnCount();
    for (const auto& range : selectionModel()->selection()) {
        const auto parent = range.parent();
        for (int row = range.top(); row <= range.bottom(); ++row) {
            QStringList cells;
            for (int column = 0; column < columns; ++column)
                cells << m_model->index(row, column, parent).data().toString();
            QList place{row};
            for (auto above = parent; above.isValid(); above = above.parent())
                place.prepend(above.row());
            lines[place] = cells.join('\t');
        }
    }
    QStringList ordered;
    for (const auto& [place, line] : lines)
        ordered << line;
    if (!ordered.isEmpty())
        QApplication::clipboard()->setText(ordered.join('\n'));
}

} // namespace bindery::gui
