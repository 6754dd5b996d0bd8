#include "gui/problems/ProblemsPage.h"

#include "gui/common/Focus.h"
#include "model/Tr.h"
#include "model/store/Capabilities.h"
#include "model/store/Headline.h"
#include "repair/examine/Versions.h"

#include <QCheckBox>
#include <QLineEdit>

namespace bindery::gui {

ProblemsPage::ProblemsPage(Navigator& navigator)
    : m_navigator(navigator)
    , m_model(new FindingModel(this))
    , m_view(new RowView(m_model, Tr::tr("Problems"), "findings"))
    , m_filter(m_view->makeFilter("findingFilter"))
    , m_showDismissed(new QCheckBox)
    , m_details(new Sheet)
    , m_detailsLayout(makePageLayout(m_details))
{
    m_view->setColumns(0);
    m_view->allowSorting();
    setFirstStop(*this, m_view);
    m_details->setObjectName("findingDetails");
    m_detailsLayout->setSpacing(em(this, 0.35));
    auto* layout = makePageLayout(this);
    m_showDismissed->setObjectName("showDismissed");
    connect(m_showDismissed, &QCheckBox::clicked, this, [this] { display(m_inspection, false); });
    auto* top = new QHBoxLayout;
    top->addWidget(m_filter, 1);
    top->addWidget(m_showDismissed);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_details);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPage::showDetails);
    connect(m_model, &FindingModel::layoutChanged, this, [this] {
        layOutGroups();
        showDetails();
    });
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (const auto go = index.parent().isValid() ? wayTo(*m_model->findingAt(index)) : nullptr)
            go();
    });
}

void ProblemsPage::display(std::shared_ptr<const Inspection> inspection, bool isAnotherStore)
{
    if (isAnotherStore)
        m_filter->clear();
    const auto* selected = m_model->findingAt(m_view->currentIndex());
    const auto* kind = selected == nullptr ? nullptr : selected->kind;
    const auto identity = keyOf(m_view->currentIndex());
    m_inspection = std::move(inspection);
    const auto dismissed = m_inspection ? m_inspection->countIgnored() : 0;
    m_showDismissed->setText(Tr::tr("Show %n dismissed finding(s)", nullptr, plural(dismissed)));
    m_showDismissed->setVisible(dismissed > 0);
    m_showDismissed->setChecked(m_showDismissed->isChecked() && dismissed > 0 && !isAnotherStore);
    m_model->setInspection(m_inspection, m_showDismissed->isChecked());
    if (m_inspection && m_inspection->isOutline)
        m_view->setEmptyText(Tr::tr("The store is still being checked."));
    else if (m_inspection && (m_inspection->unreadable || m_inspection->cancelled))
        m_view->setEmptyText(scopeSentence(*m_inspection));
    else if (dismissed > 0)
        m_view->setEmptyText(Tr::tr("All that was found has been dismissed."));
    else if (m_inspection)
        m_view->setEmptyText(Tr::tr("Nothing was found.") + '\n' + scopeSentence(*m_inspection));
    layOutGroups();
    // Selecting a finding expands its group, which a huge group would make slow.
    auto index = m_model->find(kind, identity);
    index = index.isValid() ? index : m_model->index(0, 0, m_model->index(0, 0));
    m_view->setCurrentIndex(m_view->isExpanded(index.parent()) ? index : index.parent());
    showDetails();
}

void ProblemsPage::layOutGroups()
{
    constexpr int mostExpanded = 50;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const auto group = m_model->index(row, 0);
        m_view->setFirstColumnSpanned(row, {}, true);
        if (m_model->rowCount(group) <= mostExpanded)
            m_view->expand(group);
    }
}

void ProblemsPage::select(const FindingKind* kind)
{
    if (kind != nullptr)
        m_filter->clear();
    if (const auto index = m_model->find(kind); index.isValid())
        m_view->setCurrentIndex(index);
    m_view->setFocus();
}

