#include "gui/repair/RepairDialog.h"

#include "gui/repair/StepsDiff.h"
#include "model/Tr.h"
#include "model/store/Labels.h"
#include "repair/examine/Space.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QRadioButton>

namespace bindery::gui {
namespace {

QString classSentence(RepairClass repairClass)
{
    if (repairClass == RepairClass::Safe)
        return Tr::tr("Safe: it loses nothing that you wrote.");
    return repairClass == RepairClass::Choice
               ? Tr::tr("Your choice: it drops or adds something, and runs only if you tick it.")
               : Tr::tr("Bindery does not do this now.");
}

} // namespace

RepairDialog::RepairDialog(std::shared_ptr<const Examination> examination, const std::string& repairId,
                           Selection selection, QWidget* parent)
    : QDialog(parent)
    , m_examination(std::move(examination))
    , m_plan(std::make_shared<Plan>())
    , m_selection(std::move(selection))
    , m_list(new QListWidget)
    , m_title(new ElidedLabel(TextStyle::Heading))
    , m_class(makeLabel({}, TextStyle::Muted))
    , m_details(makeLabel())
    , m_optionLabel(new QLabel)
    , m_options(new QComboBox)
    , m_takeAll(makeButton({}, "takeAll"))
    , m_diff(new DiffView("diff"))
    , m_space(makeLabel())
    , m_notes(makeLabel({}, TextStyle::Muted))
    , m_warning(new Banner("planWarning", false))
    , m_acceptLoss(new QCheckBox)
    , m_stopped(new QCheckBox(Tr::tr("The program that owns this store is sto&pped")))
    , m_setAside(new QRadioButton)
    , m_freeNow(new QRadioButton)
    , m_apply(makeButton({}, "apply"))
{
    setObjectName("repairDialog");
    setWindowTitle(Tr::tr("Repair %1").arg(storeName(m_examination->inspection.store)));
    sizeDialog(*this, 74, 44);
    m_diff->setUnified(true);
    m_list->setObjectName("repairs");
    m_list->setAccessibleName(Tr::tr("Repairs"));
    m_list->setWordWrap(true);
    m_list->setSpacing(em(this, 0.15));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_acceptLoss->setObjectName("acceptLoss");
    m_stopped->setObjectName("ownerStopped");
    m_space->setObjectName("space");
    m_notes->setObjectName("planNotes");
    makePrimary(m_apply);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* cancel = buttons->button(QDialogButtonBox::Cancel);
    buttons->addButton(m_apply, QDialogButtonBox::AcceptRole);
    m_apply->setAutoDefault(false);
    m_apply->setMinimumWidth(em(this, 11));
    cancel->setMinimumHeight(m_apply->minimumHeight());

    auto* columns = new QHBoxLayout;
    columns->addWidget(m_list, 2);
    columns->addWidget(makeDetails(), 5);
    auto* layout = makePageLayout(this);
    layout->addLayout(columns, 1);
    for (auto* widget :
         std::initializer_list<QWidget*>{m_warning, m_acceptLoss, m_stopped, makeDisposal(), m_space, m_notes, buttons})
        layout->addWidget(widget);
    cancel->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &RepairDialog::showCurrent);
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const auto& repair = m_plan->repairs.at(static_cast<std::size_t>(m_list->row(item)));
        m_list->setCurrentItem(item);
        take(repair, item->checkState() == Qt::Checked, repair.option);
    });
    connect(m_options, &QComboBox::activated, this, [this] {
        if (m_options->isEditable())
            takeTypedOption(m_options->currentText());
        else
            take(*current(), true, m_options->currentData().toString().toStdString());
    });
    connect(m_takeAll, &QPushButton::clicked, this, [this] {
        for (const auto* other : othersLike(*current())) {
            m_selection.skipped.erase(other->id);
            m_selection.chosen.push_back({other->id, other->option});
        }
        take(*current(), true, current()->option);
    });
    for (auto* box : {m_acceptLoss, m_stopped})
        connect(box, &QCheckBox::toggled, this, &RepairDialog::updateApply);

    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        m_space->setText(m_planProgress->total() > 0 ? m_planProgress->text() : Tr::tr("Working out the changes…"));
        m_space->show();
    });

    const auto& offers = m_examination->offers.all;
    if (const auto offer = std::ranges::find(offers, repairId, &Offer::id);
        offer != offers.end() && offer->repairClass == RepairClass::Choice)
        m_selection.chosen.push_back({offer->id, offer->firstOption()});
    replan(repairId);
    showPlan({});
}

