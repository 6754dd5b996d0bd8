#include "gui/items/RecordBar.h"

#include "gui/items/ExportFlow.h"
#include "model/Tr.h"
#include "model/records/Lookup.h"
#include "model/store/Formats.h"

#include <QMenu>

namespace bindery::gui {
namespace {

std::set<std::string> keysOf(const std::vector<const Item*>& items)
{
    std::set<std::string> keys;
    for (const auto* item : items)
        keys.insert(item->key);
    return keys;
}

} // namespace

RecordBar::RecordBar(Navigator& navigator, const ItemModel& model, const RowView& view)
    : m_navigator(navigator)
    , m_model(model)
    , m_view(view)
    , m_query(makeButton(Tr::tr("Query"), "queryRecord"))
    , m_export(makeButton(Tr::tr("Export"), "exportRecords"))
    , m_remove(makeButton(Tr::tr("Remove"), "removeRecords"))
    , m_exportFlow(new ExportFlow(navigator, m_export))
{
    m_query->setToolTip(Tr::tr("Search with this record's own vector, and see whether it comes back."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    for (auto* button : {m_query, m_export, m_remove})
        layout->addWidget(button);
    const auto addMenu = [this](QPushButton* button, const std::function<void(const Items&)>& act) {
        auto* menu = new QMenu(button);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, act] { fillMenu(*menu, act); });
    };
    addMenu(m_export, [this](const Items& items) { exportItems(items); });
    addMenu(m_remove, [this](const Items& items) { m_navigator.previewRemoval(keysOf(items)); });
    connect(m_query, &QPushButton::clicked, this, [this] {
        if (const auto* item = m_inspection->findItem(keyOf(m_view.currentIndex())))
            m_navigator.showQuery(*item);
    });
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordBar::updateButtons);
    connect(&model, &QAbstractItemModel::modelReset, this, &RecordBar::updateButtons);
}

void RecordBar::display(std::shared_ptr<const Inspection> inspection)
{
    m_inspection = std::move(inspection);
    setVisible(m_inspection && formatOf(m_inspection->store).holdsRecords());
    updateButtons();
}

void RecordBar::updateButtons()
{
    const auto selection = m_view.selectionModel()->selection();
    const bool isReady = m_inspection && !m_inspection->isPartial() && !isHidden();
    const bool hasRecords = isReady && std::ranges::any_of(selection, [this](const QItemSelectionRange& range) {
                                return !m_model.itemsAt(range.topLeft()).empty();
                            });
    m_query->setEnabled(isReady && m_inspection->findItem(keyOf(m_view.currentIndex())) != nullptr);
    m_export->setEnabled(hasRecords);
    m_remove->setEnabled(hasRecords);
}

/// A selected heading stands for all records below it.
RecordBar::Items RecordBar::selectedItems() const
{
    Items items;
    for (const auto& range : m_view.selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            // The list may still be that of the scan before.
            for (const auto* listed : m_model.itemsAt(m_model.index(row, 0, range.parent())))
                items.push_back(m_inspection->findItem(listed->key));
        }
    }
    std::erase(items, nullptr);
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
    return items;
}

void RecordBar::fillMenu(QMenu& menu, const std::function<void(const Items&)>& act) const
{
    menu.clear();
    const auto add = [&](QString text, const Items& items) {
        // The inspection keeps the items alive.
        menu.addAction(text.replace('&', "&&"), this, [act, items, keeper = m_inspection] { act(items); })
            ->setEnabled(!items.empty());
    };
    const auto selected = selectedItems();
    add(Tr::tr("%n Selected Record(s)…", nullptr, plural(selected.size())), selected);
    const auto* current = m_inspection->findItem(keyOf(m_view.currentIndex()));
    if (current == nullptr || current->source.empty())
        return;
    Items ofSource;
    for (const auto& item : itemsOf(*m_inspection, collectionOf(*m_inspection, *current))) {
        if (item.source == current->source)
            ofSource.push_back(&item);
    }
    add(Tr::tr("All %1 from “%2”…").arg(QLocale().toString(qulonglong{ofSource.size()}), excerpt(current->source, 60)),
        ofSource);
}

void RecordBar::exportItems(const Items& items) const
{
    const auto& collection = collectionOf(*m_inspection, *items.front());
    if (&collectionOf(*m_inspection, *items.back()) != &collection)
        return m_navigator.announce(Tone::Warning,
                                    Tr::tr("An export holds one collection. Select the records of one at a time."));
    m_exportFlow->start(m_inspection->store, collection.collection, keysOf(items));
}

} // namespace bindery::gui
