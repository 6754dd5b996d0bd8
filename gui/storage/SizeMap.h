#pragma once

#include "gui/common/Widgets.h"
#include "repair/examine/StorageMap.h"

namespace bindery::gui {

Tone toneOf(Share share);
/// A swatch, name and size for each share.
QWidget* makeLegend(const StorageMap& map);
/// How near the store is to its owner's size limit.
QWidget* makeCapacityGauge(const Capacity& capacity);

/// The bytes of a store as areas: a column for each share, divided among its tiles.
class SizeMap final : public QWidget
{
public:
    /// `onPicked` gets the key of a tile that was clicked.
    SizeMap(const char* objectName, std::function<void(const std::string&)> onPicked);

    void setMap(StorageMap map);
    void setSelected(const std::string& key);
    const std::string& selected() const { return m_selected; }
    /// Where the first tile with this key is. Empty if there is none.
    QRectF areaOf(std::string_view key) const;

private:
    void mergeSpecks();
    void layOut();
    const Tile* tileAt(QPointF point) const;
    void paintTile(QPainter& painter, const Tile& tile, QRectF area) const;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    std::function<void(const std::string&)> m_onPicked;
    /// Its tiles are sorted by share, and within one largest first.
    StorageMap m_map;
    std::vector<QRectF> m_areas;
    /// By the key of each tile that is part of another, the key of that one.
    std::map<std::string, std::string> m_mergedInto;
    std::string m_selected;
};

} // namespace bindery::gui