RepairDialog::~RepairDialog()
{
    m_forecastProgress->cancel();
    m_planProgress->cancel();
}

QWidget* RepairDialog::makeDetails()
{
    m_options->setObjectName("options");
    m_optionLabel->setBuddy(m_options);
    auto* optionRow = new QHBoxLayout;
    optionRow->addWidget(m_optionLabel);
    optionRow->addWidget(m_options, 1);
    m_options->setMinimumWidth(em(this, 16));
    auto* details = new QWidget;
    auto* layout = makePageLayout(details);
    setMirroredMargins(layout, em(this, 0.4), 0, 0, 0);
    layout->setSpacing(em(this, 0.35));
    layout->addWidget(m_title);
    layout->addWidget(m_class);
    layout->addWidget(m_details);
    m_takeAll->setAutoDefault(false);
    optionRow->addWidget(m_takeAll, 0, Qt::AlignLeading);
    layout->addLayout(optionRow);
    layout->addWidget(m_diff, 1);
    layout->addStretch();
    return details;
}

QWidget* RepairDialog::makeDisposal()
{
    m_setAside->setObjectName("setAside");
    m_freeNow->setObjectName("freeNow");
    m_setAside->setChecked(true);
    connect(m_freeNow, &QRadioButton::toggled, this, &RepairDialog::updateApply);
    auto* disposal = new QWidget;
    auto* layout = new QVBoxLayout(disposal);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_setAside);
    layout->addWidget(m_freeNow);
    return disposal;
}

bool RepairDialog::freesNow() const
{
    return m_freeNow->isChecked() && m_plan->offersPurge();
}

RepairRequest RepairDialog::request() const
{
    return {.selection = m_selection,
            .digest = m_plan->digest,
            // Whoever saves an edit has just seen what it changes.
            .acceptLoss = m_acceptLoss->isChecked() || m_selection.edit,
            .purge = freesNow(),
            .ownerStopped = m_stopped->isChecked()};
}

const Repair* RepairDialog::current() const
{
    const int row = m_list->currentRow();
    return row < 0 ? nullptr : &m_plan->repairs.at(static_cast<std::size_t>(row));
}

/// One repair can change another, as a mended page changes the index, so every change of mind plans again.
void RepairDialog::take(const Repair& repair, bool taken, const std::string& option)
{
    std::erase_if(m_selection.chosen, [&](const Selection::Choice& choice) { return choice.name == repair.id; });
    m_selection.skipped.erase(repair.id);
    if (!taken)
        m_selection.skipped.insert(repair.id);
    else if (repair.repairClass == RepairClass::Choice)
        m_selection.chosen.push_back({repair.id, option});
    replan(repair.id);
}

/// `firstId` is the repair to show if the list has no current one yet.
void RepairDialog::replan(const std::string& firstId)
{
    std::exchange(m_planProgress, std::make_shared<Progress>())->cancel();
    m_progressTimer.start(250);
    m_planning.start(
        [examination = m_examination, selection = m_selection, progress = m_planProgress] {
            return sharedAndFreedInBackground(
                makePlan(examination->inspection, examination->history, selection, progress.get()));
        },
        [this, firstId](std::shared_ptr<const Plan> plan) {
            m_progressTimer.stop();
            const auto id = current() == nullptr ? firstId : current()->id;
            m_plan = std::move(plan);
            showPlan(id);
        });
    updateApply();
}

