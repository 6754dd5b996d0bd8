#include "gui/map/MapView.h"

#include "gui/common/LatestJob.h"
#include "gui/common/Theme.h"
#include "gui/common/Widgets.h"
#include "model/Tr.h"
#include "model/io/Text.h"
#include "model/vectors/Clusters.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace bindery::gui {
namespace {

QToolButton* makeTool(const QString& icon, const QString& name, const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(lineIcon(icon));
    button->setAccessibleName(name);
    button->setToolTip(tip);
    button->setCursor(Qt::ArrowCursor);
    return button;
}

} // namespace

MapView::MapView(const char* objectName, Pick onPicked)
    : m_onPicked(std::move(onPicked))
    , m_lassoButton(makeTool("lasso", Tr::tr("Lasso"),
                             Tr::tr("Drag around records to select them. Holding Shift does that too.")))
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Map"));
    setAccessibleDescription(Tr::tr("The arrow keys move it, plus and minus zoom, and Home shows all."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(em(this, 10), em(this, 7));
    m_lassoButton->setCheckable(true);
    auto* whole = makeTool("fit", Tr::tr("Show the whole map"), Tr::tr("Show the whole map"));
    auto* tools = new QHBoxLayout(this);
    tools->setSpacing(em(this, 0.2));
    tools->addStretch();
    for (auto* button : {m_lassoButton, whole})
        tools->addWidget(button, 0, Qt::AlignTop);
    connect(whole, &QToolButton::clicked, this, &MapView::fit);
    connect(m_lassoButton, &QToolButton::toggled, this,
            [this](bool isOn) { setCursor(isOn ? Qt::CrossCursor : Qt::ArrowCursor); });
}

void MapView::setMap(SharedMap map)
{
    if (!map || !m_scene.map || map->dots != m_scene.map->dots) {
        m_scene.colouring.reset();
        m_scene.states.clear();
        m_current.reset();
        m_hovered.reset();
        m_isMoved = false;
    }
    runInPool([old = std::exchange(m_scene.map, std::move(map))] {});
    for (auto* button : findChildren<QToolButton*>())
        button->setVisible(hasDots());
    m_isMoved ? redraw() : fit();
}

void MapView::setColouring(std::shared_ptr<const Colouring> colouring)
{
    m_scene.colouring = std::move(colouring);
    redraw();
}

void MapView::setStates(std::vector<DotState> states)
{
    m_scene.states = std::move(states);
    redraw();
}

void MapView::setCurrent(std::optional<std::uint32_t> dot, std::vector<std::uint32_t> neighbours)
{
    m_current = dot;
    m_neighbours = std::move(neighbours);
    if (dot && m_isMoved && !QRectF(rect()).contains(pointOf(*dot)))
        pan(QRectF(rect()).center() - pointOf(*dot));
    update();
}

void MapView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    update();
}

QPointF MapView::pointOf(std::uint32_t dot) const
{
    return pointOf(m_scene.map->spots[dot]);
}

void MapView::redraw()
{
    m_isImageOutdated = true;
    update();
}

void MapView::fit()
{
    const auto bounds = hasDots() ? Bounds::of(m_scene.map->spots) : Bounds();
    const double margin = std::min<double>(em(this, 5), std::min(width(), height()) / 4.0);
    m_fittedScale = std::min((width() - margin) / std::max(bounds.width(), 1.0F),
                             (height() - margin) / std::max(bounds.height(), 1.0F));
    m_view = QTransform::fromTranslate(width() / 2.0, height() / 2.0);
    m_view.scale(m_fittedScale, m_fittedScale).translate(-bounds.centre().x, -bounds.centre().y);
    m_isMoved = false;
    redraw();
}

void MapView::pan(QPointF by)
{
    m_view *= QTransform::fromTranslate(by.x(), by.y());
    m_isMoved = true;
    m_hovered.reset();
    redraw();
}

void MapView::zoom(double factor, QPointF about)
{
    constexpr double deepest = 2000;
    factor = std::clamp(m_view.m11() * factor, m_fittedScale / 2, m_fittedScale * deepest) / m_view.m11();
    m_view *= QTransform::fromScale(factor, factor);
    pan(about * (1 - factor));
}

