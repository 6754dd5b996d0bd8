#include "gui/records/Histogram.h"

#include "gui/common/Theme.h"
#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace bindery::gui {
namespace {

constexpr int lastBar = RecordMeasure::bars - 1;

} // namespace

Histogram::Histogram(const QString& title, const char* objectName, std::function<void(Bars)> onPicked)
    : m_onPicked(std::move(onPicked))
{
    setObjectName(objectName);
    setAccessibleName(title);
    setToolTip(
        Tr::tr("Drag over the bars, or use the arrow keys and Shift, to keep only those records. Escape shows all."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    hide();
}

void Histogram::display(const RecordMeasure& measure, Bars picked)
{
    m_measure = {{}, measure.least, measure.most, measure.counts};
    m_picked = picked;
    setVisible(std::ranges::max(measure.counts) > 0);
    setAccessibleDescription(rangeText());
    update();
}

QString Histogram::rangeText() const
{
    const auto [first, last] = m_picked.value_or(std::pair(0, lastBar));
    const auto textOf = [this](int bar) {
        const auto value = m_measure.startOf(bar);
        return value >= 100 ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 3);
    };
    return m_measure.least == m_measure.most ? Tr::tr("all %1").arg(textOf(0))
                                             : Tr::tr("%1 to %2").arg(textOf(first), textOf(last + 1));
}

QSize Histogram::sizeHint() const
{
    return {em(this, 14), em(this, 2.5)};
}

void Histogram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    auto small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    const double floor = height() - painter.fontMetrics().height() - 1;
    const double step = static_cast<double>(width()) / RecordMeasure::bars;
    const auto highest = static_cast<double>(std::ranges::max(m_measure.counts));
    const auto accent = legible(palette(), palette().highlight().color());
    for (int bar = 0; bar <= lastBar; ++bar) {
        const auto count = static_cast<double>(m_measure.counts.at(static_cast<std::size_t>(bar)));
        const bool isPicked = m_picked && bar >= m_picked->first && bar <= m_picked->second;
        if (isPicked)
            painter.fillRect(QRectF(bar * step, 0, step, floor), mixed(palette().window().color(), accent, 0.18F));
        // The few odd records are what people look for, so a rare bar must show.
        const double tall = count == 0 ? 0 : std::max(2.0, floor * std::sqrt(count / highest));
        painter.fillRect(QRectF(bar * step, floor - tall, step - 1, tall),
                         isPicked ? accent : mixed(palette().window().color(), accent, m_picked ? 0.3F : 0.65F));
    }
    painter.fillRect(QRectF(0, floor, width(), hasFocus() ? 2 : 1), hasFocus() ? accent : hairline(palette()));
    painter.setPen(mutedText(palette()));
    const auto range = rangeText();
    const int room = width() - painter.fontMetrics().horizontalAdvance(range + ' ');
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, range);
}

int Histogram::barAt(const QMouseEvent& event) const
{
    return static_cast<int>(event.position().x() * RecordMeasure::bars / width());
}

void Histogram::pick(int anchor, int end)
{
    m_anchor = std::clamp(anchor, 0, lastBar);
    m_end = std::clamp(end, 0, lastBar);
    if (const Bars bars = std::pair(std::min(m_anchor, m_end), std::max(m_anchor, m_end)); bars != m_picked)
        m_onPicked(bars);
}

void Histogram::mousePressEvent(QMouseEvent* event)
{
    const int bar = barAt(*event);
    m_anchor = bar;
    if (m_picked && bar >= m_picked->first && bar <= m_picked->second)
        m_onPicked(std::nullopt);
    else
        pick(bar, bar);
}

void Histogram::mouseMoveEvent(QMouseEvent* event)
{
    if (m_picked || barAt(*event) != m_anchor)
        pick(m_anchor, barAt(*event));
}

void Histogram::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_picked)
        return m_onPicked(std::nullopt);
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    const bool isRight = event->key() == Qt::Key_Right;
    const int first = isRight ? 0 : lastBar;
    const int end = m_picked ? m_end + (isRight ? 1 : -1) : first;
    pick(m_picked && event->modifiers().testFlag(Qt::ShiftModifier) ? m_anchor : end, end);
}

} // namespace bindery::gui
