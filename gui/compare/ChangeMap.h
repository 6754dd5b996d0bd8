#pragma once

#include "gui/map/MapView.h"
#include "model/versions/Diff.h"

class QComboBox;

namespace bindery {
class RowModel;
}

namespace bindery::gui {

class Legend;
class MapJob;
class RowView;

/// Both versions of a diff on one map.
class ChangeMap final : public QWidget
{
public:
    /// Gives a diff whose sides are whole. It runs on a worker thread.
    using WholeDiff = std::function<Result<std::shared_ptr<const Diff>>(Progress&)>;
    /// Gets the keys of the records that were picked on the map.
    using Pick = std::function<void(const std::set<std::string>& keys)>;

    explicit ChangeMap(Pick onPicked);

    /// It hides itself where no record has changed.
    void display(const Store& store, const std::vector<std::string>& collections, WholeDiff diff);
    void clear();
    /// For the time of a repair.
    void stop();
    /// Marks the records of these changes.
    void mark(const std::vector<const Change*>& changes);

private:
    void draw();
    void showMap(const SharedMap& map, const QString& whyNone);
    void showMarks();
    void pick(const std::vector<std::uint32_t>& dots);

    Pick m_onPicked;
    Store m_store;
    WholeDiff m_diff;
    /// Each key, and whether its record is the removed one. An added record may have taken a removed one's key.
    std::set<std::pair<std::string, bool>, std::less<>> m_marked;
    QComboBox* m_collection;
    MapView* m_view;
    Legend* m_legend;
    MapJob* m_job;
    RowModel* m_fewest;
    RowView* m_fewestView;
};

} // namespace bindery::gui
