#include "gui/items/DocumentPane.h"

#include "gui/common/Desktop.h"
#include "gui/items/ExportFlow.h"
#include "gui/items/PreviewView.h"
#include "gui/session/Actions.h"
#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/store/Capabilities.h"

#include <QDesktopServices>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace bindery::gui {
namespace {

using LinkKind = Document::Link::Kind;

constexpr int sourceTab = 0;
constexpr int previewTab = 1;
constexpr int fieldsTab = 2;

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    return button;
}

RowGroup linkRows(const QString& heading, const std::vector<Document::Link>& links)
{
    RowGroup group{{{Tr::tr("%1 (%2)").arg(heading).arg(links.size())}}};
    for (const auto& link : links) {
        auto note = link.note.isEmpty() ? excerpt(link.target, 200) : link.note;
        if (link.kind == LinkKind::Broken)
            note = Tr::tr("Leads nowhere");
        else if (link.kind == LinkKind::External)
            note = Tr::tr("Outside the store");
        group.children.push_back({{link.text, note, link.line > 0 ? QString::number(link.line) : QString()},
                                  link.kind == LinkKind::Broken ? Tone::Warning : Tone::Plain});
    }
    return group;
}

QString noticeText(const Finding& finding, const Inspection& inspection)
{
    auto text = finding.message;
    // A finding about many items starts with what this one shares with them.
    if (const auto facet = std::ranges::find(inspection.facets, finding.facet, &Facet::id);
        facet != inspection.facets.end())
        text = Tr::tr("%1: %2").arg(facet->label, text);
    else if (finding.position.column > 0)
        text = Tr::tr("Line %1, column %2: %3")
                   .arg(QString::number(finding.position.line), QString::number(finding.position.column), text);
    else if (finding.position.line > 0)
        text = Tr::tr("Line %1: %2").arg(QString::number(finding.position.line), text);
    return QStringList{asSentence(text), finding.recurrence, finding.remedy}.join(' ').simplified();
}

/// The collection that can be exported from the document with this key, or "".
std::string collectionOf(const Inspection& inspection, const std::string& key)
{
    const auto found = std::ranges::find(inspection.extraDocuments, key, &ExtraDocument::key);
    return found == inspection.extraDocuments.end() ? "" : found->collection;
}

} // namespace

DocumentPane::DocumentPane(Navigator& navigator, const Actions& actions)
    : m_navigator(navigator)
    , m_actions(actions)
    , m_title(new ElidedLabel(TextStyle::Heading))
    , m_path(new ElidedLabel(TextStyle::Muted))
    , m_export(makeButton(Tr::tr("E&xport…"), "exportCollection"))
    , m_notices(new QVBoxLayout)
    , m_tabs(new QTabWidget)
    , m_source(new CodeView(Tr::tr("Source"), "source"))
    , m_symbols(new RowModel({Tr::tr("Symbol"), Tr::tr("Kind"), Tr::tr("Line")}, this))
    , m_symbolView(new RowView(m_symbols, Tr::tr("Symbols"), "symbols"))
    , m_preview(new PreviewView([this](std::size_t link) { follow(m_document.links.at(link)); }))
    , m_fields(new RowModel({Tr::tr("Field"), Tr::tr("Value")}, this))
    , m_links(new RowModel({Tr::tr("Link"), Tr::tr("Target"), Tr::tr("Line")}, this))
    , m_linkView(new RowView(m_links, Tr::tr("Links"), "links"))
    , m_copies(new CodeView(Tr::tr("Surviving copies"), "copies"))
    , m_outline(new QToolButton)
    , m_find(new FindBar([this] { return viewInSight(); }))
    , m_pageButtons{buttonFor(actions.editPage, Qt::ToolButtonTextBesideIcon), buttonFor(actions.pageHistory)}
{
    m_title->setObjectName("documentTitle");
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_path);
    auto* header = new QHBoxLayout;
    header->addWidget(buttonFor(actions.back));
    header->addWidget(buttonFor(actions.forward));
    header->addLayout(names, 1);
    header->addWidget(m_export);
    for (auto* button : std::as_const(m_pageButtons))
        header->addWidget(button);
    header->addWidget(buttonFor(actions.edit));

    auto* fieldView = new RowView(m_fields, Tr::tr("Fields"), "fields");
    fieldView->setRootIsDecorated(false);
    fieldView->setColumns(1, 12);
    fieldView->setEmptyText(Tr::tr("There are no fields that could be read."));
    m_linkView->setColumns(1, 14);
    m_tabs->setObjectName("documentTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setCornerWidget(makeTabTools(actions));
    m_tabs->addTab(makeSourceTab(), Tr::tr("Source"));
    m_tabs->addTab(m_preview, Tr::tr("Preview"));
    m_tabs->addTab(fieldView, Tr::tr("Fields"));
    m_tabs->addTab(m_linkView, Tr::tr("Links"));
    m_tabs->addTab(m_copies, Tr::tr("Surviving Copies"));

    auto* layout = makePageLayout(this);
    setMirroredMargins(layout, em(this, 0.4), 0, 0, 0);
    layout->addLayout(header);
    layout->addLayout(m_notices);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_find);

    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        m_preferredTab = tab;
        m_find->search();
    });
    m_preview->setOnLaidOut([this] {
        if (m_tabs->currentIndex() == previewTab)
            m_find->search();
    });
    connect(m_export, &QPushButton::clicked, this, [this, flow = new ExportFlow(navigator, m_export)] {
        flow->start(m_inspection->store, collectionOf(*m_inspection, m_document.key));
    });
    connect(actions.edit, &QAction::triggered, this, &DocumentPane::openInEditor);
    connect(actions.editPage, &QAction::triggered, this,
            [this] { m_navigator.editPage(m_document.key, m_source->textCursor().blockNumber() + 1); });
    connect(actions.pageHistory, &QAction::triggered, this, [this] { m_navigator.showPageHistory(m_document.key); });
    connect(m_linkView, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (!index.parent().isValid())
            return;
        const auto row = static_cast<std::size_t>(index.row());
        if (index.parent().row() == 0)
            return follow(m_document.links.at(row));
        const auto backlink = m_document.incoming.at(row);
        m_navigator.showDocument(backlink.target, {m_document.editable ? backlink.line : 0});
    });
    load({}, {}, {});
}

