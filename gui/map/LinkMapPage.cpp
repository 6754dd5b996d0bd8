#include "gui/map/LinkMapPage.h"

#include "gui/common/Focus.h"
#include "gui/common/RowView.h"
#include "gui/map/Legend.h"
#include "gui/map/MapJob.h"
#include "model/Tr.h"
#include "model/map/LinkCloud.h"
#include "model/tables/RowModel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>

#include <numeric>
#include <ranges>

namespace bindery::gui {
namespace {

/// The entries of "Colour by".
enum class LinkColour : std::uint8_t { Group, Topic, State };

std::string_view lookOf(const Item& item, LinkColour basis, const ItemCatalogue& catalogue)
{
    static const std::array<std::string, 4> states{
        Tr::tr("Failing").toStdString(), Tr::tr("With warnings").toStdString(),
        Tr::tr("Has broken links").toStdString(), Tr::tr("Sound").toStdString()};
    const std::string_view group = item.group;
    if (basis == LinkColour::Group)
        return catalogue.inspection().hasFolders && group.empty() ? "/" : group.substr(0, group.find('/'));
    if (item.state != ItemState::Ok || catalogue.hasWarning(item))
        return states.at(item.state == ItemState::Ok ? 1 : 0);
    return states.at((item.facets & catalogue.inspection().facetBit("broken-links")) != 0 ? 2 : 3);
}

Colouring colouringOf(const VectorMap& map, LinkColour basis, const ItemCatalogue& catalogue)
{
    if (basis == LinkColour::Topic)
        return Colouring::byTopic(map);
    const auto& items = catalogue.inspection().items;
    ColumnBuilder column({}, items.size());
    std::vector<std::uint32_t> rows(items.size());
    std::iota(rows.begin(), rows.end(), 0U);
    for (const auto row : rows) {
        if (const auto look = lookOf(items[row], basis, catalogue); !look.empty())
            column.set(row, look);
    }
    return Colouring::byColumn(*column.take(), rows);
}

} // namespace

LinkMapPage::LinkMapPage(Navigator& navigator)
    : m_filter(new QLineEdit)
    , m_view(new MapView("linkMap", [this](const Dots& dots, bool /*adds*/) { select(dots); }))
    , m_job(new MapJob(std::bind_front(&LinkMapPage::showMap, this)))
    , m_colourBy(makeCombo(Tr::tr("Colour by"), "colourLinksBy"))
    , m_legend(new Legend("linkLegend", [this](const Dots& dots) { select(dots); }))
    , m_pages(new RowModel({Tr::tr("Page")}, this))
    , m_pageView(new RowView(m_pages, Tr::tr("Pages"), "linkedPages"))
{
    m_view->showLinks();
    m_view->setCaption([this](std::uint32_t dot) { return excerpt(m_catalogue->inspection().items[dot].key, 200); });
    m_filter->setObjectName("linkMapFilter");
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Find pages by title or path"));
    m_filter->setClearButtonEnabled(true);
    m_colourBy->addItems({Tr::tr("Colour by folder"), Tr::tr("Colour by topic"), Tr::tr("Colour by state")});
    m_pageView->setHeaderHidden(true);
    m_pageView->setItemsExpandable(false);
    m_pageView->setRootIsDecorated(false);
    m_pageView->setEmptyText(Tr::tr("Click a dot to see the pages that it is linked with."));
    m_pageView->takeFocusFrom(*m_filter);

    auto* side = new QWidget;
    auto* sideLayout = new QVBoxLayout(side);
    setMirroredMargins(sideLayout, em(this, 0.2), 0, 0, 0);
    sideLayout->addWidget(m_colourBy);
    sideLayout->addWidget(m_legend, 1);
    sideLayout->addWidget(m_filter);
    sideLayout->addWidget(m_pageView, 1);
    auto* splitter = new QSplitter;
    splitter->setObjectName("linkMapSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_view);
    splitter->addWidget(side);
    splitter->setSizes({7400, 2600});
    auto* layout = makePageLayout(this);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_job);
    setFirstStop(*this, m_view);

    connect(m_colourBy, &QComboBox::currentIndexChanged, this, &LinkMapPage::recolour);
    connect(m_pageView, &QTreeView::activated, this,
            [&navigator](const QModelIndex& index) { navigator.showDocument(keyOf(index), {}); });
    connect(m_filter, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_filtering.start(
            [catalogue = m_catalogue, text] { return text.trimmed().isEmpty() ? Dots() : catalogue->matching({text}); },
            [this](const Dots& dots) { select(dots); });
    });
}