void RepairDialog::showPlan(const std::string& currentId)
{
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        const auto& repairs = m_plan->repairs;
        for (const auto& repair : m_plan->settles ? std::span<const Repair>() : std::span(repairs)) {
            auto* item = new QListWidgetItem(repair.title + '\n' + labelOf(repair.repairClass), m_list);
            if (repair.repairClass == RepairClass::Refused)
                item->setIcon(toneIcon(Tone::Unknown));
            else
                item->setCheckState(repair.selected ? Qt::Checked : Qt::Unchecked);
        }
        auto shownFirst = std::ranges::find(repairs, currentId, &Repair::id);
        shownFirst = shownFirst != repairs.end() ? shownFirst : std::ranges::find_if(repairs, &Repair::selected);
        if (shownFirst == repairs.end())
            shownFirst = std::ranges::find_if(
                repairs, [](const Repair& repair) { return repair.repairClass != RepairClass::Refused; });
        m_list->setCurrentRow(shownFirst == repairs.end() ? 0 : static_cast<int>(shownFirst - repairs.begin()));
        m_list->setVisible(!m_plan->settles && !m_selection.isOneChange());
    }
    showCurrent();
    showWarnings();
    showDisposal();
    startForecast();
    showNotes();
    updateApply();
}

void RepairDialog::startForecast()
{
    std::exchange(m_forecastProgress, std::make_shared<Progress>())->cancel();
    m_forecast.reset();
    m_forecasting.start(
        [examination = m_examination, plan = m_plan, progress = m_forecastProgress] {
            return forecastOf(examination->inspection, examination->history, *plan, *progress);
        },
        [this](std::optional<Forecast> forecast) {
            m_forecast = std::move(forecast);
            showNotes();
            updateApply();
        });
}

void RepairDialog::showDisposal()
{
    m_freeNow->parentWidget()->setVisible(m_plan->offersPurge());
    if (m_plan->purgeDeletesRows()) {
        m_setAside->setText(
            Tr::tr("Set what is removed a&side. Undo brings it back, and the space is freed when you purge."));
        m_freeNow->setText(Tr::tr("&Free the space now. No change to the database can then be undone."));
    } else if (m_plan->orphanBytes()) {
        m_setAside->setText(
            Tr::tr("Set the unused files a&side. Undo brings them back, and the space is freed when you purge."));
        m_freeNow->setText(Tr::tr("&Free the space now. Deleting them cannot be undone."));
    } else if (std::ranges::any_of(m_plan->steps(), [](const Step* step) {
                   return step->is<WriteFile>() && step->isPurgedOnRequest();
               })) {
        m_setAside->setText(
            Tr::tr("Keep the old file&s. Undo brings them back, and the space is freed when you purge."));
        m_freeNow->setText(Tr::tr("&Free the space now. Deleting them cannot be undone."));
    } else {
        m_setAside->setText(Tr::tr("Keep copie&s of the database and its log until you purge."));
        m_freeNow->setText(Tr::tr("&Free the space now. The copies are deleted once the repair is verified."));
    }
}

void RepairDialog::showNotes()
{
    m_space->setVisible(!m_plan->settles && !m_plan->isEmpty());
    if (!m_forecast)
        m_space->setText(Tr::tr("Working out the disk space…"));
    else if (m_plan->offersPurge())
        m_space->setText(
            Tr::tr("With its backups and records, the store will take %1, or %2 if you free the space now.")
                .arg(spaceText(m_forecast->change), spaceText(m_forecast->changeWithPurge)));
    else
        m_space->setText(
            Tr::tr("With its backups and records, the store will take %1.").arg(spaceText(m_forecast->change)));
    auto notes = m_plan->notes + m_forecast.value_or(Forecast()).notes;
    if (std::ranges::any_of(m_plan->steps(), [](const Step* step) {
            return step->changesData() && !step->is<EditDatabase>() && !step->isProvenOrphan();
        }))
        notes.prepend(Tr::tr("Every file that changes is backed up first, and Undo puts it back."));
    m_notes->setText(notes.join(' '));
    m_notes->setVisible(!notes.isEmpty());
}

