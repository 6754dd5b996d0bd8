#include "gui/compare/ComparePage.h"

#include "gui/common/Banner.h"
#include "gui/compare/ChangePane.h"
#include "gui/compare/ReportDialog.h"
#include "gui/compare/SummaryBar.h"
#include "gui/compare/VersionPickers.h"
#include "gui/repair/RepairFlow.h"
#include "gui/session/Actions.h"
#include "model/Tr.h"
#include "model/map/DiffCloud.h"
#include "model/records/Stream.h"
#include "model/report/MapFigures.h"
#include "model/versions/Story.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

namespace bindery::gui {
namespace {

/// The stored version that a finding points to, such as the checkpoint that has vanished items. In a clean checkout,
/// the one that shows what the last commit did. Otherwise the newest that is likely to differ from the store and to be
/// readable, or failing that any.
std::string likeliestOf(const VersionList& list, const Inspection& inspection)
{
    const auto& versions = list.versions;
    for (const auto& finding : inspection.findings) {
        if (isStoredVersion(finding.subject) && std::ranges::count(versions, finding.subject, &Version::id) > 0)
            return finding.subject;
    }
    if (!list.beforeCleanCheckout.empty())
        return list.beforeCleanCheckout;
    const auto rankOf = [&](const Version& version) {
        const auto generation = std::ranges::find(inspection.generations, version.id, &Generation::key);
        if (generation == inspection.generations.end())
            return version.kind == Version::Kind::Commit ? 1 : 0;
        if (generation->role == GenerationRole::Live)
            return 3;
        return generation->content.complete.value_or(true) ? 1 : 2;
    };
    const auto best = std::ranges::min_element(versions, std::less(), rankOf);
    return best == versions.end() || rankOf(*best) == 3 ? "" : best->id;
}

/// What a row that folds these changes shows in place of a difference.
QStringList linesOn(const std::vector<const Change*>& changes)
{
    constexpr std::size_t mostLines = 100;
    if (changes.front()->hasOnlyNewId)
        return {Tr::tr("Their texts, fields and vectors are the same, so nothing is lost.")};
    QStringList lines;
    for (const auto* change : std::span(changes).first(std::min(changes.size(), mostLines)))
        lines << Tr::tr("%1: %2").arg(labelOf(change->kind), excerpt(change->title, 44));
    if (changes.size() > mostLines)
        lines << Tr::tr("… and %n more", nullptr, plural(changes.size() - mostLines));
    return lines;
}

} // namespace

ComparePage::ComparePage(const Actions& actions, RepairFlow& repairs, Banner& news)
    : m_repairs(repairs)
    , m_pickers(new VersionPickers([this] { compare(); }))
    , m_listProblem(new Banner("versionsProblem", false))
    , m_gaps(new Banner("diffGaps", false))
    , m_gate(new Banner("lossGate", false))
    , m_stack(new QStackedWidget)
    , m_heading(makeLabel({}, TextStyle::Heading))
    , m_message(makeLabel({}, TextStyle::Muted))
    , m_story(makeLabel({}, TextStyle::Heading))
    , m_summary(new SummaryBar([this] { refilter(); }))
    , m_filter(new QLineEdit)
    , m_model(new ChangeModel(this))
    , m_list(new RowView(m_model, Tr::tr("Changes"), "changes"))
    , m_pane(new ChangePane(actions, [this] { restoreSelected(); }))
    , m_map(new ChangeMap(std::bind_front(&ComparePage::select, this)))
    , m_save(makeButton(Tr::tr("&Save Report…"), "saveDiff"))
    , m_restoreMissing(makeButton(Tr::tr("Restore What Is &Missing…"), "restoreMissing"))
    , m_promote(makeButton(Tr::tr("Make That Version &Live…"), "promoteVersion"))
{
    auto* notice = new Sheet;
    notice->setObjectName("compareMessage");
    auto* noticeLayout = makePageLayout(notice);
    noticeLayout->setContentsMargins(em(this, 8), 0, em(this, 8), 0);
    noticeLayout->addStretch();
    for (auto* label : {m_heading, m_message}) {
        label->setAlignment(Qt::AlignCenter);
        noticeLayout->addWidget(label);
    }
    noticeLayout->addStretch();
    m_stack->addWidget(notice);
    m_stack->addWidget(makeResults());
    auto* layout = makePageLayout(this);
    for (auto* widget : std::initializer_list<QWidget*>{m_pickers, m_listProblem, m_gaps, m_gate})
        layout->addWidget(widget);
    layout->addWidget(m_stack, 1);
    layout->addLayout(makeButtons(actions, news));
}

ComparePage::~ComparePage()
{
    m_progress->cancel();
}

QWidget* ComparePage::makeResults()
{
    m_filter->setObjectName("changeFilter");
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Filter by title or path"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(em(this, 15));
    m_list->setColumns(2, 24);
    m_list->allowSorting();
    m_list->setEmptyText(Tr::tr("Nothing matches the filter."));
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary);
    bar->addStretch();
    bar->addWidget(m_filter, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("compareSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(m_pane);
    splitter->setSizes({em(this, 12), em(this, 22)});
    auto* beside = new QSplitter;
    beside->setObjectName("changeMapSplitter");
    beside->setChildrenCollapsible(false);
    beside->addWidget(splitter);
    beside->addWidget(m_map);
    beside->setSizes({5400, 4600});
    m_story->setObjectName("story");
    m_story->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* results = new QWidget;
    auto* layout = makePageLayout(results);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_story);
    layout->addLayout(bar);
    layout->addWidget(beside, 1);
    m_list->takeFocusFrom(*m_filter);
    connect(m_filter, &QLineEdit::textChanged, this, &ComparePage::refilter);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ComparePage::showChange);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ComparePage::showSelection);
    return results;
}

