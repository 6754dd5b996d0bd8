#pragma once

#include "gui/map/MapView.h"
#include "gui/session/Lens.h"
#include "gui/session/Navigator.h"

class QComboBox;

namespace bindery {
class RowModel;
}

namespace bindery::gui {

class Legend;
class MapJob;
class RowView;

/// The vectors of a lens as a map. It starts when it is first in sight, and then goes on settling out of sight.
class MapPage final : public QWidget
{
public:
    MapPage(Navigator& navigator, Lens& lens);

    /// For the time of a repair.
    void stop();

private:
    using Rows = std::vector<std::uint32_t>;

    QWidget* makeSide(Navigator& navigator);
    void showEvent(QShowEvent* event) override;
    void draw();
    void showMap(const SharedMap& map, const QString& whyNone);
    void fillColourings();
    void recolour();
    void showSelection();
    void showNeighbours(std::optional<std::uint32_t> dot);
    void pick(const std::vector<std::uint32_t>& dots, bool adds);
    bool hasDots() const;

    Lens& m_lens;
    bool m_isOutdated = true;
    /// By dot. The job that reads the cloud fills it, before the first picture.
    std::shared_ptr<Rows> m_rows;
    /// The chunk that was clicked, since a split record has several dots.
    std::optional<std::uint32_t> m_clicked;
    LatestJob m_colouring;
    LatestJob m_naming;
    MapView* m_view;
    MapJob* m_job;
    QComboBox* m_colourBy;
    Legend* m_legend;
    RowModel* m_neighbours;
    RowView* m_neighbourView;
};

} // namespace bindery::gui