std::function<void()> ProblemsPage::wayTo(const Finding& finding) const
{
    auto& navigator = m_navigator;
    if (isStoredVersion(finding.subject) && finding.sharedCause.empty())
        return [&navigator, version = finding.subject] { navigator.showComparison(version); };
    if (const auto bit = m_inspection->facetBit(finding.facet))
        return [&navigator, bit] { navigator.showItems({.facets = bit}); };
    if (std::ranges::count(m_inspection->generations, finding.subject, &Generation::key) > 0)
        return [&navigator, key = finding.subject] { navigator.showStorage(key); };
    const auto& key = finding.documentKey();
    if (m_inspection->findItem(key) == nullptr
        && std::ranges::count(m_inspection->extraDocuments, key, &ExtraDocument::key) == 0)
        return nullptr;
    return [&navigator, key, line = finding.position.line] { navigator.showDocument(key, {line}); };
}

QPushButton* ProblemsPage::makeDismissButton(const Finding& finding)
{
    const auto findings = m_model->findingsAt(m_view->currentIndex());
    const auto dismiss =
        findings.size() > 1 ? Tr::tr("Dismiss All %n", nullptr, plural(findings.size())) : Tr::tr("Dismiss");
    auto* button = makeButton(finding.isIgnored ? Tr::tr("Show Again") : dismiss, "dismissFinding");
    button->setToolTip(Tr::tr("A dismissed finding is only counted. Repairs still heed it."));
    // The inspection keeps the findings alive.
    connect(button, &QPushButton::clicked, this, [this, findings, inspection = m_inspection] {
        m_navigator.setDismissed(findings, !findings.front()->isIgnored);
    });
    return button;
}

void ProblemsPage::showDetails()
{
    clearLayout(m_detailsLayout);
    const auto* finding = m_model->findingAt(m_view->currentIndex());
    m_details->setVisible(finding != nullptr);
    if (finding == nullptr)
        return;
    m_detailsLayout->addWidget(makeLabel(finding->message, TextStyle::Strong));
    for (const auto& text :
         {finding->recurrence, finding->remedy,
          finding->refusal.isEmpty() ? QString()
                                     : Tr::tr("Bindery refuses to repair this. %1").arg(finding->refusal)}) {
        if (!text.isEmpty())
            m_detailsLayout->addWidget(makeLabel(text));
    }
    auto* place = new ElidedLabel(TextStyle::Muted);
    place->setFullText((finding->place() + "    " + escapedForDisplay(finding->kind->code)).trimmed());
    auto* row = new QHBoxLayout;
    row->addWidget(place, 1);
    row->addWidget(makeDismissButton(*finding));
    if (const auto go = wayTo(*finding)) {
        const auto label = finding->facet.empty() ? Tr::tr("Show") : Tr::tr("List Them");
        auto* show =
            makeButton(isStoredVersion(finding->subject) ? Tr::tr("Compare and Restore") : label, "showFinding");
        connect(show, &QPushButton::clicked, this, go);
        row->addWidget(show);
    }
    if (capabilityOf<HasPages>(m_inspection->store) != nullptr && finding->facet.empty()
        && m_inspection->findItem(finding->path) != nullptr) {
        auto* edit = makeButton(Tr::tr("Edit…"), "editFinding");
        connect(edit, &QPushButton::clicked, this,
                [this, key = finding->path, line = finding->position.line] { m_navigator.editPage(key, line); });
        row->addWidget(edit);
        auto* history = makeButton(Tr::tr("Earlier Versions…"), "historyOfFinding");
        connect(history, &QPushButton::clicked, this,
                [this, key = finding->path] { m_navigator.showPageHistory(key); });
        if (finding->severity == Severity::Info && !isStoredVersion(finding->subject))
            history->hide();
        row->addWidget(history);
    }
    if (finding->repair == RepairClass::Safe || finding->repair == RepairClass::Choice) {
        auto* fix = makeButton(Tr::tr("Fix…"), "fixFinding");
        connect(fix, &QPushButton::clicked, this, [this, id = finding->repairId] { m_navigator.previewRepair(id); });
        row->addWidget(fix);
    }
    m_detailsLayout->addLayout(row);
}

} // namespace bindery::gui