QWidget* DocumentPane::makeSourceTab()
{
    m_symbolView->setRootIsDecorated(false);
    m_symbolView->setColumns(0);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("sourceSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_source);
    splitter->addWidget(m_symbolView);
    splitter->setSizes({6500, 3500});
    connect(m_symbolView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    m_source->showLine(m_document.symbols.at(static_cast<std::size_t>(index.row())).line);
            });
    return splitter;
}

QWidget* DocumentPane::makeTabTools(const Actions& actions)
{
    m_outline->setObjectName("outline");
    m_outline->setIcon(lineIcon("outline"));
    m_outline->setText(Tr::tr("Outline"));
    m_outline->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_outline->setAutoRaise(true);
    m_outline->setPopupMode(QToolButton::InstantPopup);
    m_outline->setMenu(new QMenu(m_outline));
    connect(m_outline->menu(), &QMenu::aboutToShow, this, &DocumentPane::showOutline);
    connect(actions.findInPage, &QAction::triggered, this, [this] {
        if (!isVisible())
            m_navigator.showDocument(m_document.key, {});
        if (m_tabs->currentIndex() > previewTab)
            m_tabs->setCurrentIndex(sourceTab);
        m_find->open();
    });
    auto* tools = new QWidget;
    auto* layout = new QHBoxLayout(tools);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_outline);
    layout->addWidget(buttonFor(actions.findInPage));
    return tools;
}

FindBar::View DocumentPane::viewInSight() const
{
    const auto highlight = [this, isInPreview = m_tabs->currentIndex()
                                                == previewTab](const QList<QTextEdit::ExtraSelection>& matches) {
        m_preview->setExtraSelections(isInPreview ? matches : QList<QTextEdit::ExtraSelection>());
        m_source->setMatches(isInPreview ? QList<QTextEdit::ExtraSelection>() : matches);
    };
    if (m_tabs->currentIndex() == previewTab)
        return {m_preview->document(), m_preview->textCursor().position(), highlight,
                [this](const QTextCursor& start) { m_preview->setTextCursor(start); }};
    return {m_source->document(), m_source->textCursor().position(), highlight, [this](const QTextCursor& start) {
                m_source->setTextCursor(start);
                m_source->centerCursor();
            }};
}

void DocumentPane::showOutline()
{
    constexpr std::size_t mostHeadings = 300;
    auto* menu = m_outline->menu();
    menu->clear();
    const auto outline = std::span(m_document.outline).first(std::min(m_document.outline.size(), mostHeadings));
    for (const auto& [text, level, line] : outline) {
        const int depth = level - std::ranges::min(outline, {}, &Document::Heading::level).level;
        menu->addAction(QString(depth, QChar(0x2003)) + QString(text).replace('&', "&&"), this, [this, wanted = line] {
            if (m_tabs->currentIndex() > previewTab)
                m_tabs->setCurrentIndex(previewTab);
            m_preview->showLine(wanted);
            m_source->showLine(wanted);
        });
    }
}

