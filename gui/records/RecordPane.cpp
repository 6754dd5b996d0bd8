#include "gui/records/RecordPane.h"

#include "gui/records/RecordBar.h"
#include "gui/records/RecordView.h"
#include "model/Tr.h"

#include <QCheckBox>
#include <QMenu>

namespace bindery::gui {
namespace {

/// The facts of the collection, and the store's own files.
void fillDocuments(QMenu& menu, const RecordSet& set, Navigator& navigator)
{
    menu.clear();
    for (const auto& document : set.catalogue->inspection().extraDocuments) {
        if (!document.collection.empty() && &document != set.collection)
            continue;
        auto text = document.collection.empty() ? document.title : Tr::tr("This Collection");
        menu.addAction(text.replace('&', "&&"), &menu,
                       [&navigator, key = document.key] { navigator.showDocument(key, {}); });
    }
}

} // namespace

RecordPane::RecordPane(Navigator& navigator, Lens& lens)
    : m_lens(lens)
    , m_view(new RecordView(lens))
{
    auto* grouped = new QCheckBox(Tr::tr("Group by source"));
    grouped->setObjectName("groupBySource");
    auto* about = makeButton(Tr::tr("About"), "aboutRecords");
    auto* documents = new QMenu(about);
    documents->setStyleSheet("QMenu { menu-scrollable: 1 }");
    about->setMenu(documents);
    auto* row = new QHBoxLayout;
    row->addWidget(new RecordBar(navigator, lens));
    row->addWidget(about);
    row->addStretch();
    row->addWidget(grouped);
    auto* layout = new QVBoxLayout(this);
    setMirroredMargins(layout, 0, 0, em(this, 0.2), 0);
    layout->addWidget(m_view, 1);
    layout->addLayout(row);
    connect(documents, &QMenu::aboutToShow, this,
            [&, documents] { fillDocuments(*documents, m_lens.set(), navigator); });
    connect(grouped, &QCheckBox::toggled, this, [this](bool isGrouped) {
        m_lens.setOrder({m_lens.order().heading, m_lens.order().isDescending, isGrouped});
    });
    connect(&lens, &Lens::outlineChanged, this, [this, grouped] {
        grouped->setEnabled(m_lens.outline()->data->hasSources);
        if (isVisible() && m_lens.problem().isEmpty())
            m_lens.wantFields();
    });
}

void RecordPane::showEvent(QShowEvent* /*event*/)
{
    m_lens.wantFields();
}

} // namespace bindery::gui
