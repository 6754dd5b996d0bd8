#include "gui/records/RecordBar.h"

#include "gui/items/ExportFlow.h"
#include "gui/records/SourceDialog.h"
#include "model/Tr.h"
#include "model/io/Text.h"

#include <QMenu>

namespace bindery::gui {

RecordBar::RecordBar(Navigator& navigator, const Lens& lens)
    : m_lens(lens)
    , m_query(makeButton(Tr::tr("Query"), "queryRecord"))
    , m_read(makeButton(Tr::tr("Read Source"), "readSource"))
    , m_export(makeButton(Tr::tr("Export"), "exportRecords"))
    , m_remove(makeButton(Tr::tr("Remove"), "removeRecords"))
    , m_exportFlow(new ExportFlow(navigator, m_export))
{
    m_query->setToolTip(Tr::tr("Search with this record's own vector, and see whether it comes back."));
    m_read->setToolTip(Tr::tr("Read all chunks of this record's source in their order."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    for (auto* button : {m_query, m_read, m_export, m_remove})
        layout->addWidget(button);
    const auto addMenu = [this](QPushButton* button, const std::function<void(const Keys&)>& act) {
        auto* menu = new QMenu(button);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, act] { fillMenu(*menu, act); });
    };
    addMenu(m_export, [this](const Keys& keys) {
        m_exportFlow->start(m_lens.set().catalogue->inspection().store, m_lens.set().collection->collection, keys);
    });
    addMenu(m_remove, [&navigator](const Keys& keys) { navigator.previewRemoval(keys); });
    connect(m_query, &QPushButton::clicked, this, [this, &navigator] { navigator.showQuery(*currentItem()); });
    connect(m_read, &QPushButton::clicked, this,
            [this] { (new SourceDialog(m_lens.set(), *currentItem(), window()))->open(); });
    connect(&lens, &Lens::setChanged, this, &RecordBar::updateButtons);
    connect(&lens, &Lens::outlineChanged, this, &RecordBar::updateButtons);
    connect(&lens, &Lens::selectionChanged, this, &RecordBar::updateButtons);
    updateButtons();
}

const Item* RecordBar::currentItem() const
{
    const auto row = m_lens.current();
    return row ? &m_lens.set().rows[*row] : nullptr;
}

void RecordBar::updateButtons()
{
    const bool isReady = m_lens.set().collection != nullptr && !m_lens.set().catalogue->inspection().isPartial();
    m_query->setEnabled(isReady && currentItem() != nullptr);
    m_read->setEnabled(m_query->isEnabled() && !currentItem()->source.empty());
    for (auto* button : {m_export, m_remove})
        button->setEnabled(isReady && m_lens.selectedCount() > 0);
}

void RecordBar::fillMenu(QMenu& menu, const std::function<void(const Keys&)>& act) const
{
    menu.clear();
    const auto& set = m_lens.set();
    const auto add = [&](QString text, const std::vector<bool>& rows) {
        menu.addAction(text.replace('&', "&&"), this, [this, act, set, rows] {
            Keys keys;
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if (rows[row])
                    keys.insert(keys.end(), set.rows[row].key);
            }
            // The store may have been closed while the menu was open.
            if (m_lens.set().collection != nullptr)
                act(keys);
        });
    };
    add(Tr::tr("%n Selected Record(s)…", nullptr, plural(m_lens.selectedCount())), m_lens.selection());
    const auto* current = currentItem();
    if (current == nullptr || current->source.empty())
        return;
    std::vector<bool> ofSource;
    for (const auto& item : set.rows)
        ofSource.push_back(item.source == current->source);
    add(Tr::tr("All %1 from “%2”…")
            .arg(QLocale().toString(qlonglong{std::ranges::count(ofSource, true)}), excerpt(current->source, 60)),
        ofSource);
}

} // namespace bindery::gui