void DocumentPane::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    // An icon takes the colour of the text.
    if (event->type() == QEvent::PaletteChange && !m_document.images.empty() && !m_loading.isRunning())
        load(m_inspection, m_document.key, {});
}

void DocumentPane::load(const std::shared_ptr<const Inspection>& inspection, const std::string& key,
                        const TextPlace& place)
{
    if (key.empty() || !inspection->details) {
        m_loading.abandon();
        m_inspection.reset();
        m_document = {.title = Tr::tr("Nothing is selected")};
        return display({}, {});
    }
    m_loading.start(
        [inspection, key, ink = palette().color(QPalette::Text)] {
            auto document = inspection->details->open(*inspection, key);
            auto images = PreviewView::decodeImages(document, ink);
            return std::pair(std::move(document), std::move(images));
        },
        [this, inspection, place](std::pair<Document, QList<QImage>> loaded) {
            m_inspection = inspection;
            m_document = std::move(loaded.first);
            display(loaded.second, place);
        });
}

void DocumentPane::display(const QList<QImage>& images, TextPlace place)
{
    m_find->dismiss();
    m_title->setFullText(m_document.title);
    m_path->setFullText(m_document.place.isEmpty() ? escapedForDisplay(m_document.key) : m_document.place);
    const bool isPage = m_inspection && capabilityOf<HasPages>(m_inspection->store) != nullptr;
    m_actions.edit->setEnabled(!m_document.path.empty());
    m_actions.editPage->setEnabled(isPage && m_document.editable);
    m_actions.pageHistory->setEnabled(isPage && m_inspection->findItem(m_document.key) != nullptr);
    m_actions.findInPage->setEnabled(!m_document.source.isEmpty());
    for (auto* button : std::as_const(m_pageButtons))
        button->setVisible(isPage);
    m_outline->setVisible(!m_document.outline.empty());
    m_export->setVisible(m_inspection && !collectionOf(*m_inspection, m_document.key).empty());
    auto marks = showFindings();
    for (const auto& position : m_document.marks)
        marks.push_back({position, Tone::Bad});
    if (place.line == 0 && place.match.isEmpty() && !marks.empty() && marks.front().tone != Tone::Note)
        place.line = marks.front().position.line;
    m_source->setContent({m_document.source, m_document.language, marks});
    m_preview->setContent(m_document.previewHtml, images);

    const QSignalBlocker keepsPreference(m_tabs);
    showTables();
    const bool needsSource = (place.line > 0 && !place.staysInPreview) || !place.match.isEmpty();
    m_tabs->setCurrentIndex(needsSource || !m_tabs->isTabVisible(m_preferredTab) ? sourceTab : m_preferredTab);
    if (m_document.startsWithFields && place.match.isEmpty())
        m_tabs->setCurrentIndex(fieldsTab);
    if (m_document.source.isEmpty() && !m_document.images.empty())
        m_tabs->setCurrentIndex(previewTab);
    m_source->showLine(place.line);
    m_preview->showLine(place.staysInPreview ? place.line : 0);
    if (!place.match.isEmpty())
        m_source->whenComplete([this, match = place.match] { m_find->showMatch(match); });
}

