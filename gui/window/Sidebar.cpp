#include "gui/window/Sidebar.h"

#include "gui/common/Mnemonics.h"
#include "model/Tr.h"
#include "model/store/Capabilities.h"
#include "model/store/Formats.h"
#include "model/store/Labels.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace bindery::gui {

Sidebar::Sidebar(const QList<QAction*>& pages, const std::function<void(PageId)>& onPicked)
    : m_name(new ElidedLabel(TextStyle::Heading))
    , m_format(new ElidedLabel(TextStyle::Muted))
    , m_list(new QTreeWidget)
{
    setFixedWidth(em(this, 12.5));
    auto* layout = makePageLayout(this);
    setMirroredMargins(layout, em(this, 1), em(this, 1), 0, em(this, 1));
    layout->setSpacing(0);
    layout->addWidget(m_name);
    layout->addWidget(m_format);
    layout->addSpacing(em(this, 0.8));
    layout->addWidget(m_list);

    setFocusProxy(m_list);
    m_list->setObjectName("sidebar");
    m_list->setAccessibleName(Tr::tr("Views"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->setIconSize(QSize(1, 1) * em(this, 1.15));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const auto* action : pages) {
        auto* item = new QTreeWidgetItem(m_list, {withoutMnemonic(action->text())});
        item->setIcon(0, action->icon());
        item->setSizeHint(0, {0, em(this, 2)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this, onPicked](QTreeWidgetItem* item) {
        onPicked(static_cast<PageId>(m_list->indexOfTopLevelItem(item)));
    });
}

void Sidebar::display(const Examination& examination)
{
    const auto& inspection = examination.inspection;
    const auto words = vocabularyOf(inspection.store);
    m_name->setFullText(storeName(inspection.store));
    m_format->setFullText(words.format);
    const auto item = [&](PageId page) { return m_list->topLevelItem(static_cast<int>(page)); };
    const auto setCount = [&](PageId page, std::size_t count) {
        item(page)->setText(1, count == 0 ? QString() : QLocale().toString(qulonglong{count}) + ' ');
    };
    item(PageId::Items)->setText(0, words.items);
    item(PageId::Locks)->setHidden(inspection.lock.isMoot);
    item(PageId::Tables)->setHidden(!inspection.database);
    const bool hasRecords = formatOf(inspection.store).holdsRecords();
    item(PageId::Query)->setHidden(!hasRecords);
    item(PageId::Map)->setHidden(!hasRecords && capabilityOf<HasPages>(inspection.store) == nullptr);
    if (m_list->currentItem() != nullptr && m_list->currentItem()->isHidden())
        setCurrent(PageId::Overview);
    setCount(PageId::Items, inspection.items.size());
    setCount(PageId::Problems, inspection.countProblems());
    setCount(PageId::History, examination.history.records.size());
}

void Sidebar::setCurrent(PageId page)
{
    m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(page)));
}

} // namespace bindery::gui
