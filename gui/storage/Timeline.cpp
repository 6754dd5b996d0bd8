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
constexpr double leastLabelWidth = 4.5;
constexpr double mostLabelWidth = 11;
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
    m_marks = std::move(marks);
    chooseLanes();
    std::ranges::stable_sort(m_marks, std::less(), &Mark::time);
    setFixedHeight(em(this, (laneHeight * static_cast<double>(m_lanes.size())) + 1.4));
    setVisible(!m_marks.empty());
    update();
}

/// The groups with the most marks get a lane each, and the rest share the last.
void Timeline::chooseLanes()
{
    constexpr qsizetype mostLanes = 4;
    m_lanes.clear();
    m_marksInLane.clear();
    for (const auto& mark : m_marks) {
        if (m_marksInLane[mark.lane]++ == 0)
            m_lanes << mark.lane;
    }
    if (m_lanes.size() > mostLanes) {
        std::ranges::stable_sort(m_lanes, std::greater(),
                                 [this](const QString& lane) { return m_marksInLane.value(lane); });
        const auto rest = Tr::tr("%n other(s)", nullptr, static_cast<int>(m_lanes.size() - mostLanes + 1));
        m_lanes = m_lanes.first(mostLanes - 1) << rest;
        for (auto& mark : m_marks) {
            if (!m_lanes.contains(mark.lane))
                ++m_marksInLane[mark.lane = rest];
        }
    }
    m_labelWidth = em(this, leastLabelWidth);
    for (const auto& lane : std::as_const(m_lanes))
        m_labelWidth = std::max<double>(m_labelWidth, fontMetrics().horizontalAdvance(lane) + em(this, 0.5));
    m_labelWidth = std::min<double>(m_labelWidth, em(this, mostLabelWidth));
}

bool Timeline::isCrowded(const QString& lane) const
{
    constexpr std::size_t mostRings = 40;
    return m_marksInLane.value(lane) > mostRings;
}

bool Timeline::isInBar(const Mark& mark) const
{
    return mark.role != GenerationRole::Live && !mark.isTagged && mark.key != m_selected && isCrowded(mark.lane);
}

void Timeline::setSelected(const std::string& key)
{
    m_selected = key;
    update();
}

double Timeline::xOf(const QDateTime& time) const
{
    const double left = m_labelWidth + em(this, sideRoom);
    const double room = width() - left - em(this, sideRoom);
    // The two indexes of one save are milliseconds apart, and must not land at opposite ends.
    const qint64 shortest = m_marks.front().role == GenerationRole::Old ? 1 : 60'000;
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
    constexpr qint64 fewMinutes = 300;
    for (qsizetype lane = 0; lane < m_lanes.size(); ++lane) {
        painter.setPen(mutedText(palette()));
        painter.drawText(
            QRectF(0, yOf(lane) - em(this, 0.7), m_labelWidth, em(this, 1.4)), Qt::AlignVCenter,
            fontMetrics().elidedText(m_lanes[lane], Qt::ElideRight, static_cast<int>(m_labelWidth) - em(this, 0.3)));
        painter.setPen(hairline(palette()));
        painter.drawLine(QPointF(m_labelWidth, yOf(lane)), QPointF(width(), yOf(lane)));
    }
    const auto& first = m_marks.front().time;
    const auto& last = m_marks.back().time;
    const double bottom = em(this, laneHeight * static_cast<double>(m_lanes.size()));
    auto detail = first.daysTo(last) < fewDays ? TimeDetail::MinuteInYear : TimeDetail::Day;
    if (xOf(first) != xOf(last) && first.secsTo(last) < fewMinutes)
        detail = TimeDetail::Second;
    double taken = 0;
    for (int tick = 0; tick <= intervals; ++tick) {
        const auto time = first.addMSecs(first.msecsTo(last) / intervals * tick);
        const auto text = timeText(time, detail);
        const double x = xOf(time);
        const double half = (fontMetrics().horizontalAdvance(text) / 2.0) + 2;
        const double centre = std::min(x, width() - half);
        if (centre - half < taken)
            continue;
        taken = centre + half;
        painter.setPen(hairline(palette()));
        painter.drawLine(QPointF(x, 0), QPointF(x, bottom + 2));
        painter.setPen(mutedText(palette()));
        painter.drawText(QRectF(centre - half, bottom, 2 * half, height() - bottom), Qt::AlignCenter, text);
    }
}

/// The height of a bar follows how many generations were made in its stretch of time.
void Timeline::paintBars(QPainter& painter, qsizetype lane) const
{
    const double pitch = em(this, 0.3);
    std::map<int, double> counts;
    double most = 1;
    for (const auto& mark : m_marks) {
        if (mark.lane == m_lanes[lane])
            most = std::max(most, ++counts[qRound(xOf(mark.time) / pitch)]);
    }
    for (const auto& [place, count] : counts) {
        const double half = em(this, 0.15 + (0.45 * count / most));
        painter.fillRect(QRectF((place - 0.5) * pitch, yOf(lane) - half, pitch - 1, 2 * half),
                         toneColor(palette(), Tone::Unknown));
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
    else if (mark.isTagged)
        painter.drawRect(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
    else
        painter.drawEllipse(centre, radius, radius);
}

bool Timeline::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const auto* mark = help != nullptr ? markAt(help->pos()) : nullptr;
    if (mark == nullptr)
        return QWidget::event(event);
    const QStringList parts{mark->name, labelOf(mark->role), timeText(mark->time, TimeDetail::Second)};
    QToolTip::showText(help->globalPos(), "<p>" + parts.join(" · ").toHtmlEscaped() + "</p>", this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_marks.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxis(painter);
    for (qsizetype lane = 0; lane < m_lanes.size(); ++lane) {
        if (isCrowded(m_lanes[lane]))
            paintBars(painter, lane);
    }
    // Where marks overlap, the live one and then the selected one lie on top.
    for (const int layer : {0, 1, 2}) {
        for (const auto& mark : m_marks) {
            if ((mark.key == m_selected ? 2 : static_cast<int>(mark.role == GenerationRole::Live)) == layer
                && !isInBar(mark))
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
