#include "gui/storage/SizeMap.h"

#include "model/Tr.h"
#include "model/store/Labels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QProgressBar>
#include <QToolTip>

#include <numeric>
#include <span>

namespace bindery::gui {
namespace {

/// Old versions are neither good nor bad, so they have a colour that no tone has.
QColor colorOf(const QPalette& palette, Share share)
{
    if (share != Share::OldVersions)
        return toneColor(palette, toneOf(share));
    constexpr int violet = 275;
    const auto note = toneColor(palette, Tone::Note);
    return QColor::fromHsv(violet, note.hsvSaturation() * 3 / 4, note.value());
}

QColor fillOf(const QPalette& palette, Share share, bool isSelected)
{
    return mixed(palette.color(QPalette::Base), colorOf(palette, share), isSelected ? 0.55F : 0.3F);
}

class Swatch final : public QWidget
{
public:
    explicit Swatch(Share share)
        : m_share(share)
    {
        setFixedSize(em(this, 0.8), em(this, 0.8));
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colorOf(palette(), m_share));
        painter.setBrush(fillOf(palette(), m_share, false));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    }

    Share m_share;
};

/// An empty file still needs an area that is not a division by zero.
double weightOf(std::span<const Tile> tiles)
{
    return std::transform_reduce(tiles.begin(), tiles.end(), 0.0, std::plus(),
                                 [](const Tile& tile) { return std::max(static_cast<double>(tile.bytes), 1.0); });
}

/// Halves the tiles by weight and the area across its longer side, until each tile has its own. That keeps them
/// squarish.
void divide(std::span<const Tile> tiles, std::span<QRectF> areas, const QRectF& whole)
{
    struct Part {
        std::size_t first;
        std::size_t count;
        QRectF area;
    };
    std::vector<Part> parts{{0, tiles.size(), whole}};
    while (!parts.empty()) {
        const auto [first, count, area] = parts.back();
        parts.pop_back();
        if (count == 1) {
            areas[first] = area;
            continue;
        }
        const auto total = weightOf(tiles.subspan(first, count));
        std::size_t taken = 1;
        auto weight = weightOf(tiles.subspan(first, 1));
        for (; taken + 1 < count && weight + (weightOf(tiles.subspan(first + taken, 1)) / 2) < total / 2; ++taken)
            weight += weightOf(tiles.subspan(first + taken, 1));
        auto one = area;
        auto other = area;
        if (area.width() >= area.height()) {
            one.setWidth(area.width() * weight / total);
            other.setLeft(one.right());
        } else {
            one.setHeight(area.height() * weight / total);
            other.setTop(one.bottom());
        }
        parts.push_back({first, taken, one});
        parts.push_back({first + taken, count - taken, other});
    }
}

} // namespace

Tone toneOf(Share share)
{
    return std::array{Tone::Note, Tone::Good, Tone::Warning, Tone::Unknown, Tone::Unknown}.at(
        static_cast<std::size_t>(share));
}

QWidget* makeLegend(const StorageMap& map)
{
    auto* legend = new QWidget;
    legend->setObjectName("legend");
    auto* row = new QHBoxLayout(legend);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(em(legend, 0.35));
    for (const auto share : allShares) {
        if (share == Share::Reclaimable ? !map.isDecided : map.bytesOf(share) == 0)
            continue;
        const auto name = share == Share::HeldBack && !map.isDecided ? Tr::tr("Not checked") : labelOf(share);
        row->addWidget(new Swatch(share));
        for (auto* label :
             {makeLabel(name, TextStyle::Muted), makeLabel(sizeText(map.bytesOf(share)), TextStyle::Strong)}) {
            label->setWordWrap(false);
            row->addWidget(label);
        }
        row->addSpacing(em(legend, 1.1));
    }
    row->addStretch();
    return legend;
}

QWidget* makeCapacityGauge(const Capacity& capacity)
{
    constexpr std::uint64_t steps = 1000;
    auto* gauge = new QWidget;
    gauge->setObjectName("capacity");
    auto* bar = new QProgressBar;
    bar->setAccessibleName(capacityText(capacity));
    bar->setRange(0, steps);
    bar->setValue(static_cast<int>(std::min(capacity.bytes * steps / capacity.limit, steps)));
    bar->setTextVisible(false);
    bar->setFixedSize(em(gauge, 14), em(gauge, 0.7));
    auto* row = new QHBoxLayout(gauge);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar);
    row->addWidget(makeLabel(capacityText(capacity), TextStyle::Muted), 1);
    return gauge;
}

SizeMap::SizeMap(const char* objectName, std::function<void(const std::string&)> onPicked)
    : m_onPicked(std::move(onPicked))
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Size map"));
    setCursor(Qt::PointingHandCursor);
}

void SizeMap::setMap(StorageMap map)
{
    m_map = std::move(map);
    std::ranges::stable_sort(m_map.tiles, [](const Tile& one, const Tile& other) {
        return std::tie(one.share, other.bytes) < std::tie(other.share, one.bytes);
    });
    mergeSpecks();
    layOut();
    update();
}