void RepairDialog::showWarnings()
{
    const auto& lock = m_examination->inspection.lock;
    QStringList warnings;
    for (const auto& blocker : m_plan->blockers)
        warnings << blocker.message;
    if (lock.state != LockState::Free && !m_examination->offers.canClearLock())
        warnings << lock.explanation << (lock.state == LockState::Held ? lock.advice : QStringList());
    const auto losses = m_selection.edit ? std::vector<Loss>() : m_plan->losses();
    const auto gone = std::ranges::find(losses, false, &Loss::isOverwritten);
    if (gone != losses.end())
        warnings << Tr::tr("This loses %n item(s), such as “%1”. %2", nullptr, plural(losses.size()))
                        .arg(escapedForDisplay(gone->identity()), gone->reason);
    else if (!losses.empty())
        warnings << Tr::tr("This overwrites %n item(s), such as “%1”. What is there now will be only in the backup.",
                           nullptr, plural(losses.size()))
                        .arg(escapedForDisplay(losses.front().identity()));
    m_acceptLoss->setText(gone != losses.end() ? Tr::tr("I &accept this loss") : Tr::tr("I &accept that"));
    if (const auto returning = m_plan->returning(); !returning.empty())
        warnings << Tr::tr("%n deleted item(s) would come back into the index.", nullptr, plural(returning.size()));
    m_warning->announce(Tone::Warning, firstLines(warnings));
    m_warning->setVisible(!warnings.isEmpty());
    // Consent covers the losses that were on show when it was given, and no later ones.
    m_acceptLoss->setChecked(false);
    m_acceptLoss->setVisible(!losses.empty());
    m_stopped->setVisible(lock.state == LockState::Unknown
                          || (lock.state == LockState::Wedged && !m_examination->offers.canClearLock()));
}

void RepairDialog::showCurrent()
{
    const auto* repair = current();
    m_diffing.abandon();
    m_diff->setPage({});
    m_diff->setVisible(repair != nullptr && (!repair->steps.empty() || !repair->losses.empty()));
    m_options->setVisible(repair != nullptr && (!repair->options.empty() || !repair->freeOptionLabel.isEmpty()));
    const auto others = repair != nullptr ? othersLike(*repair).size() : 0;
    m_takeAll->setText(Tr::tr("Tick %n More Like It", nullptr, plural(others)));
    m_takeAll->setVisible(others > 0);
    m_optionLabel->setVisible(!m_options->isHidden());
    if (repair == nullptr) {
        const auto nothing = m_planning.isRunning() ? Tr::tr("Working out the changes…") : Tr::tr("Nothing to Repair");
        m_title->setFullText(m_plan->settles ? Tr::tr("Settle the interrupted repair") : nothing);
        m_class->clear();
        m_details->setText(
            m_plan->settles
                ? Tr::tr("Put back the files of the interrupted repair %1, before anything else.").arg(*m_plan->settles)
                : QString());
        return;
    }
    m_title->setFullText(repair->title);
    m_class->setText(classSentence(repair->repairClass));
    m_class->setVisible(!m_selection.isOneChange());
    m_details->setText(firstLines(repair->details));
    showOptions(*repair);
    m_diffing.start(
        [plan = m_plan, examination = m_examination, repair, withLosses = !m_selection.edit] {
            return describeChanges(*repair, examination->inspection, withLosses);
        },
        [this](DiffPage page) { m_diff->setPage(std::move(page)); });
}

