#include "gui/diff/DiffPainter.h"

#include "gui/common/Theme.h"
#include "model/Tr.h"

#include <QPainter>
#include <QWidget>

#include <ranges>

namespace bindery::gui {
namespace {

/// The columns that a note leaves for its icon or label.
constexpr int labelColumns = 11;
constexpr int iconColumns = 4;

Highlighting highlightSide(const DiffPage& page, DiffPage::Side DiffPage::Row::* side, bool dark)
{
    constexpr qsizetype mostHighlighted = 200'000;
    std::vector<qsizetype> rows;
    QString text;
    for (std::size_t index = 0; index < page.rows.size() && text.size() < mostHighlighted; ++index) {
        if (const auto& row = page.rows[index]; row.isHighlighted && (row.*side).number > 0) {
            text += (row.*side).text + '\n';
            rows.push_back(static_cast<qsizetype>(index));
        }
    }
    if (rows.empty())
        return {};
    const auto lines = highlight(text, page.language, dark);
    Highlighting byRow(rows.back() + 1);
    for (qsizetype line = 0; const auto row : rows)
        byRow[row] = lines.value(line++);
    return byRow;
}

} // namespace

DiffColours DiffColours::of(const DiffPage& page, bool dark)
{
    return {highlightSide(page, &DiffPage::Row::before, dark), highlightSide(page, &DiffPage::Row::after, dark)};
}

DiffPainter::DiffPainter(const QWidget& widget, const DiffPage& page, int width, bool isUnified)
    : m_page(page)
    , m_font(widget.font())
    , m_palette(widget.palette())
    , m_width(width)
    , m_isUnified(isUnified)
    , m_lineHeight(widget.fontMetrics().height() * 6 / 5)
    , m_advance(QFontMetricsF(m_font).horizontalAdvance('0'))
{
    m_digits = std::max(m_digits, static_cast<int>(QString::number(page.rows.size()).size()));
}

int DiffPainter::gutterWidth() const
{
    return qRound(m_advance * ((m_digits + 1) * (m_isUnified ? 2 : 1) + 3));
}

int DiffPainter::columns() const
{
    constexpr int fewest = 8;
    const int room = (m_isUnified ? m_width : m_width / 2) - gutterWidth();
    return std::max(static_cast<int>(room / m_advance) - 1, fewest);
}

int DiffPainter::noteColumns() const
{
    return std::max(static_cast<int>(m_width / m_advance) - labelColumns - 1, labelColumns);
}

void DiffPainter::paintLine(QPainter& painter, const DiffLine& line, int top, const DiffColours& colours) const
{
    const QRect area(0, top, m_width, m_lineHeight);
    if (line.folded > 0) {
        painter.fillRect(area, m_palette.alternateBase());
        painter.setPen(m_palette.color(QPalette::Link));
        painter.drawText(area, Qt::AlignCenter, Tr::tr("Show %n unchanged line(s)", nullptr, plural(line.folded)));
    } else if (m_page.rows[line.row].note) {
        paintNote(painter, line, area);
    } else if (m_isUnified) {
        paintSide(painter, line, line.before.has_value(), area, colours);
    } else {
        const int middle = m_width / 2;
        paintSide(painter, line, true, area.adjusted(0, 0, middle - m_width, 0), colours);
        paintSide(painter, line, false, area.adjusted(middle, 0, 0, 0), colours);
        painter.fillRect(middle, top, 1, m_lineHeight, hairline(m_palette));
    }
}

void DiffPainter::paintNote(QPainter& painter, const DiffLine& line, const QRect& area) const
{
    const auto& row = m_page.rows[line.row];
    const auto tone = row.note.value_or(Tone::Plain);
    const auto part = line.after.value_or(DiffPage::Range());
    const bool hasIcon = tone == Tone::Bad || tone == Tone::Warning;
    const int unlabelled = hasIcon ? iconColumns : 1;
    const int indent = qRound(m_advance * (row.before.text.isEmpty() ? unlabelled : labelColumns));
    painter.fillRect(area, toneBackground(m_palette, tone));
    if (!line.isWrapped && hasIcon)
        toneIcon(tone).paint(&painter, QRect(qRound(m_advance), area.y() + 2, m_lineHeight - 4, m_lineHeight - 4));
    painter.setPen(mutedText(m_palette));
    if (!line.isWrapped)
        painter.drawText(QRect(0, area.y(), indent - qRound(m_advance), m_lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter, row.before.text);
    painter.setPen(m_palette.color(QPalette::Text));
    painter.drawText(area.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, row.after.text.mid(part.start, part.length));
}

void DiffPainter::paintSide(QPainter& painter, const DiffLine& line, bool isBefore, const QRect& area,
                            const DiffColours& colours) const
{
    const auto& row = m_page.rows[line.row];
    const auto& side = isBefore ? row.before : row.after;
    const auto& part = isBefore ? line.before : line.after;
    if (!part)
        return painter.fillRect(area, QBrush(hairline(m_palette), Qt::BDiagPattern));
    const auto changeTone = isBefore ? Tone::Bad : Tone::Good;
    const auto tone = row.isChange() ? changeTone : Tone::Plain;
    const auto background = toneBackground(m_palette, tone);
    painter.fillRect(area, background);

    if (!line.isWrapped) {
        const auto numberOf = [&](const DiffPage::Side& of, bool isShown) {
            return (isShown ? QString::number(of.number) : QString()).rightJustified(m_digits + 1);
        };
        auto label = m_isUnified ? numberOf(row.before, isBefore || !row.isChange()) + numberOf(row.after, !isBefore)
                                 : numberOf(side, true);
        if (row.isChange())
            label += isBefore ? QStringLiteral(" −") : QStringLiteral(" +");
        painter.setPen(row.isChange() ? toneColor(m_palette, tone) : mutedText(m_palette));
        painter.drawText(area, Qt::AlignVCenter, label);
    }

    auto formats = (isBefore ? colours.before : colours.after).value(static_cast<qsizetype>(line.row));
    for (auto& range : formats) {
        // An underline is what marks a changed word for those who cannot tell the colours apart.
        range.format.setFontUnderline(false);
        if (range.format.hasProperty(QTextFormat::ForegroundBrush))
            range.format.setForeground(legible(m_palette, range.format.foreground().color()));
    }
    QTextCharFormat marked;
    marked.setBackground(mixed(background, toneColor(m_palette, tone), 0.26F));
    marked.setForeground(m_palette.text());
    marked.setFontUnderline(true);
    for (const auto& [start, length] : side.marks)
        formats.append({start, length, marked});
    for (auto& range : formats) {
        const int end = std::clamp(range.start + range.length - part->start, 0, part->length);
        range.start = std::clamp(range.start - part->start, 0, part->length);
        range.length = end - range.start;
    }
    formats.removeIf([](const QTextLayout::FormatRange& range) { return range.length == 0; });
    QTextLayout layout(side.text.mid(part->start, part->length), m_font);
    layout.setFormats(formats);
    layout.beginLayout();
    const auto text = layout.createLine();
    layout.endLayout();
    painter.save();
    painter.setClipRect(area);
    painter.setPen(m_palette.color(QPalette::Text));
    layout.draw(&painter, QPointF(area.x() + gutterWidth(), area.y() + (m_lineHeight - text.height()) / 2));
    painter.restore();
}

void DiffPainter::paintOverview(QPainter& painter, const QRect& area, const std::vector<DiffLine>& lines,
                                std::size_t first, std::size_t last) const
{
    painter.fillRect(area, m_palette.alternateBase());
    const double scale =
        std::min<double>(m_lineHeight, area.height() / std::max(static_cast<double>(lines.size()), 1.0));
    const auto topOf = [&](std::size_t line) { return static_cast<int>(static_cast<double>(line) * scale); };
    const int half = area.width() / 2;
    // What went stands on the left and what came on the right, so their place tells them apart too.
    for (const bool isBefore : {true, false}) {
        int painted = -1;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const auto& line = lines[index];
            if (topOf(index) == painted || !(isBefore ? line.before : line.after) || !m_page.rows[line.row].isChange())
                continue;
            painted = topOf(index);
            painter.fillRect(area.x() + (isBefore ? 2 : half), painted, half - 2,
                             std::max(topOf(index + 1) - painted, 2),
                             toneColor(m_palette, isBefore ? Tone::Bad : Tone::Good));
        }
    }
    painter.setPen(mutedText(m_palette));
    if (first > 0 || last < lines.size())
        painter.drawRect(area.x(), topOf(first), area.width() - 1, std::max(topOf(last) - topOf(first) - 1, 3));
}

} // namespace bindery::gui