/// Thousands of tiles would each be smaller than the gap between them, so the specks of a crowded share become one
/// tile.
void SizeMap::mergeSpecks()
{
    constexpr std::ptrdiff_t mostTiles = 60;
    constexpr std::uint64_t specksInWhole = 200;
    const auto smallest = m_map.bytes() / specksInWhole;
    m_mergedInto.clear();
    auto& tiles = m_map.tiles;
    for (const auto share : allShares) {
        const auto all = std::ranges::equal_range(tiles, share, std::less(), &Tile::share);
        const auto first = std::ranges::find_if(all, [&](const Tile& tile) { return tile.bytes < smallest; });
        if (std::ssize(all) <= mostTiles || all.end() - first < 2)
            continue;
        first->label =
            Tr::tr("%1, in %Ln small part(s)", nullptr, static_cast<int>(all.end() - first)).arg(labelOf(share));
        for (const auto& speck : std::ranges::subrange(first + 1, all.end())) {
            first->files += speck.files;
            first->bytes += speck.bytes;
            m_mergedInto[speck.key] = first->key;
        }
        tiles.erase(first + 1, all.end());
    }
}

void SizeMap::setSelected(const std::string& key)
{
    m_selected = key;
    update();
}

QRectF SizeMap::areaOf(std::string_view key) const
{
    const auto found = std::ranges::find(m_map.tiles, key, &Tile::key);
    return found == m_map.tiles.end() ? QRectF() : m_areas[static_cast<std::size_t>(found - m_map.tiles.begin())];
}

void SizeMap::layOut()
{
    // Even a tiny share stays visible.
    const double least = em(this, 0.4);
    const std::span<const Tile> tiles = m_map.tiles;
    m_areas.assign(tiles.size(), {});
    const auto present = std::ranges::count_if(
        allShares, [&](Share share) { return std::ranges::count(tiles, share, &Tile::share) > 0; });
    const double room = std::max(width() - (least * static_cast<double>(present)), 0.0);
    double left = 0;
    std::size_t first = 0;
    for (const auto share : allShares) {
        const auto column =
            tiles.subspan(first, static_cast<std::size_t>(std::ranges::count(tiles, share, &Tile::share)));
        if (column.empty())
            continue;
        const double columnWidth = least + (room * weightOf(column) / weightOf(tiles));
        divide(column, std::span(m_areas).subspan(first), QRectF(left, 0, columnWidth, height()));
        left += columnWidth;
        first += column.size();
    }
}

const Tile* SizeMap::tileAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_areas, [&](const QRectF& area) { return area.contains(point); });
    return found == m_areas.end() ? nullptr : &m_map.tiles[static_cast<std::size_t>(found - m_areas.begin())];
}

void SizeMap::paintTile(QPainter& painter, const Tile& tile, QRectF area) const
{
    const auto merged = m_mergedInto.find(m_selected);
    const bool isSelected = tile.key == (merged != m_mergedInto.end() ? merged->second : m_selected);
    const double gap = std::min({1.0, area.width() / 4, area.height() / 4});
    area.adjust(gap, gap, -gap, -gap);
    const auto ink = palette().color(QPalette::Text);
    painter.setPen(isSelected ? QPen(ink, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(fillOf(palette(), tile.share, isSelected));
    painter.drawRoundedRect(area, 3, 3);

    const double margin = em(this, 0.3);
    const auto inside = area.adjusted(margin, margin / 2, -margin, -margin / 2);
    const auto size = sizeText(tile.bytes);
    if (inside.width() < fontMetrics().horizontalAdvance(size) || inside.height() < em(this, 1))
        return;
    const auto label = fontMetrics().elidedText(tile.label, Qt::ElideRight, static_cast<int>(inside.width()));
    painter.setPen(ink);
    if (inside.height() < em(this, 2))
        painter.drawText(inside, Qt::AlignVCenter, label == tile.label ? label : size);
    else
        painter.drawText(inside, Qt::AlignTop, label + '\n' + size);
}

bool SizeMap::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const auto* tile = help != nullptr ? tileAt(help->pos()) : nullptr;
    if (tile == nullptr)
        return QWidget::event(event);
    const auto text =
        Tr::tr("%1: %2 in %n file(s)", nullptr, plural(tile->files)).arg(tile->label, sizeText(tile->bytes));
    QToolTip::showText(help->globalPos(), "<p>" + text.toHtmlEscaped() + "</p>", this);
    return true;
}

void SizeMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_areas.size(); ++index)
        paintTile(painter, m_map.tiles[index], m_areas[index]);
}

void SizeMap::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void SizeMap::mousePressEvent(QMouseEvent* event)
{
    if (const auto* tile = tileAt(event->position()))
        m_onPicked(std::string(tile->key));
}

} // namespace bindery::gui
