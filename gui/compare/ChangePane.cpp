#include "gui/compare/ChangePane.h"

#include "gui/session/Actions.h"
#include "model/Tr.h"

#include <QAction>
#include <QCheckBox>
#include <QToolButton>

namespace bindery::gui {
namespace {

DiffPage pageOf(const Diff& diff, const Change& change)
{
    DiffPage page;
    const auto sections = diff.sectionsOf(change);
    if (!sections) {
        page.addNote(Tr::tr("It cannot be compared. %1.").arg(sections.error().text()), Tone::Warning);
        return page;
    }
    if (change.kind == Change::Kind::Broken)
        page.addNote(change.problem, Tone::Bad);
    for (const auto& section : *sections) {
        if (!section.title.isEmpty())
            page.addNote(section.title, Tone::Note);
        page.addRows(section.rows, section.language);
    }
    if (page.rows.empty())
        page.addNote(Tr::tr("It is empty."), Tone::Note);
    return page;
}

} // namespace

ChangePane::ChangePane(const Actions& actions, const std::function<void()>& onRestore)
    : m_title(new ElidedLabel(TextStyle::Heading))
    , m_place(new ElidedLabel(TextStyle::Muted))
    , m_restore(makeButton(Tr::tr("Restore Th&is…"), "restoreItem"))
    , m_view(new DiffView("changeDiff"))
{
    m_title->setObjectName("changeTitle");
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_place);
    auto* unified = new QCheckBox(Tr::tr("&Unified"));
    unified->setObjectName("unified");
    auto* row = new QHBoxLayout;
    row->addLayout(names, 1);
    row->addWidget(unified);
    for (auto* action : {actions.previous, actions.next}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    row->addWidget(m_restore);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, em(this, 0.3), 0, 0);
    layout->addLayout(row);
    layout->addWidget(m_view, 1);
    connect(unified, &QCheckBox::toggled, m_view, &DiffView::setUnified);
    connect(m_restore, &QPushButton::clicked, this, onRestore);
}

void ChangePane::display(const std::shared_ptr<const Diff>& diff, const Change* change)
{
    m_loading.abandon();
    m_view->setPage({});
    m_title->setFullText(change == nullptr ? QString() : excerpt(change->title, 200));
    m_place->setFullText(
        change == nullptr || change->entry().key == change->title ? QString() : escapedForDisplay(change->entry().key));
    if (change != nullptr)
        m_loading.start([diff, change] { return pageOf(*diff, *change); },
                        [this](DiffPage page) { m_view->setPage(std::move(page)); });
}

void ChangePane::explain(const QString& title, const QStringList& lines)
{
    m_title->setFullText(title);
    DiffPage page;
    for (const auto& line : lines)
        page.addNote(line, lines.size() == 1 ? Tone::Note : Tone::Plain);
    m_view->setPage(std::move(page));
}

void ChangePane::offerRestoring(std::size_t count)
{
    m_restore->setText(count > 1 ? Tr::tr("Restore These %1…").arg(QLocale().toString(qulonglong{count}))
                                 : Tr::tr("Restore Th&is…"));
    m_restore->setVisible(count > 0);
}

} // namespace bindery::gui
