#include "gui/items/PageHistoryDialog.h"

#include "gui/repair/RepairFlow.h"
#include "model/Tr.h"
#include "model/io/Paths.h"

#include <QDialogButtonBox>

namespace bindery::gui {

PageHistoryDialog::PageHistoryDialog(const std::shared_ptr<const Inspection>& inspection, const std::string& key,
                                     RepairFlow& repairs, QWidget* parent)
    : QDialog(parent)
    , m_model(new RowModel({Tr::tr("Version"), Tr::tr("Time"), Tr::tr("Size"), Tr::tr("State")}, this))
    , m_list(new RowView(m_model, Tr::tr("Versions"), "pageVersions"))
    , m_diff(new DiffView("pageDiff"))
    , m_restore(makeButton(Tr::tr("&Restore This Version…"), "restorePage"))
{
    setObjectName("pageHistoryDialog");
    setWindowTitle(Tr::tr("Earlier Versions of %1").arg(escapedForDisplay(nameOf(key))));
    setAttribute(Qt::WA_DeleteOnClose);
    sizeDialog(*this, 74, 44);
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setColumns(0, 20);
    m_list->setEmptyText(Tr::tr("Looking for earlier versions…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_restore, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Close)->setMinimumHeight(m_restore->minimumHeight());
    makePrimary(m_restore);
    m_restore->setEnabled(false);
    auto* layout = makePageLayout(this);
    layout->addWidget(m_list, 1);
    layout->addWidget(makeLabel(Tr::tr("That version, and the page as it is now:"), TextStyle::Muted));
    layout->addWidget(m_diff, 2);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &repairs, key] {
        const auto version = current()->file.state.version;
        accept();
        repairs.preview({}, {.version = version, .items = {key}});
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PageHistoryDialog::showCurrent);
    m_job.start([inspection, key] { return std::make_shared<const PageHistory>(PageHistory::of(*inspection, key)); },
                [this](std::shared_ptr<const PageHistory> history) {
                    m_history = std::move(history);
                    showVersions();
                });
}

void PageHistoryDialog::showVersions()
{
    std::vector<RowGroup> rows;
    for (const auto& [file, flaw, isCurrent] : m_history->versions)
        rows.push_back({{{file.state.label, timeText(file.state.time), sizeText(file.bytes.size()),
                          m_history->remarkOn(rows.size())},
                         flaw.isEmpty() ? Tone::Good : Tone::Warning}});
    m_model->setRows(std::move(rows));
    m_list->setEmptyText(
        Tr::tr("Neither a checkpoint nor git has this page. Take a checkpoint to have a way back next time."));
    m_list->setCurrentIndex(m_model->index(static_cast<int>(m_history->lastGood.value_or(0)), 0));
}

const PageHistory::Version* PageHistoryDialog::current() const
{
    const auto index = m_list->currentIndex();
    return index.isValid() ? &m_history->versions.at(m_model->topOf(index)) : nullptr;
}

void PageHistoryDialog::showCurrent()
{
    const auto* version = current();
    m_restore->setEnabled(version != nullptr && !version->isCurrent);
    if (version == nullptr)
        return;
    m_job.start(
        [history = m_history, version] {
            DiffPage page;
            page.addRows(alignLines(version->file.bytes, history->current), "Markdown");
            return page;
        },
        [this](DiffPage page) { m_diff->setPage(std::move(page)); });
}

} // namespace bindery::gui
