#include "gui/start/ReclaimAllDialog.h"

#include "gui/common/ProgramEnd.h"
#include "model/Tr.h"
#include "model/store/Labels.h"
#include "repair/examine/Space.h"
#include "repair/execute/Executor.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QRadioButton>

namespace bindery::gui {

ReclaimAllDialog::ReclaimAllDialog(std::vector<Store> stores, FileSystem& fileSystem, Clock& clock, QWidget* parent)
    : QDialog(parent)
    , m_stores(std::move(stores))
    , m_fileSystem(fileSystem)
    , m_clock(clock)
    , m_model(new RowModel({Tr::tr("Store"), Tr::tr("Disk space")}, this))
    , m_view(new RowView(m_model, Tr::tr("Stores to reclaim"), "reclaimedStores"))
    , m_stopped(new QCheckBox(Tr::tr("Where Bindery cannot tell, the program that owns the store is sto&pped")))
    , m_setAside(new QRadioButton(
          Tr::tr("Set the unused files a&side. Undo brings them back, and the space is freed when you purge.")))
    , m_freeNow(new QRadioButton(Tr::tr("&Free the space now. Deleting them cannot be undone.")))
    , m_total(makeLabel())
    , m_apply(makeButton({}, "reclaimThem"))
    , m_cancel(makeButton({}, "closeReclaiming"))
{
    setObjectName("reclaimAllDialog");
    setWindowTitle(Tr::tr("Reclaim All"));
    setAttribute(Qt::WA_DeleteOnClose);
    sizeDialog(*this, 64, 40);
    m_view->setColumns(0);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setEmptyText(Tr::tr("Working out the changes…"));
    m_stopped->setObjectName("ownersStopped");
    m_freeNow->setObjectName("freeAllNow");
    m_total->setObjectName("reclaimTotal");
    m_setAside->setChecked(true);
    makePrimary(m_apply);
    m_apply->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_apply, QDialogButtonBox::ActionRole);
    buttons->addButton(m_cancel, QDialogButtonBox::RejectRole);
    auto* layout = makePageLayout(this);
    layout->addWidget(
        makeLabel(Tr::tr("This takes only what is proven to be unused. To remove old versions too, open their store."),
                  TextStyle::Muted));
    layout->addWidget(m_view, 1);
    for (auto* widget : std::initializer_list<QWidget*>{m_stopped, m_setAside, m_freeNow, m_total, buttons})
        layout->addWidget(widget);
    m_cancel->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (auto* button : std::initializer_list<QAbstractButton*>{m_stopped, m_freeNow})
        connect(button, &QAbstractButton::toggled, this, &ReclaimAllDialog::showState);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        m_hasStarted = true;
        reclaimFrom(0);
    });
    previewNext();
}

ReclaimAllDialog::~ReclaimAllDialog()
{
    m_progress->cancel();
}

void ReclaimAllDialog::previewNext()
{
    if (m_entries.size() < m_stores.size())
        m_job.start([store = m_stores[m_entries.size()], progress = m_progress, &fileSystem = m_fileSystem,
                     &clock = m_clock] { return ReclaimPreview::of(store, {fileSystem, clock, *progress}); },
                    [this](ReclaimPreview preview) {
                        m_entries.push_back({std::move(preview)});
                        previewNext();
                    });
    showState();
}

void ReclaimAllDialog::reclaimFrom(std::size_t place)
{
    while (place < m_entries.size() && !isTaken(m_entries[place]))
        ++place;
    if (place < m_entries.size() && !m_progress->cancelled()) {
        const auto& preview = m_entries[place].preview;
        const RepairRequest request{.selection = preview.selection,
                                    .digest = preview.digest,
                                    .purge = m_freeNow->isChecked(),
                                    .ownerStopped = preview.needsOwnerStopped};
        m_job.start(
            [store = preview.store, request, delay = delayProgramEnd(), progress = m_progress,
             &fileSystem = m_fileSystem, &clock = m_clock] {
                auto outcome = Executor(store, {fileSystem, clock, *progress}).repair(request);
                outcome.plan.reset();
                return outcome;
            },
            [this, place](Outcome outcome) {
                m_entries[place].outcome = std::move(outcome);
                reclaimFrom(place + 1);
            });
    }
    showState();
}

bool ReclaimAllDialog::isTaken(const Entry& entry) const
{
    return entry.preview.obstacle.isEmpty() && (!entry.preview.needsOwnerStopped || m_stopped->isChecked());
}

std::int64_t ReclaimAllDialog::changeOf(const Entry& entry) const
{
    if (m_hasStarted)
        return entry.outcome ? entry.outcome->spaceChange.value_or(0) : 0;
    const auto& forecast = entry.preview.forecast;
    const auto change = m_freeNow->isChecked() ? forecast.changeWithPurge : forecast.change;
    return isTaken(entry) ? change : 0;
}

RowGroup ReclaimAllDialog::rowsOf(const Entry& entry) const
{
    const auto& [preview, outcome] = entry;
    const auto location = locationOf(preview.store);
    RowGroup group{{{escapedForDisplay(location), spaceText(changeOf(entry))}, Tone::Note, location, location}};
    auto lines = preview.obstacle.isEmpty() ? preview.titles + preview.forecast.notes : QStringList{preview.obstacle};
    if (preview.needsOwnerStopped)
        lines.prepend(Tr::tr("Bindery cannot tell whether its program is running."));
    if (outcome) {
        lines = QStringList{outcome->message} + outcome->problems();
        group.row.tone = outcome->status == Outcome::Status::Done ? Tone::Good : Tone::Bad;
    } else if (!isTaken(entry) || (m_hasStarted && !m_job.isRunning())) {
        group.row.cells[1] = Tr::tr("Left as it is");
        group.row.tone = Tone::Warning;
    } else if (m_hasStarted) {
        group.row.cells[1] = QStringLiteral("…");
    }
    for (const auto& line : std::as_const(lines))
        group.children.push_back({{line}});
    return group;
}

void ReclaimAllDialog::showState()
{
    std::vector<RowGroup> rows;
    std::int64_t change = 0;
    int taken = 0;
    int unknown = 0;
    for (const auto& entry : m_entries) {
        rows.push_back(rowsOf(entry));
        change += changeOf(entry);
        taken += isTaken(entry) ? 1 : 0;
        unknown += entry.preview.needsOwnerStopped ? 1 : 0;
    }
    m_model->setRows(std::move(rows));
    m_view->expandAll();
    m_stopped->setVisible(unknown > 0);
    // The statement covers the stores that were on show when it was made.
    for (auto* widget : std::initializer_list<QWidget*>{m_stopped, m_setAside, m_freeNow})
        widget->setEnabled(!m_hasStarted && !m_job.isRunning());
    const auto total = m_hasStarted ? Tr::tr("Together they now take %1.")
                                    : Tr::tr("With their backups and records, they will take %1.");
    m_total->setText(m_job.isRunning() && !m_hasStarted
                         ? Tr::tr("Checking store %1 of %2").arg(m_entries.size() + 1).arg(m_stores.size())
                         : total.arg(spaceText(change)));
    m_apply->setText(Tr::tr("&Reclaim in %n Store(s)", nullptr, taken));
    m_apply->setEnabled(taken > 0 && !m_hasStarted && !m_job.isRunning());
    m_cancel->setText(m_hasStarted && !m_job.isRunning() ? Tr::tr("Close") : Tr::tr("Cancel"));
}

void ReclaimAllDialog::reject()
{
    m_progress->cancel();
    if (!m_hasStarted || !m_job.isRunning())
        QDialog::reject();
}

} // namespace bindery::gui
