#include "gui/common/RowView.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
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
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(model);
    setItemDelegate(new ToneDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(em(this, 1));
}

void RowView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void RowView::setColumns(int stretched, const QList<double>& widths)
{
    header()->setStretchLastSection(false);
    for (int column = 0; column < widths.size(); ++column)
        header()->resizeSection(column, em(this, widths[column]));
    header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
}

void RowView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(mutedText(palette()));
    const int margin = em(this, 1);
    painter.drawText(viewport()->rect().adjusted(margin, margin, -margin, -margin), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy) || !currentIndex().isValid())
        return QTreeView::keyPressEvent(event);
    QStringList cells;
    for (int column = 0; column < model()->columnCount(); ++column)
        cells << currentIndex().siblingAtColumn(column).data().toString();
    QApplication::clipboard()->setText(cells.join('\t'));
}

} // namespace bindery::gui
