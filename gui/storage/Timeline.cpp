#include "gui/storage/Timeline.h"

#include "model/Tr.h"
#include "model/store/Labels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace bindery::gui {
namespace {

// In ems.
constexpr double laneHeight = 1.45;
constexpr double labelWidth = 4.5;
constexpr double sideRoom = 3;
constexpr double markRadius = 0.36;

} // namespace

Timeline::Timeline(std::function<void(const std::string&)> onPicked)
    : m_onPicked(std::move(onPicked))
{
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline of generations"));
}

void Timeline::setMarks(std::vector<Mark> marks)
{
    constexpr qsizetype mostLanes = 4;
    m_lanes.clear();
    for (const auto& mark : marks) {
        if (!m_lanes.contains(mark.lane) && m_lanes.size() < mostLanes)
            m_lanes << mark.lane;
    }
    m_marks = std::move(marks);
    std::erase_if(m_marks, [this](const Mark& mark) { return !m_lanes.contains(mark.lane); });
    std::ranges::stable_sort(m_marks, std::less(), &Mark::time);
    setFixedHeight(em(this, (laneHeight * static_cast<double>(m_lanes.size())) + 1.4));
    setVisible(!m_marks.empty());
    update();
}

void Timeline::setSelected(const std::string& key)
{
    m_selected = key;
    update();
}

double Timeline::xOf(const QDateTime& time) const
{
    const double left = em(this, labelWidth + sideRoom);
    const double room = width() - left - em(this, sideRoom);
    // The two indexes of one save are milliseconds apart, and must not land at opposite ends.
    constexpr qint64 shortest = 60'000;
    const auto span = m_marks.front().time.msecsTo(m_marks.back().time);
    const auto fraction =
        span < shortest ? 0.5 : static_cast<double>(m_marks.front().time.msecsTo(time)) / static_cast<double>(span);
    return left + (room * fraction);
}

double Timeline::yOf(qsizetype lane) const
{
    return em(this, laneHeight * (static_cast<double>(lane) + 0.5)) + 0.5;
}

QPointF Timeline::centreOf(std::string_view key) const
{
    const auto mark = std::ranges::find(m_marks, key, &Mark::key);
    return mark == m_marks.end() ? QPointF() : QPointF(xOf(mark->time), yOf(m_lanes.indexOf(mark->lane)));
}

const Timeline::Mark* Timeline::markAt(QPointF point) const
{
    const Mark* nearest = nullptr;
    double least = em(this, laneHeight / 2);
    for (const auto& mark : m_marks) {
        const auto distance = QLineF(point, {xOf(mark.time), yOf(m_lanes.indexOf(mark.lane))}).length();
        if (distance <= least) {
            least = distance;
            nearest = &mark;
        }
    }
    return nearest;
}

void Timeline::paintAxis(QPainter& painter) const
{
    constexpr int intervals = 4;
    constexpr qint64 fewDays = 4;
    for (qsizetype lane = 0; lane < m_lanes.size(); ++lane) {
        painter.setPen(mutedText(palette()));
        painter.drawText(QRectF(0, yOf(lane) - em(this, 0.7), em(this, labelWidth), em(this, 1.4)), Qt::AlignVCenter,
                         fontMetrics().elidedText(m_lanes[lane], Qt::ElideRight, em(this, labelWidth - 0.3)));
        painter.setPen(hairline(palette()));
        painter.drawLine(QPointF(em(this, labelWidth), yOf(lane)), QPointF(width(), yOf(lane)));
    }
    const auto& first = m_marks.front().time;
    const auto& last = m_marks.back().time;
    const double bottom = em(this, laneHeight * static_cast<double>(m_lanes.size()));
    double taken = 0;
    for (int tick = 0; tick <= intervals; ++tick) {
        const auto time = first.addMSecs(first.msecsTo(last) / intervals * tick);
        const auto text = timeText(time, first.daysTo(last) < fewDays ? TimeDetail::MinuteInYear : TimeDetail::Day);
        const double x = xOf(time);
        const double half = (fontMetrics().horizontalAdvance(text) / 2.0) + 2;
        if (x - half < taken)
            continue;
        taken = x + half;
        painter.setPen(hairline(palette()));
        painter.drawLine(QPointF(x, 0), QPointF(x, bottom + 2));
        painter.setPen(mutedText(palette()));
        painter.drawText(QRectF(x - half, bottom, 2 * half, height() - bottom), Qt::AlignCenter, text);
    }
}

void Timeline::paintMark(QPainter& painter, const Mark& mark) const
{
    const QPointF centre(xOf(mark.time), yOf(m_lanes.indexOf(mark.lane)));
    const double radius = em(this, markRadius);
    const auto color = toneColor(palette(), mark.tone);
    if (mark.key == m_selected) {
        painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
        painter.setBrush(palette().color(QPalette::Base));
        painter.drawEllipse(centre, radius * 1.75, radius * 1.75);
    }
    painter.setPen(QPen(color, 2));
    painter.setBrush(mark.role == GenerationRole::Live ? color : mixed(palette().color(QPalette::Base), color, 0.2F));
    if (mark.role == GenerationRole::Newer)
        painter.drawPolygon(QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre));
    else
        painter.drawEllipse(centre, radius, radius);
}

bool Timeline::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const auto* mark = help != nullptr ? markAt(help->pos()) : nullptr;
    if (mark == nullptr)
        return QWidget::event(event);
    QToolTip::showText(help->globalPos(),
                       Tr::tr("%1, %2").arg(labelOf(mark->role), timeText(mark->time, TimeDetail::Second)), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_marks.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxis(painter);
    // Where marks overlap, the live one and then the selected one lie on top.
    for (const int layer : {0, 1, 2}) {
        for (const auto& mark : m_marks) {
            if ((mark.key == m_selected ? 2 : static_cast<int>(mark.role == GenerationRole::Live)) == layer)
                paintMark(painter, mark);
        }
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (const auto* mark = markAt(event->position()))
        m_onPicked(std::string(mark->key));
}

} // namespace bindery::gui