void LinkMapPage::display(std::shared_ptr<const ItemCatalogue> catalogue, bool isAnotherStore)
{
    m_job->clear();
    m_filtering.abandon();
    m_catalogue = std::move(catalogue);
    m_isOutdated = true;
    if (isAnotherStore)
        m_filter->clear();
    if (m_catalogue)
        m_colourBy->setItemText(0, m_catalogue->inspection().hasFolders ? Tr::tr("Colour by folder")
                                                                        : Tr::tr("Colour by type"));
    draw();
}

void LinkMapPage::stop()
{
    m_job->stop();
}

void LinkMapPage::showEvent(QShowEvent* /*event*/)
{
    draw();
}

bool LinkMapPage::hasDots() const
{
    return m_view->scene().map && !m_view->scene().map->spots.empty();
}

void LinkMapPage::draw()
{
    if (!isVisible() || !m_catalogue || !std::exchange(m_isOutdated, false))
        return;
    const auto& inspection = m_catalogue->inspection();
    if (inspection.isPartial() || !inspection.details)
        return m_job->clear(Tr::tr("The map is drawn once the store has been read in full."));
    m_job->start(inspection.store, [catalogue = m_catalogue](Progress& progress) {
        return readLinkCloud(catalogue->inspection(), progress);
    });
}

void LinkMapPage::showMap(const SharedMap& map, const QString& whyNone)
{
    const bool hadDots = hasDots();
    m_view->setEmptyText(whyNone);
    m_view->setMap(map);
    if (!hasDots()) {
        m_colouring.abandon();
        m_legend->display(nullptr);
        m_pages->setRows({});
    } else if (!hadDots || map->isSettled()) {
        recolour();
    }
}

void LinkMapPage::recolour()
{
    if (hasDots())
        m_colouring.start(
            [map = m_view->scene().map, basis = static_cast<LinkColour>(m_colourBy->currentIndex()),
             catalogue = m_catalogue] {
                return std::make_shared<const Colouring>(colouringOf(*map, basis, *catalogue));
            },
            [this](const std::shared_ptr<const Colouring>& colouring) {
                m_view->setColouring(colouring);
                m_legend->display(colouring);
            });
}

void LinkMapPage::select(const Dots& dots)
{
    constexpr std::size_t mostListed = 1000;
    if (!hasDots())
        return;
    const auto& all = *m_view->scene().map->dots;
    std::vector<DotState> states(all.size());
    for (const auto dot : dots)
        states[dot] = DotState::Selected;
    m_view->setStates(std::move(states));
    const auto rowOf = [&](std::uint32_t dot) {
        return Row{{excerpt(all[dot].text, 200)}, Tone::Plain, all[dot].key, all[dot].key};
    };
    std::vector<RowGroup> rows;
    for (const auto dot : dots | std::views::take(mostListed))
        rows.push_back({rowOf(dot)});
    const auto only = dots.size() == 1 ? std::optional(dots.front()) : std::nullopt;
    if (only)
        std::ranges::transform(all[*only].links | std::views::take(mostListed),
                               std::back_inserter(rows.front().children), rowOf);
    m_pages->setRows(std::move(rows));
    m_pageView->expandAll();
    m_view->setCurrent(only, only ? all[*only].links : Dots());
}

} // namespace bindery::gui
