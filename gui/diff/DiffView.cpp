#include "gui/diff/DiffView.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace bindery::gui {

DiffView::DiffView(const char* objectName)
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Differences"));
    setFont(fixedFont(*this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    setLayoutDirection(Qt::LeftToRight);
}

void DiffView::setPage(DiffPage page)
{
    m_page = sharedAndFreedInBackground(std::move(page));
    m_lines.clear();
    m_layout.unfolded.clear();
    layOutLines();
    recolour();
    if (!m_lines.empty() && !m_lines.front().startsChange && !m_page->rows.front().note)
        goToChange(true);
}

void DiffView::setUnified(bool isUnified)
{
    m_layout.isUnified = isUnified;
    layOutLines();
}

DiffPainter DiffView::painter() const
{
    return {*this, *m_page, overviewArea().x(), m_layout.isUnified};
}

QRect DiffView::overviewArea() const
{
    const int width = em(this, 0.9);
    return {viewport()->width() - width, 0, width, viewport()->height()};
}

std::size_t DiffView::firstLine() const
{
    return static_cast<std::size_t>(verticalScrollBar()->value());
}

void DiffView::layOutLines()
{
    const auto rowAt = [&](std::size_t line) { return line < m_lines.size() ? m_lines[line].row : 0; };
    const auto cursorRow = rowAt(m_cursor);
    const auto topRow = rowAt(firstLine());
    const auto look = painter();
    m_layout.columns = look.columns();
    m_layout.noteColumns = look.noteColumns();
    m_lines = layOut(*m_page, m_layout);
    const auto lineOf = [&](std::size_t row) {
        const auto line = std::ranges::find(m_lines, row, &DiffLine::row);
        return line == m_lines.end() ? 0 : static_cast<std::size_t>(line - m_lines.begin());
    };
    m_cursor = m_anchor = lineOf(cursorRow);
    const int page = std::max(viewport()->height() / look.lineHeight(), 1);
    const auto top = static_cast<int>(lineOf(topRow));
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, std::max(static_cast<int>(m_lines.size()) - page, 0));
    verticalScrollBar()->setValue(top);
    viewport()->update();
}

void DiffView::recolour()
{
    m_colours = {};
    m_highlighting.abandon();
    if (m_page->language.isEmpty())
        return;
    m_highlighting.start([page = m_page, dark = isDark(palette())] { return DiffColours::of(*page, dark); },
                         [this](DiffColours colours) {
                             m_colours = std::move(colours);
                             viewport()->update();
                         });
}

bool DiffView::goToChange(bool forward)
{
    const qsizetype step = forward ? 1 : -1;
    for (auto line = static_cast<qsizetype>(m_cursor) + step; line >= 0 && line < std::ssize(m_lines); line += step) {
        if (m_lines[static_cast<std::size_t>(line)].startsChange) {
            verticalScrollBar()->setValue(static_cast<int>(line) - verticalScrollBar()->pageStep() / 3);
            moveCursor(line, false);
            return true;
        }
    }
    return false;
}

void DiffView::moveCursor(qsizetype line, bool selects)
{
    if (m_lines.empty())
        return;
    m_cursor = static_cast<std::size_t>(std::clamp<qsizetype>(line, 0, std::ssize(m_lines) - 1));
    m_anchor = selects ? m_anchor : m_cursor;
    auto* bar = verticalScrollBar();
    const auto cursor = static_cast<int>(m_cursor);
    bar->setValue(std::clamp(bar->value(), cursor - bar->pageStep() + 1, cursor));
    viewport()->update();
}

void DiffView::unfold()
{
    if (m_lines.empty() || m_lines[m_cursor].folded == 0)
        return;
    m_layout.unfolded.insert(m_lines[m_cursor].row);
    layOutLines();
}

/// Side by side, it takes the side that was last pointed at, or the only one that a row has.
void DiffView::copy() const
{
    QStringList texts;
    const auto [first, last] = std::minmax(m_anchor, m_cursor);
    for (auto index = first; index <= last && index < m_lines.size(); ++index) {
        const auto& line = m_lines[index];
        const auto& row = m_page->rows[line.row];
        if (line.folded == 0 && (!line.isWrapped || index == first))
            texts << (line.before && (m_pointsAtBefore || !line.after) ? row.before : row.after).text;
    }
    QApplication::clipboard()->setText(texts.join('\n'));
}

void DiffView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter canvas(viewport());
    canvas.setLayoutDirection(layoutDirection());
    const auto look = painter();
    const auto [first, last] = std::minmax(m_anchor, m_cursor);
    auto line = firstLine();
    for (int top = 0; line < m_lines.size() && top < viewport()->height(); ++line, top += look.lineHeight()) {
        look.paintLine(canvas, m_lines[line], top, m_colours);
        if (line < first || line > last)
            continue;
        auto accent = palette().color(QPalette::Link);
        canvas.fillRect(0, top, 3, look.lineHeight(), accent);
        accent.setAlphaF(0.16F);
        if (hasFocus())
            canvas.fillRect(0, top, overviewArea().x(), look.lineHeight(), accent);
    }
    if (!m_lines.empty())
        look.paintOverview(canvas, overviewArea(), m_lines, firstLine(), line);
}

void DiffView::resizeEvent(QResizeEvent* event)
{
    QAbstractScrollArea::resizeEvent(event);
    layOutLines();
}

void DiffView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        recolour();
}

void DiffView::keyPressEvent(QKeyEvent* event)
{
    const qsizetype page = verticalScrollBar()->pageStep();
    const std::map<int, qsizetype> moves{{Qt::Key_Up, -1},
                                         {Qt::Key_Down, 1},
                                         {Qt::Key_PageUp, -page},
                                         {Qt::Key_PageDown, page},
                                         {Qt::Key_Home, -std::ssize(m_lines)},
                                         {Qt::Key_End, std::ssize(m_lines)}};
    const int key = event->key();
    if (const auto move = moves.find(key); move != moves.end()) {
        moveCursor(static_cast<qsizetype>(m_cursor) + move->second, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::SelectAll)) {
        m_anchor = 0;
        moveCursor(std::ssize(m_lines), true);
    } else if (key == Qt::Key_N || key == Qt::Key_P) {
        goToChange(key == Qt::Key_N);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        unfold();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void DiffView::pointAt(const QPoint& point, bool selects)
{
    if (!m_dragsOverview)
        return moveCursor(static_cast<qsizetype>(firstLine()) + qFloor(point.y() / static_cast<double>(lineHeight())),
                          selects);
    const auto line =
        std::max<qsizetype>(point.y() * std::ssize(m_lines) / viewport()->height(), point.y() / lineHeight());
    verticalScrollBar()->setValue(static_cast<int>(line) - verticalScrollBar()->pageStep() / 2);
    moveCursor(line, false);
}

void DiffView::mousePressEvent(QMouseEvent* event)
{
    m_dragsOverview = overviewArea().contains(event->pos());
    m_pointsAtBefore = event->pos().x() < overviewArea().x() / 2;
    pointAt(event->pos(), event->modifiers().testFlag(Qt::ShiftModifier));
    if (!m_dragsOverview)
        unfold();
}

void DiffView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        pointAt(event->pos(), true);
}

} // namespace bindery::gui