std::vector<CodeView::Mark> DocumentPane::showFindings()
{
    constexpr int mostNotices = 2;
    constexpr std::size_t mostMarks = 500;
    clearLayout(m_notices);
    const auto notice = [this](Tone tone, const QString& text, const QString& actionText = {},
                               const std::function<void()>& action = {}) {
        auto* banner = new Banner("notice", false);
        m_notices->addWidget(banner);
        banner->announce(tone, text, actionText, action);
    };
    if (!m_document.problem.isEmpty())
        notice(Tone::Unknown, m_document.problem);
    if (!m_inspection)
        return {};

    const auto* item = m_inspection->findItem(m_document.key);
    const auto facets = item != nullptr && item->state == ItemState::Ok ? item->facets : 0;
    std::vector<const Finding*> findings;
    for (const auto& finding : m_inspection->findings) {
        if (finding.facet.empty() ? finding.documentKey() == m_document.key
                                  : (facets & m_inspection->facetBit(finding.facet)) != 0)
            findings.push_back(&finding);
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    std::vector<CodeView::Mark> marks;
    int problems = 0;
    for (const auto* finding : findings) {
        if (finding->position.line > 0 && finding->facet.empty() && marks.size() < mostMarks)
            marks.push_back({finding->position, toneOf(finding->severity)});
        if (finding->severity == Severity::Info || finding->isIgnored || ++problems > mostNotices)
            continue;
        const bool fixable = finding->repair == RepairClass::Safe || finding->repair == RepairClass::Choice;
        const auto tone = toneOf(finding->severity);
        const auto text = noticeText(*finding, *m_inspection);
        const bool hasLostText = finding->cause == "emptied" || finding->cause == "cut" || finding->cause == "zeros"
                                 || finding->cause == "empty";
        if (fixable)
            notice(tone, text, Tr::tr("Fix…"), [this, id = finding->repairId] { m_navigator.previewRepair(id); });
        else if (hasLostText && m_actions.pageHistory->isEnabled())
            notice(tone, text, Tr::tr("Restore…"), [this] { m_navigator.showPageHistory(m_document.key); });
        else if (m_actions.editPage->isEnabled())
            notice(tone, text, Tr::tr("Edit…"),
                   [this, line = finding->position.line] { m_navigator.editPage(m_document.key, line); });
        else
            notice(tone, text);
    }
    if (problems > mostNotices)
        m_notices->addWidget(makeLink(Tr::tr("… and %n more", nullptr, problems - mostNotices),
                                      [this] { m_navigator.showFindings(nullptr); }));
    return marks;
}

void DocumentPane::showTables()
{
    std::vector<RowGroup> symbols;
    symbols.reserve(m_document.symbols.size());
    for (const auto& [name, kind, line] : m_document.symbols)
        symbols.push_back({{{name, kind, QString::number(line)}}});
    m_symbols->setRows(std::move(symbols));
    m_symbolView->setVisible(!m_document.symbols.empty());
    m_source->setVisible(!m_document.source.isEmpty() || m_document.symbols.empty());

    std::vector<RowGroup> fields;
    fields.reserve(m_document.fields.size());
    for (const auto& field : m_document.fields)
        fields.push_back({{{field.name, field.value}}});
    m_fields->setRows(std::move(fields));
    if (m_document.linksTitle.isEmpty())
        m_links->setRows(
            {linkRows(Tr::tr("Links out"), m_document.links), linkRows(Tr::tr("Links in"), m_document.incoming)});
    else
        m_links->setRows({linkRows(m_document.linksTitle, m_document.links)});
    m_tabs->setTabText(m_tabs->indexOf(m_linkView),
                       m_document.linksTitle.isEmpty() ? Tr::tr("Links") : m_document.linksTitle);
    m_linkView->header()->setVisible(m_document.linksTitle.isEmpty());
    m_linkView->expandAll();

    QStringList copies;
    for (const auto& copy : m_document.copies)
        copies << QStringLiteral("<!-- %1 -->\n\n%2").arg(copy.origin, copy.text);
    m_copies->setContent({copies.join("\n\n"), copies.isEmpty() ? QString() : m_document.language});
    m_tabs->setTabVisible(m_tabs->indexOf(m_copies), !copies.isEmpty());
    const bool hasPreview = !m_document.previewHtml.isEmpty();
    m_tabs->setTabVisible(m_tabs->indexOf(m_preview), hasPreview);
    m_tabs->setTabVisible(m_tabs->indexOf(m_linkView),
                          hasPreview || !m_document.links.empty() || !m_document.incoming.empty());
}

void DocumentPane::follow(const Document::Link& link)
{
    if (link.kind == LinkKind::Internal)
        return m_navigator.showDocument(std::string(link.target), {link.targetLine, true});
    const QUrl url(fromUtf8Lossy(link.target));
    const bool isWeb = link.kind == LinkKind::External && QStringList{"http", "https", "mailto"}.contains(url.scheme());
    auto text = Tr::tr("Bindery does not open “%1”.");
    if (isWeb)
        text = Tr::tr("This link leaves the store for “%1”.");
    else if (link.kind == LinkKind::Broken)
        text = Tr::tr("The link to “%1” leads nowhere.");
    // The words of a link can hide where it goes, so the address is shown before anything is opened.
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Link"), text.arg(excerpt(link.target, 300)),
                                QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    if (isWeb)
        connect(box->addButton(Tr::tr("Open in Browser"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [url] { QDesktopServices::openUrl(url); });
    for (const auto& finding :
         link.kind == LinkKind::Broken ? std::span(m_inspection->findings) : std::span<const Finding>()) {
        if (finding.path != m_document.key || finding.subject != link.target || finding.repair != RepairClass::Choice)
            continue;
        connect(
            box->addButton(Tr::tr("Fix…"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, id = finding.repairId] { m_navigator.previewRepair(id); }, Qt::QueuedConnection);
        break;
    }
    box->open();
}

void DocumentPane::openInEditor()
{
    openOnDesktop(joinPath(m_inspection->store.root, m_document.path), this,
                  [this](const QString& why) { m_navigator.announce(Tone::Warning, why); });
}

} // namespace bindery::gui