std::optional<std::uint32_t> MapView::dotAt(QPointF point) const
{
    const auto place = m_view.inverted().map(point);
    auto least = std::pow(em(this, 0.7) / m_view.m11(), 2);
    std::optional<std::uint32_t> nearest;
    for (std::uint32_t dot = 0; hasDots() && dot < m_scene.map->spots.size(); ++dot) {
        const auto apart = QPointF(m_scene.map->spots[dot].x, m_scene.map->spots[dot].y) - place;
        if (const auto squared = QPointF::dotProduct(apart, apart);
            squared < least && m_scene.stateOf(dot) != DotState::FilteredOut) {
            least = squared;
            nearest = dot;
        }
    }
    return nearest;
}

/// It looks each dot up in a picture of the lasso, which costs the same however winding that is.
std::vector<std::uint32_t> MapView::dotsInLasso() const
{
    QImage mask(size(), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setBrush(Qt::black);
    painter.drawPolygon(m_lasso, Qt::WindingFill);
    painter.end();
    const auto around = m_lasso.boundingRect() & QRectF(rect().adjusted(0, 0, -1, -1));
    std::vector<std::uint32_t> dots;
    for (std::uint32_t dot = 0; hasDots() && dot < m_scene.map->spots.size(); ++dot) {
        if (const auto point = pointOf(dot); around.contains(point) && m_scene.stateOf(dot) != DotState::FilteredOut
                                             && qAlpha(mask.pixel(point.toPoint())) > 0)
            dots.push_back(dot);
    }
    return dots;
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
    if (event->type() == QEvent::Leave && std::exchange(m_hovered, std::nullopt))
        update();
    return QWidget::event(event);
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    m_isMoved ? redraw() : fit();
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    const auto ratio = devicePixelRatio();
    if (m_image.size() != size() * ratio) {
        m_image = QImage(size() * ratio, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(ratio);
        m_isImageOutdated = true;
    }
    if (std::exchange(m_isImageOutdated, false))
        m_dotWidth = paintDots(m_image, m_scene, m_view * QTransform::fromScale(ratio, ratio), palette()) / ratio;
    QPainter painter(this);
    painter.drawImage(0, 0, m_image);
    painter.setPen(hasFocus() ? palette().highlight().color() : hairline(palette()));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    if (!hasDots()) {
        painter.setPen(mutedText(palette()));
        const int margin = em(this, 2);
        return painter.drawText(rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                                m_emptyText);
    }
    paintCurrent(painter);
    paintLabels(painter);
    if (!m_lasso.isEmpty()) {
        auto tint = palette().highlight().color();
        painter.setPen(QPen(tint, 1.5));
        tint.setAlphaF(0.12F);
        painter.setBrush(tint);
        painter.drawPolygon(m_lasso, Qt::WindingFill);
    }
    if (m_hovered)
        paintHovered(painter, *m_hovered);
}

/// Larger topics come first, and a label that would cover another waits until the user zooms in.
void MapView::paintLabels(QPainter& painter) const
{
    const auto most = static_cast<std::size_t>(width() * height() / em(this, 7) / em(this, 14));
    auto paper = palette().base().color();
    paper.setAlphaF(0.78F);
    std::vector<QRectF> taken;
    for (const auto& topic : m_scene.map->topics) {
        const auto centre = pointOf(topic.centre);
        if (topic.label.isEmpty() || !QRectF(rect()).contains(centre) || taken.size() > most)
            continue;
        QRectF room(0, 0, fontMetrics().horizontalAdvance(topic.label) + em(this, 0.7), em(this, 1.25));
        room.moveCenter(centre);
        // It would hide a small cluster, so it stands below that.
        if (const auto reach = topic.reach * m_view.m11(); reach < em(this, 3.5))
            room.translate(0, reach + room.height() * 0.7);
        room.moveLeft(std::max(2.0, std::min(room.left(), width() - room.width() - 2)));
        room.moveTop(std::min(room.top(), height() - room.height() - 2));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); }))
            continue;
        taken.push_back(room);
        painter.setPen(Qt::NoPen);
        painter.setBrush(paper);
        painter.drawRoundedRect(room, 4, 4);
        painter.setPen(palette().text().color());
        painter.drawText(room, Qt::AlignCenter, topic.label);
    }
}

