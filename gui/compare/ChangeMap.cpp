#include "gui/compare/ChangeMap.h"

#include "gui/common/RowView.h"
#include "gui/map/Legend.h"
#include "gui/map/MapJob.h"
#include "model/Tr.h"
#include "model/map/DiffCloud.h"
#include "model/tables/RowModel.h"

#include <QComboBox>

#include <unordered_set>

namespace bindery::gui {

ChangeMap::ChangeMap(Pick onPicked)
    : m_onPicked(std::move(onPicked))
    , m_collection(makeCombo(Tr::tr("Collection"), "changedCollection"))
    , m_view(new MapView("changeMap", [this](const std::vector<std::uint32_t>& dots, bool /*adds*/) { pick(dots); }))
    , m_legend(new Legend("changeLegend", [this](const std::vector<std::uint32_t>& dots) { pick(dots); }))
    , m_job(new MapJob(std::bind_front(&ChangeMap::showMap, this)))
    , m_fewest(new RowModel({Tr::tr("Changed most"), Tr::tr("Neighbours kept")}, this))
    , m_fewestView(new RowView(m_fewest, Tr::tr("Changed most"), "keptFewest"))
{
    m_view->setCaption([this](std::uint32_t at) {
        const auto& map = *m_view->scene().map;
        const auto& dot = (*map.dots)[at];
        return dot.kept ? Tr::tr("Kept %1 of %2 neighbours").arg(*dot.kept).arg(map.mostKept) : labelOf(dot.fate);
    });
    m_legend->setFlow(QListView::LeftToRight);
    m_legend->setWrapping(true);
    m_legend->setResizeMode(QListView::Adjust);
    m_legend->setFrameShape(QFrame::NoFrame);
    m_legend->viewport()->setBackgroundRole(QPalette::Window);
    m_legend->setIconSize(QSize(1, 1) * em(this, 1));
    m_legend->setFixedHeight(em(this, 3.7));
    m_fewestView->setRootIsDecorated(false);
    m_fewestView->setColumns(0);
    m_fewestView->setFixedHeight(em(this, 8.2));
    auto* layout = new QVBoxLayout(this);
    setMirroredMargins(layout, em(this, 0.2), 0, 0, 0);
    layout->addWidget(m_collection);
    layout->addWidget(m_view, 1);
    for (auto* widget : std::initializer_list<QWidget*>{m_legend, m_job, m_fewestView})
        layout->addWidget(widget);
    connect(m_collection, &QComboBox::currentIndexChanged, this, &ChangeMap::draw);
    connect(m_fewestView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    m_onPicked({keyOf(index)});
            });
    hide();
}

void ChangeMap::display(const Store& store, const std::vector<std::string>& collections, WholeDiff diff)
{
    const QSignalBlocker quiet(m_collection);
    clear();
    m_store = store;
    m_diff = std::move(diff);
    m_collection->clear();
    for (const auto& name : collections)
        m_collection->addItem(escapedForDisplay(name), QByteArray::fromStdString(name));
    m_collection->setVisible(collections.size() > 1);
    setVisible(!collections.empty());
    if (!collections.empty())
        draw();
}

void ChangeMap::clear()
{
    m_job->clear();
    m_diff = nullptr;
    m_marked.clear();
}

void ChangeMap::stop()
{
    m_job->stop();
}

void ChangeMap::draw()
{
    m_job->start(m_store,
                 [whole = m_diff,
                  name = m_collection->currentData().toByteArray().toStdString()](Progress& progress) -> Result<Cloud> {
                     const auto diff = whole(progress);
                     BINDERY_TRY(diff);
                     return readCloud(**diff, name, progress);
                 });
}

void ChangeMap::showMap(const SharedMap& map, const QString& whyNone)
{
    constexpr std::size_t mostListed = 100;
    const bool isFirst = !m_view->scene().map;
    m_view->setEmptyText(whyNone);
    m_view->setMap(map);
    if (map && !isFirst)
        return;
    const auto colouring = map ? std::make_shared<Colouring>(Colouring::byFate(*map)) : nullptr;
    m_view->setColouring(colouring);
    m_legend->display(colouring);
    std::vector<RowGroup> rows;
    for (const auto at : map ? map->keptFewest(mostListed) : std::vector<std::uint32_t>()) {
        const auto& dot = (*map->dots)[at];
        rows.push_back({{{excerpt(dot.text.empty() ? dot.id : titleOfText(dot.text), 200),
                          Tr::tr("%1 of %2").arg(dot.kept.value_or(0)).arg(map->mostKept)},
                         Tone::Plain,
                         dot.key}});
    }
    m_fewestView->setVisible(!rows.empty());
    m_fewest->setRows(std::move(rows));
    showMarks();
}

void ChangeMap::mark(const std::vector<const Change*>& changes)
{
    // More are a good part of the map, and marking them would say nothing.
    constexpr std::size_t mostMarked = 5000;
    m_marked.clear();
    for (const auto* change : std::span(changes).first(changes.size() <= mostMarked ? changes.size() : 0))
        m_marked.emplace(change->entry().key, change->after == nullptr);
    showMarks();
}

void ChangeMap::showMarks()
{
    const auto& map = m_view->scene().map;
    if (!map)
        return;
    std::array<std::unordered_set<std::string_view>, 2> keys;
    for (const auto& [key, isRemoved] : m_marked)
        keys.at(isRemoved ? 1 : 0).insert(key);
    std::vector<DotState> states(map->spots.size());
    std::vector<std::uint32_t> marked;
    for (std::uint32_t at = 0; at < states.size() && !m_marked.empty(); ++at) {
        if (const auto& dot = (*map->dots)[at]; keys.at(dot.fate == Fate::Removed ? 1 : 0).contains(dot.key))
            states[marked.emplace_back(at)] = DotState::Selected;
    }
    m_view->setStates(std::move(states));
    m_view->setCurrent(marked.size() == 1 ? std::optional(marked.front()) : std::nullopt);
}

void ChangeMap::pick(const std::vector<std::uint32_t>& dots)
{
    std::set<std::string> keys;
    for (const auto at : dots) {
        if (const auto& dot = (*m_view->scene().map->dots)[at]; dot.fate != Fate::Same || dot.kept)
            keys.insert(dot.key);
    }
    m_onPicked(keys);
}

} // namespace bindery::gui