void RepairDialog::showOptions(const Repair& repair)
{
    const bool isFree = !repair.freeOptionLabel.isEmpty();
    m_optionLabel->setText(isFree ? Tr::tr("%1:").arg(repair.freeOptionLabel) : Tr::tr("&Option:"));
    // A new plan must not move the cursor of someone who is typing.
    if (std::exchange(m_optionsOf, repair.id) == repair.id && isFree && m_options->hasFocus())
        return;
    m_options->clear();
    m_options->setEditable(isFree);
    for (const auto& option : repair.options)
        m_options->addItem(option.label, fromUtf8Lossy(option.id));
    if (!isFree)
        return m_options->setCurrentIndex(m_options->findData(fromUtf8Lossy(repair.option)));
    m_options->setInsertPolicy(QComboBox::NoInsert);
    if (repair.optionIsKey && m_keys == nullptr) {
        QStringList keys;
        for (const auto& item : m_examination->inspection.items)
            keys << fromUtf8Lossy(item.key);
        m_keys = new QCompleter(keys, this);
        m_keys->setFilterMode(Qt::MatchContains);
        m_keys->setCaseSensitivity(Qt::CaseInsensitive);
        connect(m_keys, qOverload<const QString&>(&QCompleter::activated), this, &RepairDialog::takeTypedOption);
    }
    m_options->lineEdit()->setCompleter(repair.optionIsKey ? m_keys : nullptr);
    m_options->lineEdit()->setPlaceholderText(repair.optionIsKey ? Tr::tr("Type part of the path of a page")
                                                                 : QString());
    const int offered = m_options->findData(fromUtf8Lossy(repair.option));
    m_options->setCurrentIndex(offered);
    m_options->setEditText(offered >= 0 ? m_options->itemText(offered) : fromUtf8Lossy(repair.option));
    connect(m_options->lineEdit(), &QLineEdit::textEdited, this, &RepairDialog::takeTypedOption, Qt::UniqueConnection);
}

void RepairDialog::takeTypedOption(const QString& text)
{
    const int offered = m_options->findText(text);
    if (!text.trimmed().isEmpty())
        take(*current(), true, (offered >= 0 ? m_options->itemData(offered).toString() : text.trimmed()).toStdString());
}

std::vector<const Repair*> RepairDialog::othersLike(const Repair& repair) const
{
    const auto needsNoAnswer = [](const Repair& it) {
        return it.repairClass == RepairClass::Choice && !it.codes.empty()
               && (it.options.empty() || it.hasDefaultOption);
    };
    std::vector<const Repair*> others;
    for (const auto& other : m_plan->repairs) {
        if (&other != &repair && !other.selected && needsNoAnswer(repair) && needsNoAnswer(other)
            && other.codes == repair.codes)
            others.push_back(&other);
    }
    return others;
}

QString RepairDialog::applyText() const
{
    const auto problems = m_plan->countAnswered(m_examination->inspection.findings);
    const auto steps = m_plan->steps();
    const auto orphans = sizeText(m_plan->orphanBytes().value_or(0));
    if (!m_selection.version.empty())
        return m_selection.items.empty() && !m_selection.onlyMissing ? Tr::tr("&Make Live") : Tr::tr("&Restore");
    if (m_selection.edit)
        return Tr::tr("&Save");
    if (!m_selection.removed.empty())
        return Tr::tr("&Remove %n Record(s)", nullptr, plural(m_selection.removed.size()));
    if (m_plan->repairs.empty() && m_planning.isRunning())
        return Tr::tr("&Repair");
    if (m_plan->isEmpty())
        return Tr::tr("Nothing Is Ticked");
    if (m_plan->onlyReclaims())
        return (freesNow() ? Tr::tr("&Delete %1") : Tr::tr("Se&t Aside %1")).arg(orphans);
    const auto forecast = m_forecast.value_or(Forecast());
    const auto change = freesNow() ? forecast.changeWithPurge : forecast.change;
    if (change < 0 && std::ranges::all_of(steps, &Step::reclaims))
        return Tr::tr("F&ree %1").arg(sizeText(static_cast<std::uint64_t>(-change)));
    if (freesNow() && m_plan->orphanBytes())
        return Tr::tr("&Repair and Delete %1").arg(orphans);
    return Tr::tr("&Repair %n Problem(s)", nullptr, plural(std::max<std::size_t>(problems, 1)));
}

void RepairDialog::updateApply()
{
    // The forecast for a database reads it, which would keep the repair from locking it.
    const bool isRehearsing =
        m_forecasting.isRunning() && std::ranges::any_of(m_plan->steps(), &Step::is<EditDatabase>);
    m_apply->setText(applyText());
    m_apply->setEnabled(!m_planning.isRunning() && !isRehearsing && !m_plan->isEmpty()
                        && !findRefusal(*m_plan, request()) && (m_stopped->isHidden() || m_stopped->isChecked()));
}

} // namespace bindery::gui
