#include "gui/map/DotPainter.h"

#include "gui/common/Theme.h"

#include <QPainter>

#include <cmath>

namespace bindery::gui {
namespace {

QColor colourOf(const Colouring::Entry& entry, const QPalette& palette)
{
    return entry.colour ? QColor::fromRgb(*entry.colour) : mixed(palette.base().color(), palette.text().color(), 0.32F);
}

void paintMarker(QPainter& painter, Marker marker, QPointF centre, double width, const QColor& colour)
{
    const double half = width / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (marker == Marker::Disc)
        return painter.drawEllipse(centre, half, half);
    if (marker == Marker::Square)
        return painter.drawRect(QRectF(centre - QPointF(half, half) * 0.86, QSizeF(width, width) * 0.86));
    if (marker == Marker::Triangle)
        return painter.drawPolygon(QPolygonF{centre + QPointF(0, -1.15 * half), centre + QPointF(1.15, 0.85) * half,
                                             centre + QPointF(-1.15, 0.85) * half});
    painter.setPen(QPen(colour, std::max(1.0, width / 4.2), Qt::SolidLine, Qt::FlatCap));
    const auto arm = marker == Marker::Cross ? QPointF(half, half) * 0.85 : QPointF(half, 0) * 1.1;
    painter.drawLine(centre - arm, centre + arm);
    painter.drawLine(centre - QPointF(arm.y(), -arm.x()), centre + QPointF(arm.y(), -arm.x()));
}

/// A marker that QPainter has drawn once. Laying it over the image takes a tenth of the time of drawing it again.
class Stamp
{
public:
    Stamp() = default;
    Stamp(Marker marker, double width, const QColor& colour, double opacity, const QColor& rim = {})
        : m_reach(static_cast<int>(std::ceil(width * (rim.isValid() ? 0.85 : 0.6))))
    {
        const int side = (2 * m_reach) + 1;
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setOpacity(opacity);
        if (rim.isValid())
            paintMarker(painter, marker, QRectF(image.rect()).center(), width * 1.45, rim);
        paintMarker(painter, marker, QRectF(image.rect()).center(), width, colour);
        painter.end();
        for (int at = 0; at < side * side; ++at) {
            if (const auto pixel = image.pixel(at % side, at / side); qAlpha(pixel) > 8)
                m_pixels.push_back({(at % side) - m_reach, (at / side) - m_reach, pixel});
        }
    }

    void layOver(std::span<QRgb> image, QSize size, QPoint centre) const
    {
        constexpr QRgb redAndBlue = 0x00FF00FF;
        constexpr QRgb green = 0x0000FF00;
        const bool isInside = QRect(QPoint(), size).adjusted(m_reach, m_reach, -m_reach, -m_reach).contains(centre);
        for (const auto& [across, down, colour] : m_pixels) {
            const int x = centre.x() + across;
            const int y = centre.y() + down;
            if (!isInside && (x < 0 || y < 0 || x >= size.width() || y >= size.height()))
                continue;
            auto& pixel = image[static_cast<std::size_t>((qsizetype{y} * size.width()) + x)];
            const auto rest = 255 - (colour >> 24U);
            pixel = (((((pixel & redAndBlue) * rest) >> 8U) & redAndBlue) + ((((pixel & green) * rest) >> 8U) & green)
                     + colour)
                    | 0xFF000000;
        }
    }

private:
    struct Pixel {
        int across = 0;
        int down = 0;
        /// Premultiplied.
        QRgb colour = 0;
    };

    int m_reach = 0;
    std::vector<Pixel> m_pixels;
};

/// From the bottom up.
enum class Layer : std::uint8_t { FilteredOut, Background, Coloured, StandingOut, Selected };
constexpr std::size_t layerCount = 5;

struct Placed {
    QPoint pixel;
    std::uint16_t entry = 0;
};
using Layers = std::array<std::vector<Placed>, layerCount>;

Layer layerOf(const Colouring::Entry& entry, DotState state)
{
    if (state != DotState::Plain)
        return state == DotState::Selected ? Layer::Selected : Layer::FilteredOut;
    if (entry.standsOut)
        return Layer::StandingOut;
    return entry.colour ? Layer::Coloured : Layer::Background;
}

Layers placeDots(const MapScene& scene, const QTransform& toPixels, QRectF visible)
{
    Layers layers;
    const auto& colouring = *scene.colouring;
    for (std::size_t dot = 0; const auto [x, y] : scene.map->spots) {
        const QPointF pixel((x * toPixels.m11()) + toPixels.dx(), (y * toPixels.m22()) + toPixels.dy());
        if (pixel.x() > visible.left() && pixel.x() < visible.right() && pixel.y() > visible.top()
            && pixel.y() < visible.bottom()) {
            const auto entry = colouring.entryOfDot[dot];
            layers.at(static_cast<std::size_t>(layerOf(colouring.legend[entry], scene.stateOf(dot))))
                .push_back({{static_cast<int>(pixel.x()), static_cast<int>(pixel.y())}, entry});
        }
        ++dot;
    }
    return layers;
}

/// Those between pages. They are left out where they would hide the map, and zooming in shows them.
void paintLinks(QImage& image, const VectorMap& map, const QTransform& toPixels, const QPalette& palette)
{
    constexpr qsizetype mostLines = 4000;
    const QRectF visible = image.rect();
    QList<QLineF> lines;
    for (std::size_t at = 0; at < map.spots.size() && lines.size() <= mostLines; ++at) {
        for (const auto other : (*map.dots)[at].links) {
            const auto line =
                toPixels.map(QLineF(map.spots[at].x, map.spots[at].y, map.spots[other].x, map.spots[other].y));
            if (other > at && visible.contains(line.p1()) && visible.contains(line.p2()))
                lines << line;
        }
    }
    if (lines.isEmpty() || lines.size() > mostLines)
        return;
    auto colour = palette.text().color();
    colour.setAlphaF(std::clamp(60.0F / static_cast<float>(lines.size()), 0.05F, 0.25F));
    QPainter painter(&image);
    painter.scale(1 / image.devicePixelRatio(), 1 / image.devicePixelRatio());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 0));
    painter.drawLines(lines);
}

