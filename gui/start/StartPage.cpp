#include "gui/start/StartPage.h"

#include "gui/common/Focus.h"
#include "gui/common/RowView.h"
#include "gui/session/Actions.h"
#include "model/Tr.h"
#include "model/io/Paths.h"

namespace bindery::gui {

StartPage::StartPage(const Actions& actions, QWidget* foundStores, const std::function<void(const RecentStore&)>& open)
    : m_recent(new RowModel({Tr::tr("Store"), Tr::tr("Place")}, this))
{
    auto* column = new QWidget;
    column->setFixedWidth(em(this, 27));
    auto* layout = makePageLayout(column);
    const auto addCentred = [&](const QString& text, TextStyle style) {
        auto* label = makeLabel(text, style);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    };
    layout->addSpacing(em(this, 1.5));
    layout->addWidget(makeIconView(applicationIcon(), 5.5), 0, Qt::AlignHCenter);
    addCentred(QStringLiteral("Bindery"), TextStyle::Title);
    addCentred(Tr::tr("See what is wrong with a knowledge base, and repair it without making it worse."),
               TextStyle::Body);

    auto* openButton = makeButton(Tr::tr("Open a Store…"), "startOpen");
    auto* sampleButton = makeButton(Tr::tr("Try a Damaged Sample"), "startSample");
    auto* indexButton = makeButton(Tr::tr("Explore a Sample Index"), "startSampleIndex");
    connect(indexButton, &QPushButton::clicked, actions.sampleIndex, &QAction::trigger);
    makePrimary(openButton);
    connect(openButton, &QPushButton::clicked, actions.open, &QAction::trigger);
    connect(sampleButton, &QPushButton::clicked, actions.sample, &QAction::trigger);
    layout->addSpacing(em(this, 0.6));
    for (auto* button : {openButton, sampleButton, indexButton}) {
        button->setMinimumSize(em(this, 17), em(this, 2.2));
        layout->addWidget(button, 0, Qt::AlignHCenter);
    }
    setFirstStop(*this, openButton);
    addCentred(Tr::tr("Or drop a wiki, a Markdown folder, a memory store, a RAG index or a code index here. Looking "
                      "changes nothing."),
               TextStyle::Muted);

    auto* recent = new RowView(m_recent, Tr::tr("Recent stores"), "recentStores");
    recent->setHeaderHidden(true);
    recent->setRootIsDecorated(false);
    recent->setColumns(1, 13);
    recent->setEmptyText(Tr::tr("The stores that you open will be listed here."));
    connect(recent, &QTreeView::activated, this,
            [this, open](const QModelIndex& index) { open(m_stores.at(static_cast<std::size_t>(index.row()))); });
    layout->addSpacing(em(this, 1));
    layout->addWidget(makeLabel(Tr::tr("Recent"), TextStyle::Heading));
    layout->addWidget(recent, 1);
    layout->addWidget(makeLink(Tr::tr("Copies that Bindery keeps"), [&actions] { actions.keptCopies->trigger(); }), 0,
                      Qt::AlignHCenter);

    auto* outer = new QHBoxLayout(this);
    outer->setContentsMargins(0, 0, 0, 0);
    outer->setSpacing(0);
    outer->addWidget(column);
    outer->addWidget(foundStores, 1);
    // Closing a store leads back to the list that it was opened from.
    for (auto* list : findChildren<QTreeView*>())
        connect(list, &QTreeView::activated, this, [this, list] { setFirstStop(*this, list); });
}

void StartPage::setRecentStores(const std::vector<RecentStore>& stores)
{
    m_stores = stores;
    showRecentStores(std::vector<bool>(stores.size()));
    // A path on an unplugged network drive can take a long time to answer.
    m_existence.start(
        [stores] {
            std::vector<bool> vanished;
            vanished.reserve(stores.size());
            for (const auto& store : stores)
                vanished.push_back(!canonicalPath(store.location));
            return vanished;
        },
        [this](const std::vector<bool>& vanished) { showRecentStores(vanished); });
}

void StartPage::showRecentStores(const std::vector<bool>& vanished)
{
    std::vector<RowGroup> rows;
    for (std::size_t index = 0; index < m_stores.size(); ++index) {
        const auto& store = m_stores[index];
        const bool gone = vanished[index];
        rows.push_back(
            {{{gone ? Tr::tr("%1 (not found)").arg(store.name) : store.name, escapedForDisplay(store.location)},
              gone ? Tone::Warning : Tone::Plain,
              store.location,
              store.location}});
    }
    m_recent->setRows(std::move(rows));
}

} // namespace bindery::gui
