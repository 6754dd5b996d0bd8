#include "gui/kept/KeptDialog.h"

#include "gui/common/Banner.h"
#include "model/Tr.h"

#include <QDialogButtonBox>

namespace bindery::gui {

KeptDialog::KeptDialog(KeptFlow& flow, const std::function<void(const Store&)>& openStore, QWidget* parent)
    : QDialog(parent)
    , m_flow(flow)
    , m_total(makeLabel(Tr::tr("Measuring…"), TextStyle::Title))
    , m_news(new Banner("keptNews", true))
    , m_model(new RowModel({Tr::tr("Store"), Tr::tr("Copy", "a kept copy"), Tr::tr("Size")}, this))
    , m_view(new RowView(m_model, Tr::tr("Copies that Bindery keeps"), "keptCopies"))
    , m_open(makeButton(Tr::tr("&Open the Store"), "openKept"))
    , m_erase(makeButton(Tr::tr("&Erase…"), "eraseKept"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Copies that Bindery keeps"));
    resize(em(this, 52), em(this, 28));
    m_view->setRootIsDecorated(false);
    m_view->setColumns(0);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->allowSorting();
    m_view->setEmptyText(Tr::tr("Bindery keeps no copies."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    for (auto* button : {m_open, m_erase})
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    auto* layout = makePageLayout(this);
    layout->addWidget(m_total);
    layout->addWidget(makeLabel(Tr::tr("Backups, checkpoints and search indexes hold your text, and outlast their "
                                       "store. Open a store that is gone to compare or restore its checkpoints."),
                                TextStyle::Muted));
    layout->addWidget(m_news);
    layout->addWidget(m_view, 1);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &KeptDialog::updateButtons);
    connect(m_model, &RowModel::layoutChanged, this, &KeptDialog::updateButtons);
    connect(m_erase, &QPushButton::clicked, this, [this] { m_flow.confirmErasing(*current(), this); });
    connect(m_open, &QPushButton::clicked, this, [this, openStore] {
        openStore(current()->store);
        accept();
    });
    connect(&flow, &KeptFlow::erased, this, [this](const Outcome& outcome) {
        m_news->announce(outcome.status == Outcome::Status::Done ? Tone::Good : Tone::Warning, outcome.message);
        relist();
    });
    updateButtons();
    relist();
}

void KeptDialog::relist()
{
    m_listing.start([&fileSystem = m_flow.fileSystem()] { return listKeptCopies(fileSystem); },
                    [this](KeptList list) { showCopies(std::move(list)); });
}

void KeptDialog::showCopies(KeptList list)
{
    m_model->setRows({});
    m_list = std::move(list);
    std::vector<RowGroup> rows;
    rows.reserve(m_list.copies.size());
    for (const auto& copy : m_list.copies)
        rows.push_back({{{copy.storeText(), copy.label(), sizeText(copy.bytes)},
                         copy.isGone ? Tone::Unknown : Tone::Plain,
                         copy.id,
                         copy.path,
                         {{2, static_cast<std::int64_t>(copy.bytes)}}}});
    m_model->setRows(std::move(rows));
    m_view->setCurrentIndex(m_model->index(0, 0));
    m_total->setText(Tr::tr("Bindery keeps %1").arg(sizeText(m_list.bytes())));
    if (m_list.problem)
        m_news->announce(Tone::Warning, *m_list.problem);
    updateButtons();
}

const KeptCopy* KeptDialog::current() const
{
    const auto index = m_view->currentIndex();
    return index.isValid() ? &m_list.copies.at(m_model->topOf(index)) : nullptr;
}

void KeptDialog::updateButtons()
{
    const auto* copy = current();
    m_erase->setEnabled(copy != nullptr);
    m_open->setEnabled(copy != nullptr && !copy->store.format.empty()
                       && (!copy->isGone || copy->kind == KeptCopy::Kind::Checkpoints));
}

} // namespace bindery::gui