void paintMoves(QImage& image, const VectorMap& map, const QTransform& toPixels, const QPalette& palette, double ratio)
{
    // More would hide the map, and zooming in shows the others.
    constexpr qsizetype mostLines = 500;
    const QRectF visible = image.rect();
    QList<QLineF> lines;
    for (std::size_t at = 0; at < map.spots.size() && lines.size() < mostLines; ++at) {
        if (const auto earlier = (*map.dots)[at].earlierVector) {
            const auto from = map.vectorSpots[*earlier];
            const auto line = toPixels.map(QLineF(from.x, from.y, map.spots[at].x, map.spots[at].y));
            if (visible.contains(line.p1()) || visible.contains(line.p2()))
                lines << line;
        }
    }
    QPainter painter(&image);
    painter.scale(1 / image.devicePixelRatio(), 1 / image.devicePixelRatio());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mutedText(palette), ratio));
    painter.drawLines(lines);
    for (const auto& line : std::as_const(lines))
        painter.drawEllipse(line.p1(), 2 * ratio, 2 * ratio);
}

} // namespace

double paintDots(QImage& image, const MapScene& scene, const QTransform& toPixels, const QPalette& palette)
{
    constexpr std::size_t mostEnlarged = 5000;
    const auto ratio = image.devicePixelRatio();
    image.fill(palette.base().color());
    if (!scene.map || !scene.colouring || scene.colouring->entryOfDot.size() != scene.map->spots.size())
        return 0;
    if (scene.showsLinks)
        paintLinks(image, *scene.map, toPixels, palette);
    const auto layers = placeDots(scene, toPixels, QRectF(image.rect()).adjusted(-8, -8, 8, 8));
    std::size_t count = 1;
    for (const auto& layer : layers)
        count += layer.size();
    const auto room = std::sqrt(static_cast<double>(image.width()) * image.height() / static_cast<double>(count));
    const auto width = std::clamp(0.3 * room, 1.6 * ratio, 9 * ratio);
    const bool hasSelection = layers.back().size() > 1;
    for (std::size_t level = 0; level < layerCount; ++level) {
        const auto layer = static_cast<Layer>(level);
        const bool isEnlarged = layer >= Layer::StandingOut && layers.at(level).size() <= mostEnlarged;
        if (layer == Layer::StandingOut && !layers.at(level).empty())
            paintMoves(image, *scene.map, toPixels, palette, ratio);
        const auto stampOf = [&](const Colouring::Entry& entry) {
            const auto own = isEnlarged ? std::max(1.25 * width, 6.5 * ratio) : width;
            if (layer == Layer::FilteredOut)
                return Stamp(Marker::Disc, width, mixed(palette.base().color(), palette.text().color(), 0.11F), 1);
            if (layer == Layer::Selected)
                return Stamp(entry.marker, own, colourOf(entry, palette), 1,
                             isEnlarged ? palette.text().color() : QColor());
            return Stamp(entry.marker, own, colourOf(entry, palette),
                         layer == Layer::Coloured && hasSelection ? 0.5 : 0.85);
        };
        std::map<std::pair<std::optional<std::uint32_t>, Marker>, Stamp> stamps;
        std::vector<const Stamp*> stampOfEntry(scene.colouring->legend.size());
        const std::span pixels(reinterpret_cast<QRgb*>(image.bits()),
                               static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
        const auto size = image.size();
        for (const auto& [pixel, entry] : layers.at(level)) {
            if (stampOfEntry[entry] == nullptr) {
                const auto& look = scene.colouring->legend[entry];
                const auto [known, isNew] = stamps.try_emplace({look.colour, look.marker});
                if (isNew)
                    known->second = stampOf(look);
                stampOfEntry[entry] = &known->second;
            }
            stampOfEntry[entry]->layOver(pixels, size, pixel);
        }
    }
    return width;
}

QIcon iconOf(const Colouring::Entry& entry, const QPalette& palette)
{
    constexpr int side = 32;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintMarker(painter, entry.marker, QRectF(pixmap.rect()).center(), side * 0.62, colourOf(entry, palette));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace bindery::gui
