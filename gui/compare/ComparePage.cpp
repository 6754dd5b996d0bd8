#include "gui/compare/ComparePage.h"

#include "gui/common/Banner.h"
#include "gui/compare/ChangePane.h"
#include "gui/compare/ReportDialog.h"
#include "gui/compare/SummaryBar.h"
#include "gui/compare/VersionPickers.h"
#include "gui/repair/RepairFlow.h"
#include "gui/session/Actions.h"
#include "model/Tr.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

namespace bindery::gui {
namespace {

/// The stored version that a finding points to, such as the checkpoint that has vanished items. Otherwise the newest
/// that is likely to differ from the store and to be readable, or failing that any.
std::string likeliestOf(const std::vector<Version>& versions, const Inspection& inspection)
{
    for (const auto& finding : inspection.findings) {
        if (isStoredVersion(finding.subject) && std::ranges::count(versions, finding.subject, &Version::id) > 0)
            return finding.subject;
    }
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
    , m_summary(new SummaryBar([this] { refilter(); }))
    , m_filter(new QLineEdit)
    , m_model(new ChangeModel(this))
    , m_list(new RowView(m_model, Tr::tr("Changes"), "changes"))
    , m_pane(new ChangePane(actions,
                            [this] {
                                const auto* change = m_model->changeAt(m_list->currentIndex());
                                m_repairs.preview({}, {.version = otherVersion(), .items = {change->entry().key}});
                            }))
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
    splitter->setSizes({em(this, 9), em(this, 25)});
    auto* results = new QWidget;
    auto* layout = makePageLayout(results);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(splitter, 1);
    m_list->takeFocusFrom(*m_filter);
    connect(m_filter, &QLineEdit::textChanged, this, &ComparePage::refilter);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ComparePage::showChange);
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
        const auto makeReport = [diff = m_diff](Omissions omissions) { return reportOn(*diff, omissions); };
        (new ReportDialog(m_examination->inspection.store, makeReport, news))->open();
    });
    connect(m_restoreMissing, &QPushButton::clicked, this,
            [this] { m_repairs.preview({}, {.version = otherVersion(), .onlyMissing = true}); });
    connect(m_promote, &QPushButton::clicked, this, [this] { m_repairs.previewPromotion(otherVersion()); });
    return row;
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
            m_listProblem->announce(Tone::Warning, list.problem.value_or(QString()));
            m_listProblem->setVisible(list.problem.has_value());
            const auto likeliest = likeliestOf(list.versions, m_examination->inspection);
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
    m_list->setRootIsDecorated(m_diff->changes.back().hasOnlyNewId);
    m_summary->display(*m_diff);
    refilter();
}

void ComparePage::refilter()
{
    if (!m_diff)
        return;
    m_filtering.start(
        [diff = m_diff, filter = ChangeFilter{m_filter->text(), m_summary->chosen()}] { return filter.apply(*diff); },
        [this](std::vector<std::size_t> listed) {
            const auto selected = keyOf(m_list->currentIndex());
            m_model->setChanges(m_diff, std::move(listed));
            m_stack->setCurrentIndex(1);
            const auto kept = m_model->find(selected);
            m_list->setCurrentIndex(kept.isValid() ? kept : m_model->index(0, 0));
            if (m_model->rowCount() == 0)
                showChange();
        });
}

void ComparePage::showChange()
{
    const auto* change = m_diff ? m_model->changeAt(m_list->currentIndex()) : nullptr;
    m_pane->display(m_diff, change);
    if (change == nullptr && m_list->currentIndex().isValid())
        m_pane->explain(m_list->currentIndex().siblingAtColumn(1).data().toString(),
                        Tr::tr("Their texts, fields and vectors are the same, so nothing is lost."));
    m_pane->offerRestoring(change != nullptr && canRestore(*change));
}

} // namespace bindery::gui
