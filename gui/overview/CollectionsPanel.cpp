#include "gui/overview/CollectionsPanel.h"

#include "model/Tr.h"
#include "model/records/CollectionSummary.h"
#include "model/records/Lookup.h"

#include <QHeaderView>

namespace bindery::gui {
namespace {

RowGroup rowOf(const CollectionSummary& summary)
{
    const auto number = [](std::size_t count) { return QLocale().toString(qulonglong{count}); };
    const QString none = "–";
    QStringList dimensions;
    std::ranges::transform(summary.dimensions, std::back_inserter(dimensions), number);
    return {{{summary.name, number(summary.records), number(summary.sources),
              dimensions.isEmpty() ? none : dimensions.join(Tr::tr(", ")),
              dimensions.isEmpty() ? none : labelOf(summary.metric), sizeText(summary.bytes), number(summary.findings)},
             summary.findings > 0 ? toneOf(summary.worst) : Tone::Good,
             summary.key,
             {},
             {{1, summary.records}, {2, summary.sources}, {5, summary.bytes}, {6, summary.findings}}}};
}

} // namespace

CollectionsPanel::CollectionsPanel(Navigator& navigator)
    : m_model(new RowModel({Tr::tr("Collection"), Tr::tr("Records"), Tr::tr("Sources"), Tr::tr("Dimensions"),
                            Tr::tr("Metric"), Tr::tr("Content"), Tr::tr("Findings")},
                           this))
    , m_view(new RowView(m_model, Tr::tr("Collections"), "collections"))
{
    m_view->setRootIsDecorated(false);
    m_view->setColumns(0);
    m_view->allowSorting();
    m_view->header()->setMinimumSectionSize(em(this, 6.5));
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(Tr::tr("Collections"), TextStyle::Heading), 1);
    heading->addWidget(makeLink(Tr::tr("See the map"), [this, &navigator] {
        if (m_view->currentIndex().isValid())
            navigator.showCollection(keyOf(m_view->currentIndex()));
        navigator.showMap();
    }));
    auto* layout = makePageLayout(this);
    layout->addLayout(heading);
    layout->addWidget(m_view);
    connect(m_view, &QTreeView::activated, this,
            [&navigator](const QModelIndex& index) { navigator.showCollection(keyOf(index)); });
}

CollectionsPanel::~CollectionsPanel()
{
    m_progress->cancel();
}

void CollectionsPanel::stop()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_reading.abandon();
}

void CollectionsPanel::display(const std::shared_ptr<const Inspection>& inspection, bool isAnotherStore)
{
    stop();
    const auto count = inspection && !inspection->isPartial() ? collectionsOf(*inspection).size() : 0;
    setVisible(count > 0);
    if (isAnotherStore || count == 0)
        m_model->setRows({});
    if (count == 0)
        return;
    constexpr std::size_t mostInSight = 8;
    const int rowHeight = m_view->fontMetrics().height() * 3 / 2;
    m_view->setFixedHeight(m_view->header()->sizeHint().height()
                           + (static_cast<int>(std::min(count, mostInSight)) * rowHeight) + em(this, 0.4));
    m_view->setEmptyText(Tr::tr("Reading…"));
    // A search of the graphs comes first, and brings another inspection.
    if (inspection->awaitsGraphSearch())
        return;
    m_reading.start([inspection, progress = m_progress] { return summariseCollections(*inspection, *progress); },
                    [this](const Result<std::vector<CollectionSummary>>& summaries) {
                        std::vector<RowGroup> rows;
                        if (summaries)
                            std::ranges::transform(*summaries, std::back_inserter(rows), rowOf);
                        else
                            m_view->setEmptyText(asSentence(summaries.error().text()));
                        m_model->setRows(std::move(rows));
                    });
}

} // namespace bindery::gui
