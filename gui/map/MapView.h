#pragma once

#include "gui/map/DotPainter.h"

#include <QWidget>

class QToolButton;

namespace bindery::gui {

/// A map to pan, zoom, hover over and pick from.
class MapView final : public QWidget
{
public:
    /// Gets the dot that was clicked, those in a lasso, or none. With `adds`, Ctrl was held.
    using Pick = std::function<void(const std::vector<std::uint32_t>& dots, bool adds)>;

    MapView(const char* objectName, Pick onPicked);

    /// The view follows the map until the user moves it.
    void setMap(SharedMap map);
    void setColouring(std::shared_ptr<const Colouring> colouring);
    void setStates(std::vector<DotState> states);
    /// Marks a dot, with lines to these others.
    void setCurrent(std::optional<std::uint32_t> dot, std::vector<std::uint32_t> neighbours = {});
    /// What it says while it has no dots.
    void setEmptyText(const QString& text);
    /// A second line for the dot under the pointer.
    void setCaption(std::function<QString(std::uint32_t dot)> captionOf) { m_captionOf = std::move(captionOf); }
    /// Draws a line for each of Dot::links.
    void showLinks() { m_scene.showsLinks = true; }
    void fit();

    const MapScene& scene() const { return m_scene; }
    QPointF pointOf(std::uint32_t dot) const;

private:
    QPointF pointOf(Spot spot) const { return m_view.map(QPointF(spot.x, spot.y)); }
    bool hasDots() const { return m_scene.map && !m_scene.map->spots.empty(); }
    void redraw();
    void pan(QPointF by);
    void zoom(double factor, QPointF about);
    std::optional<std::uint32_t> dotAt(QPointF point) const;
    std::vector<std::uint32_t> dotsInLasso() const;
    void paintLabels(QPainter& painter) const;
    void paintCurrent(QPainter& painter) const;
    void paintHovered(QPainter& painter, std::uint32_t dot) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Pick m_onPicked;
    std::function<QString(std::uint32_t dot)> m_captionOf;
    MapScene m_scene;
    QString m_emptyText;
    /// From a spot to a point of the widget.
    QTransform m_view;
    double m_fittedScale = 1;
    bool m_isMoved = false;
    /// The dots alone. What lies over them changes with each move of the pointer.
    QImage m_image;
    bool m_isImageOutdated = true;
    double m_dotWidth = 0;
    std::optional<std::uint32_t> m_current;
    std::vector<std::uint32_t> m_neighbours;
    std::optional<std::uint32_t> m_hovered;
    /// Where the pointer was, while a button is down.
    std::optional<QPointF> m_held;
    bool m_isDragging = false;
    QPolygonF m_lasso;
    QToolButton* m_lassoButton;
};

} // namespace bindery::gui