QLayout* ComparePage::makeButtons(const Actions& actions, Banner& news)
{
    auto* take = makeButton(Tr::tr("Take &Checkpoint"), "takeCheckpoint");
    auto* automatic = new QCheckBox(Tr::tr("Also on o&pening"));
    automatic->setObjectName("checkpointOnOpening");
    automatic->setChecked(actions.automaticCheckpoints->isChecked());
    auto* row = new QHBoxLayout;
    row->addWidget(take);
    row->addWidget(automatic);
    row->addStretch();
    for (auto* button : {m_save, m_restoreMissing, m_promote})
        row->addWidget(button);
    connect(take, &QPushButton::clicked, actions.checkpoint, &QAction::trigger);
    connect(actions.checkpoint, &QAction::enabledChanged, take, &QWidget::setEnabled);
    connect(automatic, &QCheckBox::toggled, actions.automaticCheckpoints, &QAction::setChecked);
    connect(actions.automaticCheckpoints, &QAction::toggled, automatic, &QCheckBox::setChecked);
    connect(m_save, &QPushButton::clicked, this, [this, &news] {
        const auto makeReport = [diff = m_diff, whole = wholeDiff()](Omissions omissions, bool hasFigures) {
            Progress unwatched;
            auto report = reportOn(*diff, omissions);
            if (hasFigures)
                report.figures = mapFigures(*whole(unwatched).value_or(diff), omissions, unwatched);
            return report;
        };
        (new ReportDialog(m_examination->inspection.store, makeReport, news))->open();
    });
    connect(m_restoreMissing, &QPushButton::clicked, this,
            [this] { m_repairs.preview({}, {.version = otherVersion(), .onlyMissing = true}); });
    connect(m_promote, &QPushButton::clicked, this, [this] { m_repairs.previewPromotion(otherVersion()); });
    return row;
}

bool ComparePage::saveReport()
{
    if (m_save->isVisible())
        m_save->click();
    return m_save->isVisible();
}

void ComparePage::display(std::shared_ptr<const Examination> examination, bool isAnotherStore)
{
    m_examination = std::move(examination);
    if (isAnotherStore) {
        m_pickers->reset();
        m_listProblem->hide();
        say({}, {});
        m_filter->clear();
    }
    relistVersions();
}

void ComparePage::compareWith(const std::string& version)
{
    m_pickers->pick(version, currentVersion);
    relistVersions();
}

void ComparePage::step(bool forward)
{
    if (m_list->isVisible() && !m_pane->step(forward))
        m_list->step(forward);
}

void ComparePage::stop()
{
    m_progress->cancel();
    m_telling.abandon();
    m_map->stop();
}

void ComparePage::showEvent(QShowEvent* /*event*/)
{
    if (m_isOutdated)
        relistVersions();
}