void MapView::paintCurrent(QPainter& painter) const
{
    if (!m_current)
        return;
    const auto radius = std::max(m_dotWidth * 0.7, 3.0);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(mutedText(palette()), 1));
    for (const auto dot : m_neighbours) {
        painter.drawLine(pointOf(*m_current), pointOf(dot));
        painter.drawEllipse(pointOf(dot), radius, radius);
    }
    painter.setPen(QPen(palette().text().color(), 2));
    painter.drawEllipse(pointOf(*m_current), radius + 5, radius + 5);
}

void MapView::paintHovered(QPainter& painter, std::uint32_t dot) const
{
    const auto& own = (*m_scene.map->dots)[dot];
    const auto text =
        own.text.empty() ? excerpt(own.id) : excerpt(fromUtf8Lossy(own.text).simplified().toStdString(), 280);
    const double padding = em(this, 0.6);
    const int wide = std::min(em(this, 22), width() - em(this, 3));
    const auto body = fontMetrics().boundingRect(0, 0, wide, height(), Qt::TextWordWrap, text);
    const auto caption = fontMetrics().elidedText(m_captionOf ? m_captionOf(dot) : QString(), Qt::ElideMiddle, wide);
    QRectF card(0, 0, std::clamp(body.width(), fontMetrics().horizontalAdvance(caption), wide + 1) + (2 * padding) + 2,
                body.height() + (caption.isEmpty() ? 0 : em(this, 1.3)) + (2 * padding));
    const auto point = pointOf(dot);
    const double gap = em(this, 1);
    card.moveLeft(std::max(2.0, std::min(point.x() + gap, width() - card.width() - 2)));
    card.moveTop(point.y() + gap + card.height() < height() ? point.y() + gap : point.y() - gap - card.height());
    painter.setPen(QPen(palette().text().color(), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(point, m_dotWidth + 2, m_dotWidth + 2);
    painter.setPen(mutedText(palette()));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(card, 5, 5);
    card.adjust(padding, padding, -padding, -padding);
    painter.drawText(card, Qt::AlignBottom, caption);
    painter.setPen(palette().text().color());
    painter.drawText(card, Qt::TextWordWrap, text);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    m_held = event->position();
    m_isDragging = false;
    m_lasso.clear();
    if (event->button() == Qt::LeftButton
        && (m_lassoButton->isChecked() || event->modifiers().testFlag(Qt::ShiftModifier)))
        m_lasso << event->position();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_held) {
        if (const auto dot = dotAt(event->position()); std::exchange(m_hovered, dot) != dot)
            update();
        return;
    }
    m_isDragging =
        m_isDragging || (event->position() - *m_held).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (!m_isDragging)
        return;
    if (m_lasso.isEmpty())
        pan(event->position() - *m_held);
    else
        m_lasso << event->position();
    m_held = event->position();
    m_hovered.reset();
    update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool adds = event->modifiers().testFlag(Qt::ControlModifier);
    if (m_isDragging && !m_lasso.isEmpty()) {
        m_onPicked(dotsInLasso(), adds);
    } else if (m_held && !m_isDragging && event->button() == Qt::LeftButton) {
        const auto dot = dotAt(event->position());
        m_onPicked(dot ? std::vector{*dot} : std::vector<std::uint32_t>(), adds);
    }
    m_held.reset();
    m_lasso.clear();
    update();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.0018, event->angleDelta().y()), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const double step = em(this, 4);
    const std::map<int, QPointF> moves{
        {Qt::Key_Left, {step, 0}}, {Qt::Key_Right, {-step, 0}}, {Qt::Key_Up, {0, step}}, {Qt::Key_Down, {0, -step}}};
    const int key = event->key();
    if (moves.contains(key))
        pan(moves.at(key));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 1 / 1.4 : 1.4, QRectF(rect()).center());
    else if (key == Qt::Key_Home)
        fit();
    else if (key == Qt::Key_Escape)
        m_onPicked({}, false);
    else
        QWidget::keyPressEvent(event);
}

} // namespace bindery::gui
