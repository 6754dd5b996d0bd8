#include "gui/map/MapPage.h"

#include "gui/common/Focus.h"
#include "gui/common/RowView.h"
#include "gui/map/Legend.h"
#include "gui/map/MapJob.h"
#include "gui/records/FilterBar.h"
#include "gui/records/RecordBar.h"
#include "model/Tr.h"
#include "model/tables/RowModel.h"

#include <QComboBox>
#include <QSplitter>

namespace bindery::gui {
namespace {

/// The entries of "Colour by" that come before the fields.
enum class Basis : std::uint8_t { Topic, Finding, Field };

QString topicHeading()
{
    return Tr::tr("Topic on the map");
}

std::shared_ptr<const RecordColumn> topicColumnOf(const VectorMap& map, std::span<const std::uint32_t> rowOfDot,
                                                  std::size_t rows)
{
    std::vector<std::string> names;
    names.reserve(map.topics.size());
    for (const auto& topic : map.topics)
        names.push_back(nameOf(topic, names.size()).toStdString());
    ColumnBuilder column(topicHeading(), rows);
    for (std::size_t dot = 0; dot < rowOfDot.size(); ++dot)
        column.set(rowOfDot[dot], names[map.topicOfDot[dot]]);
    return column.take();
}

} // namespace

MapPage::MapPage(Navigator& navigator, Lens& lens)
    : m_lens(lens)
    , m_view(new MapView("map", std::bind_front(&MapPage::pick, this)))
    , m_job(new MapJob(std::bind_front(&MapPage::showMap, this)))
    , m_colourBy(makeCombo(Tr::tr("Colour by"), "colourBy"))
    , m_legend(new Legend("legend", [this](const std::vector<std::uint32_t>& dots) { pick(dots, false); }))
    , m_neighbours(new RowModel({Tr::tr("Record")}, this))
    , m_neighbourView(new RowView(m_neighbours, Tr::tr("Nearest"), "mapNeighbours"))
{
    m_view->setCaption([this](std::uint32_t dot) {
        const auto& item = m_lens.set().rows[(*m_rows)[dot]];
        return excerpt(item.source.empty() ? item.id : item.source, 200);
    });
    auto* filters = new FilterBar(lens);
    filters->leadTo(m_view);
    auto* splitter = new QSplitter;
    splitter->setObjectName("mapSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_view);
    splitter->addWidget(makeSide(navigator));
    splitter->setSizes({7400, 2600});
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(new RecordBar(navigator, lens));
    bottom->addSpacing(em(this, 0.6));
    bottom->addWidget(m_job, 1);
    auto* layout = makePageLayout(this);
    layout->addWidget(filters);
    layout->addWidget(splitter, 1);
    layout->addLayout(bottom);
    setFirstStop(*this, m_view);

    connect(m_colourBy, &QComboBox::currentIndexChanged, this, &MapPage::recolour);
    connect(&lens, &Lens::setChanged, this, [this](bool isSameRecords) {
        if (isSameRecords)
            return recolour();
        m_isOutdated = true;
        m_job->clear();
        draw();
    });
    connect(&lens, &Lens::outlineChanged, this, [this] {
        fillColourings();
        showSelection();
    });
    connect(&lens, &Lens::selectionChanged, this, &MapPage::showSelection);
}

QWidget* MapPage::makeSide(Navigator& navigator)
{
    m_colourBy->addItems({Tr::tr("Colour by topic"), Tr::tr("Colour by finding")});
    m_neighbourView->setHeaderHidden(true);
    m_neighbourView->setItemsExpandable(false);
    m_neighbourView->setRootIsDecorated(false);
    m_neighbourView->setEmptyText(
        Tr::tr("Click a dot to see its nearest neighbours. Drag to move the map, and with Shift to select."));
    connect(m_neighbourView, &QTreeView::activated, this,
            [&navigator](const QModelIndex& index) { navigator.showDocument(keyOf(index), {}); });
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    setMirroredMargins(layout, em(this, 0.2), 0, 0, 0);
    layout->addWidget(m_colourBy);
    layout->addWidget(m_legend, 1);
    layout->addWidget(m_neighbourView, 1);
    return side;
}

void MapPage::stop()
{
    m_job->stop();
}

void MapPage::showEvent(QShowEvent* /*event*/)
{
    draw();
    showSelection();
}

bool MapPage::hasDots() const
{
    return m_view->scene().map && !m_view->scene().map->spots.empty();
}

void MapPage::draw()
{
    const auto& set = m_lens.set();
    if (!isVisible() || !std::exchange(m_isOutdated, false))
        return;
    if (set.collection == nullptr || set.catalogue->inspection().isPartial())
        return m_job->clear(set.collection == nullptr
                                ? Tr::tr("There is no vector to draw.")
                                : Tr::tr("The map is drawn once the store has been read in full."));
    m_lens.wantFields();
    const auto& store = set.catalogue->inspection().store;
    m_rows = std::make_shared<Rows>();
    m_job->start(store, [set, store, shared = m_rows](Progress& progress) -> Result<Cloud> {
        auto cloud = readCloud(recordsOnDisk(store), nameInStream(*set.collection), progress);
        BINDERY_TRY(cloud);
        Rows rows;
        // A record may have been added since the scan.
        std::erase_if(cloud->dots, [&](const Dot& dot) { return !rowOf(set.rows, dot.key); });
        rows.reserve(cloud->dots.size());
        for (const auto& dot : cloud->dots)
            rows.push_back(rowOf(set.rows, dot.key).value_or(0));
        if (!progress.cancelled())
            *shared = std::move(rows);
        return cloud;
    });
}

void MapPage::showMap(const SharedMap& map, const QString& whyNone)
{
    const auto old = m_view->scene().map;
    m_view->setEmptyText(whyNone);
    m_view->setMap(map);
    if (!hasDots()) {
        m_colouring.abandon();
        m_naming.abandon();
        m_clicked.reset();
        m_legend->display(nullptr);
        return m_neighbours->setRows({});
    }
    if (old && !map->isSettled())
        return;
    recolour();
    showSelection();
    if (map->isSettled() && map->topics.size() > 1)
        m_naming.start(
            [map, rows = m_rows, count = m_lens.set().rows.size()] { return topicColumnOf(*map, *rows, count); },
            [this](std::shared_ptr<const RecordColumn> column) { m_lens.setTopics(std::move(column)); });
}

void MapPage::fillColourings()
{
    constexpr int firstField = static_cast<int>(Basis::Field);
    QStringList names;
    QStringList known;
    for (const auto& field : m_lens.outline()->data->fields) {
        if (field->name != topicHeading())
            names << field->name;
    }
    for (int entry = firstField; entry < m_colourBy->count(); ++entry)
        known << m_colourBy->itemData(entry).toString();
    if (names != known) {
        const QSignalBlocker quiet(m_colourBy);
        const auto chosen = m_colourBy->currentText();
        while (m_colourBy->count() > firstField)
            m_colourBy->removeItem(firstField);
        for (const auto& name : std::as_const(names))
            m_colourBy->addItem(Tr::tr("Colour by “%1”").arg(name), name);
        m_colourBy->setCurrentIndex(std::max(m_colourBy->findText(chosen), 0));
    }
    if (names != known || !m_view->scene().colouring)
        recolour();
}

void MapPage::recolour()
{
    if (!hasDots())
        return;
    std::shared_ptr<const RecordColumn> column;
    for (const auto& field : m_lens.outline() ? m_lens.outline()->data->fields : RecordColumns().fields) {
        if (m_colourBy->currentData() == field->name)
            column = field;
    }
    m_colouring.start(
        [map = m_view->scene().map, rows = m_rows, set = m_lens.set(), column,
         byFinding = m_colourBy->currentIndex() == static_cast<int>(Basis::Finding)] {
            if (byFinding)
                return std::make_shared<Colouring>(Colouring::byFinding(set.catalogue->inspection(), set.rows, *rows));
            return std::make_shared<Colouring>(column ? Colouring::byColumn(*column, *rows) : Colouring::byTopic(*map));
        },
        [this](const std::shared_ptr<const Colouring>& colouring) {
            m_view->setColouring(colouring);
            m_legend->display(colouring);
        });
}

void MapPage::showSelection()
{
    if (!hasDots() || !isVisible())
        return;
    std::vector<DotState> states;
    states.reserve(m_rows->size());
    for (const auto row : *m_rows) {
        const auto plain = m_lens.passes(row) ? DotState::Plain : DotState::FilteredOut;
        states.push_back(m_lens.selection()[row] ? DotState::Selected : plain);
    }
    m_view->setStates(std::move(states));
    const auto current = m_lens.selectedCount() == 1 ? m_lens.current() : std::nullopt;
    if (!m_clicked || (*m_rows)[*m_clicked] != current) {
        const auto found = std::ranges::find(*m_rows, current);
        m_clicked =
            found != m_rows->end() ? std::optional(static_cast<std::uint32_t>(found - m_rows->begin())) : std::nullopt;
    }
    showNeighbours(m_clicked);
}

void MapPage::showNeighbours(std::optional<std::uint32_t> dot)
{
    constexpr std::size_t mostNeighbours = 10;
    const auto& map = *m_view->scene().map;
    const auto neighbours = dot ? map.neighboursOf(*dot, mostNeighbours) : Rows();
    const auto rowFor = [&](std::uint32_t each) {
        const auto& own = (*map.dots)[each];
        return Row{{excerpt(own.text.empty() ? own.id : titleOfText(own.text), 200)}, Tone::Plain, own.key};
    };
    std::vector<RowGroup> rows;
    if (dot)
        std::ranges::transform(neighbours, std::back_inserter(rows.emplace_back(rowFor(*dot)).children), rowFor);
    m_neighbours->setRows(std::move(rows));
    m_neighbourView->expandAll();
    m_view->setCurrent(dot, neighbours);
}

void MapPage::pick(const std::vector<std::uint32_t>& dots, bool adds)
{
    auto selection = adds ? m_lens.selection() : std::vector<bool>(m_lens.set().rows.size());
    for (const auto dot : dots)
        selection[(*m_rows)[dot]] = dots.size() > 1 || !selection[(*m_rows)[dot]];
    m_clicked = dots.empty() ? std::nullopt : std::optional(dots.front());
    m_lens.select(std::move(selection), m_clicked ? std::optional((*m_rows)[*m_clicked]) : std::nullopt);
}

} // namespace bindery::gui