void ComparePage::relistVersions()
{
    m_progress->cancel();
    m_listing.abandon();
    m_comparing.abandon();
    m_isOutdated = !isVisible() || !m_examination;
    if (m_isOutdated)
        return;
    m_listing.start(
        [examination = m_examination] { return listVersions(examination->inspection, examination->history); },
        [this](VersionList list) {
            m_listProblem->announce(Tone::Warning, list.problems.join(' '));
            m_listProblem->setVisible(!list.problems.isEmpty());
            const auto likeliest = likeliestOf(list, m_examination->inspection);
            m_pickers->setVersions(std::move(list.versions), likeliest);
            compare();
        });
}

void ComparePage::compare()
{
    m_progress->cancel();
    m_comparing.abandon();
    if (m_pickers->from().empty() || m_pickers->to().empty())
        return say(
            Tr::tr("No earlier version yet"),
            Tr::tr("Take a checkpoint now, and after the next run this page shows what that run did. You can also "
                   "choose a copy of the store above."));
    if (m_pickers->from() == m_pickers->to())
        return say(Tr::tr("The same version twice"), Tr::tr("Choose another one on either side."));
    say(Tr::tr("Comparing…"), {});
    m_progress = std::make_shared<Progress>();
    m_comparing.start(
        [examination = m_examination, from = m_pickers->from(), to = m_pickers->to(),
         progress = m_progress]() -> Result<std::shared_ptr<const Diff>> {
            auto diff = compareVersions(examination->inspection, examination->history, from, to, *progress);
            BINDERY_TRY(diff);
            return sharedAndFreedInBackground(std::move(*diff));
        },
        [this](const Result<std::shared_ptr<const Diff>>& diff) {
            if (diff)
                return showDiff(*diff);
            say(Tr::tr("These two cannot be compared"), Tr::tr("%1.").arg(diff.error().text()));
            // A store that cannot be read is the one that most needs an earlier version.
            m_promote->setVisible(canPromote() && diff.error().kind != Error::Kind::BadRequest);
        });
}

void ComparePage::say(const QString& heading, const QString& text)
{
    m_diff.reset();
    m_filtering.abandon();
    m_telling.abandon();
    m_map->clear();
    m_story->hide();
    m_heading->setText(heading);
    m_message->setText(text);
    m_stack->setCurrentIndex(0);
    for (auto* widget : std::initializer_list<QWidget*>{m_gaps, m_gate, m_save, m_restoreMissing, m_promote})
        widget->hide();
}

std::string ComparePage::otherVersion() const
{
    if (m_pickers->to() == currentVersion)
        return m_pickers->from();
    return m_pickers->from() == currentVersion ? m_pickers->to() : "";
}

/// The generation of an index has no items to restore, so it can become the live one only as it is.
bool ComparePage::canPromote() const
{
    const auto& generations = m_examination->inspection.generations;
    const auto generation = std::ranges::find(generations, otherVersion(), &Generation::key);
    const bool isOfIndex = m_diff && !m_diff->before->aspect.empty();
    const bool isOfAnotherFormat = m_diff && m_diff->before->isFlattened;
    return !otherVersion().empty() && !isOfAnotherFormat
           && (!isOfIndex || generation == generations.end() || generation->promotable);
}

bool ComparePage::canRestore(const Change& change) const
{
    return m_diff && m_diff->before->aspect.empty() && !m_diff->before->isFlattened && !otherVersion().empty()
           && (m_pickers->to() == currentVersion ? change.before : change.after) != nullptr;
}

void ComparePage::showDiff(std::shared_ptr<const Diff> diff)
{
    if (diff->changes.empty())
        say(Tr::tr("No change"), diff->summary());
    m_diff = std::move(diff);
    const auto caveats = m_diff->gaps() + m_diff->notes();
    m_gaps->announce(m_diff->gaps().isEmpty() ? Tone::Note : Tone::Warning, firstLines(caveats));
    m_gaps->setVisible(!caveats.isEmpty());
    m_save->show();
    if (m_diff->changes.empty())
        return;
    if (const auto& gate = m_diff->gate)
        m_gate->announce(gate->lost.empty() ? Tone::Good : Tone::Bad, gate->summary());
    m_promote->setVisible(canPromote());
    m_promote->setToolTip("<p>" + m_pickers->labelOf(otherVersion()).toHtmlEscaped() + "</p>");
    m_restoreMissing->setVisible(std::ranges::any_of(m_diff->changes, [this](const Change& change) {
        return canRestore(change) && (change.before == nullptr || change.isMissing());
    }));
    m_summary->display(*m_diff);
    refilter();
    const bool hasRecords = holdsRecords(*m_diff->before);
    m_map->setVisible(hasRecords);
    if (hasRecords)
        m_telling.start(
            [diff = m_diff, progress = m_progress] {
                return std::pair(storyOf(*diff, *progress), changedCollections(*diff));
            },
            [this](const std::pair<QStringList, std::vector<std::string>>& told) {
                m_story->setText(told.first.join(' '));
                m_story->setVisible(!told.first.isEmpty());
                m_map->display(m_examination->inspection.store, told.second, wholeDiff());
                showSelection();
            });
}

