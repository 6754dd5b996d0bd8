#pragma once

#include "gui/common/LatestJob.h"
#include "gui/map/MapView.h"
#include "gui/session/Navigator.h"

class QComboBox;
class QLineEdit;

namespace bindery {
class RowModel;
}

namespace bindery::gui {

class Legend;
class MapJob;
class RowView;

/// The pages of a wiki as a map of their links. Its dots are in the order of the items. It starts when it is first in
/// sight.
class LinkMapPage final : public QWidget
{
public:
    explicit LinkMapPage(Navigator& navigator);

    /// Null for a store that has no pages.
    void display(std::shared_ptr<const ItemCatalogue> catalogue, bool isAnotherStore);
    /// For the time of a repair.
    void stop();

private:
    using Dots = std::vector<std::uint32_t>;

    void showEvent(QShowEvent* event) override;
    void draw();
    void showMap(const SharedMap& map, const QString& whyNone);
    void recolour();
    void select(const Dots& dots);
    bool hasDots() const;

    std::shared_ptr<const ItemCatalogue> m_catalogue;
    bool m_isOutdated = true;
    LatestJob m_colouring;
    LatestJob m_filtering;
    QLineEdit* m_filter;
    MapView* m_view;
    MapJob* m_job;
    QComboBox* m_colourBy;
    Legend* m_legend;
    RowModel* m_pages;
    RowView* m_pageView;
};

} // namespace bindery::gui
