#include "gui/storage/StoragePage.h"

#include "gui/common/Focus.h"
#include "gui/kept/KeptBar.h"
#include "gui/repair/RepairFlow.h"
#include "gui/storage/StorageRows.h"
#include "model/Tr.h"
#include "model/store/Labels.h"

#include <QLineEdit>

namespace bindery::gui {

StoragePage::StoragePage(RepairFlow& repairs, KeptFlow& kept)
    : m_total(makeLabel({}, TextStyle::Title))
    , m_sentence(makeLabel({}, TextStyle::Muted))
    , m_reclaim(makeButton({}, "reclaim"))
    , m_dropOld(makeButton(Tr::tr("Remove Old Versions…"), "dropOldVersions"))
    , m_map(new SizeMap("sizeMap", [this](const std::string& key) { select(key); }))
    , m_legend(new QVBoxLayout)
    , m_timeline(new Timeline([this](const std::string& key) { select(key); }))
    , m_model(new RowModel(storageHeaders(), this))
    , m_view(new RowView(m_model, Tr::tr("Generations and other files"), "generations"))
    , m_filter(m_view->makeFilter("storageFilter"))
    , m_story(makeLabel())
    , m_review(makeButton(Tr::tr("Review…"), "reviewTile"))
    , m_promote(makeButton(Tr::tr("Make Live…"), "promote"))
    , m_kept(new KeptBar(kept))
{
    setObjectName("storage");
    makePrimary(m_reclaim);
    m_reclaim->setMinimumWidth(em(this, 11));
    m_map->setFixedHeight(em(this, 9.5));
    m_view->setRootIsDecorated(false);
    m_view->setColumns(1);
    m_view->allowSorting();
    m_filter->setMaximumWidth(em(this, 11));
    setFirstStop(*this, m_view);
    m_view->setEmptyText(Tr::tr("There are no files to show."));

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_total);
    words->addWidget(m_sentence);
    auto* header = new QHBoxLayout;
    header->addLayout(words, 1);
    header->addWidget(m_filter);
    header->addWidget(m_dropOld);
    header->addWidget(m_reclaim);
    auto* layout = makePageLayout(this);
    layout->addLayout(header);
    layout->addWidget(m_map);
    layout->addLayout(m_legend);
    layout->addWidget(m_timeline);
    layout->addWidget(m_view, 1);
    layout->addWidget(makeDetails(repairs));
    layout->addWidget(m_kept);

    connect(m_reclaim, &QPushButton::clicked, this, [&repairs] { repairs.previewReclaim(); });
    connect(m_dropOld, &QPushButton::clicked, this,
            [this, &repairs] { repairs.preview(m_examination->offers.forOldVersions()->id); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &StoragePage::showCurrent);
    connect(m_model, &RowModel::layoutChanged, this, &StoragePage::showCurrent);
}

StoragePage::~StoragePage()
{
    stopMeasuring();
}

QWidget* StoragePage::makeDetails(RepairFlow& repairs)
{
    auto* details = new Sheet;
    auto* row = new QHBoxLayout(details);
    row->setContentsMargins(em(this, 0.8), em(this, 0.4), em(this, 0.8), em(this, 0.4));
    m_story->setObjectName("tileStory");
    // The table must not jump as the selection moves between short and long descriptions.
    m_story->setMinimumHeight(em(this, 2.2));
    row->addWidget(m_story, 1);
    row->addWidget(m_review);
    row->addWidget(m_promote);
    connect(m_review, &QPushButton::clicked, this, [this, &repairs] { repairs.preview(m_repairId); });
    connect(m_promote, &QPushButton::clicked, this,
            [this, &repairs] { repairs.previewPromotion(current()->tile.key); });
    return details;
}

void StoragePage::display(std::shared_ptr<const Examination> examination, bool isAnotherStore)
{
    if (!m_wording.isRunning())
        m_wanted = m_map->selected();
    stopMeasuring();
    m_wording.abandon();
    m_kept->display(examination);
    if (isAnotherStore) {
        m_filter->clear();
        clear();
    }
    if (examination)
        m_wording.start([examination = std::move(examination)] { return StorageSheet::of(examination); },
                        [this](StorageSheet sheet) { showSheet(std::move(sheet)); });
}

void StoragePage::clear()
{
    m_examination.reset();
    m_entries.clear();
    m_model->setRows({});
    m_total->clear();
    m_sentence->clear();
    m_map->hide();
    clearLayout(m_legend);
    m_timeline->setMarks({});
    m_story->parentWidget()->hide();
    m_dropOld->hide();
    m_reclaim->setEnabled(false);
}

void StoragePage::showSheet(StorageSheet sheet)
{
    m_model->setRows({});
    m_examination = std::move(sheet.examination);
    m_entries = std::move(sheet.entries);
    const auto& inspection = m_examination->inspection;
    const auto& map = sheet.map;
    auto& rows = sheet.rows;
    // Half of the columns are about generations, which not every store has.
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const auto isBlank = [column](const RowGroup& group) { return group.row.cells.value(column).isEmpty(); };
        m_view->setColumnHidden(column, !rows.empty() && std::ranges::all_of(rows, isBlank));
    }
    m_model->setRows(std::move(rows));
    const bool isMeasured = !inspection.unreadable && (map.isDecided || !inspection.storage.empty());
    m_total->setText(isMeasured ? Tr::tr("%1 on disk").arg(sizeText(map.bytes())) : Tr::tr("Not measured"));
    m_sentence->setText(inspection.unreadable.value_or(reclaimSentence(map, *m_examination)));
    m_map->setMap(map);
    m_map->setVisible(!map.tiles.empty());
    clearLayout(m_legend);
    if (isMeasured)
        m_legend->addWidget(makeLegend(map));
    if (inspection.capacity)
        m_legend->addWidget(makeCapacityGauge(*inspection.capacity));
    m_timeline->setMarks(std::move(sheet.marks));
    const auto kept = m_model->find(m_wanted);
    m_view->setCurrentIndex(kept.isValid() ? kept : m_model->index(0, 0));
    showCurrent();
    measureNext();
}