ChangeMap::WholeDiff ComparePage::wholeDiff() const
{
    return [diff = m_diff, examination = m_examination, from = m_pickers->from(),
            to = m_pickers->to()](Progress& progress) -> Result<std::shared_ptr<const Diff>> {
        if (diff->before->sharedItems == 0)
            return diff;
        auto whole = compareVersions(examination->inspection, examination->history, from, to, progress, Sides::Whole);
        BINDERY_TRY(whole);
        return std::make_shared<Diff>(std::move(*whole));
    };
}

void ComparePage::refilter()
{
    if (!m_diff)
        return;
    m_filtering.start(
        [diff = m_diff, filter = ChangeFilter{m_filter->text(), m_summary->chosen()}] { return filter.apply(*diff); },
        [this](std::vector<ChangeFold> folds) {
            const auto selected = keyOf(m_list->currentIndex());
            m_list->setRootIsDecorated(
                std::ranges::any_of(folds, [](const ChangeFold& fold) { return !fold.title.isEmpty(); }));
            m_model->setChanges(m_diff, std::move(folds));
            m_stack->setCurrentIndex(1);
            m_list->setCurrentIndex(m_model->find({selected}).value(0, m_model->index(0, 0)));
            if (m_model->rowCount() == 0) {
                showChange();
                showSelection();
            }
        });
}

void ComparePage::showChange()
{
    const auto* change = m_diff ? m_model->changeAt(m_list->currentIndex()) : nullptr;
    m_pane->display(m_diff, change);
    if (const auto folded =
            change == nullptr && m_diff ? m_model->changesAt(m_list->currentIndex()) : std::vector<const Change*>();
        !folded.empty())
        m_pane->explain(m_list->currentIndex().siblingAtColumn(1).data().toString(), linesOn(folded));
}

std::vector<const Change*> ComparePage::selectedChanges() const
{
    std::vector<const Change*> changes;
    for (const auto& run : m_diff ? m_list->selectionModel()->selection() : QItemSelection()) {
        for (int row = run.top(); row <= run.bottom(); ++row)
            std::ranges::copy(m_model->changesAt(m_model->index(row, 0, run.parent())), std::back_inserter(changes));
    }
    std::ranges::sort(changes);
    changes.erase(std::ranges::unique(changes).begin(), changes.end());
    return changes;
}

void ComparePage::showSelection()
{
    const auto changes = selectedChanges();
    m_map->mark(changes);
    // Only one side is the other version, so all changes but the one-sided have the same answer.
    const bool isFirstSide = m_pickers->to() == currentVersion;
    const auto isThere = [&](const Change* change) {
        return (isFirstSide ? change->before : change->after) != nullptr;
    };
    const auto first = std::ranges::find_if(changes, isThere);
    m_pane->offerRestoring(first != changes.end() && canRestore(**first)
                               ? static_cast<std::size_t>(std::ranges::count_if(changes, isThere))
                               : 0);
}

void ComparePage::select(const std::set<std::string>& keys)
{
    const auto rows = m_model->find(keys);
    QItemSelection selection;
    for (const auto& row : rows) {
        const auto last = row.siblingAtColumn(m_model->columnCount() - 1);
        if (!selection.isEmpty() && selection.last().parent() == row.parent()
            && selection.last().bottom() + 1 == row.row())
            selection.last() = {selection.last().topLeft(), last};
        else
            selection.select(row, last);
    }
    if (!rows.isEmpty()) {
        m_list->selectionModel()->setCurrentIndex(rows.first(), QItemSelectionModel::NoUpdate);
        m_list->scrollTo(rows.first());
    }
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void ComparePage::restoreSelected()
{
    Selection selection{.version = otherVersion()};
    for (const auto* change : selectedChanges()) {
        if (canRestore(*change))
            selection.items.insert(change->entry().key);
    }
    m_repairs.preview({}, selection);
}

} // namespace bindery::gui