void StoragePage::select(const std::string& key)
{
    m_wanted = key;
    if (!key.empty() && !m_model->find(key).isValid())
        m_filter->clear();
    if (const auto index = m_model->find(key); index.isValid())
        m_view->setCurrentIndex(index);
}

void StoragePage::remeasureCopies()
{
    m_kept->refresh();
}

void StoragePage::setBusy(bool busy)
{
    m_isBusy = busy;
    m_kept->setEnabled(!busy);
    if (busy)
        stopMeasuring();
    else
        measureNext();
    showCurrent();
}

const StoragePage::Entry* StoragePage::current() const
{
    const auto index = m_view->currentIndex();
    return index.isValid() ? &m_entries.at(m_model->topOf(index)) : nullptr;
}

void StoragePage::showCurrent()
{
    if (!m_examination)
        return;
    const auto [files, bytes] = m_examination->reclaimable();
    const auto nothing = m_examination->inspection.isPartial() ? Tr::tr("Reclaim") : Tr::tr("Nothing to Reclaim");
    m_reclaim->setText(files > 0 ? Tr::tr("Reclaim %1…").arg(sizeText(bytes)) : nothing);
    m_reclaim->setEnabled(files > 0 && !m_isBusy);
    const bool hasOldVersions = m_examination->offers.forOldVersions() != nullptr;
    m_dropOld->setVisible(hasOldVersions);
    m_dropOld->setEnabled(!m_isBusy);
    m_reclaim->setVisible(files > 0 || !hasOldVersions);

    const auto* entry = current();
    const auto key = entry != nullptr ? entry->tile.key : "";
    m_map->setSelected(key);
    m_timeline->setSelected(key);
    m_story->parentWidget()->setVisible(entry != nullptr);
    if (entry == nullptr)
        return;
    const auto story = storyOf(entry->tile, *m_examination, entry->content);
    m_story->setText(story.text);
    m_repairId = story.repairId;
    m_review->setVisible(!m_repairId.empty());
    m_review->setEnabled(!m_isBusy);
    const auto generation = entry->tile.generation;
    m_promote->setVisible(generation && m_examination->inspection.generations[*generation].promotable
                          && entry->content.complete != false);
    m_promote->setEnabled(!m_isBusy);
}

void StoragePage::measureNext()
{
    const auto next = std::ranges::find_if(m_entries, &Entry::awaitsMeasuring);
    if (next == m_entries.end() || !isVisible() || m_isBusy || m_measuring.isRunning() || m_wording.isRunning())
        return;
    const auto row = static_cast<std::size_t>(next - m_entries.begin());
    m_measuring.start(
        [examination = m_examination, index = next->tile.generation.value_or(0), progress = m_progress] {
            const auto& inspection = examination->inspection;
            return inspection.details->measure(inspection.generations[index], *progress);
        },
        [this, row](GenerationContent content) {
            auto& entry = m_entries[row];
            entry.content = std::move(content);
            entry.awaitsMeasuring = false;
            m_model->setRow(row, storageRow(entry.tile, m_examination->inspection, entry.content));
            m_model->rearrange();
            measureNext();
        });
}

void StoragePage::stopMeasuring()
{
    m_measuring.abandon();
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
}

void StoragePage::showEvent(QShowEvent* /*event*/)
{
    measureNext();
}

void StoragePage::hideEvent(QHideEvent* /*event*/)
{
    stopMeasuring();
}

} // namespace bindery::gui
