#include "gui/items/PageEditor.h"

#include "gui/repair/RepairFlow.h"
#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/store/Capabilities.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPointer>
#include <QShortcut>

namespace bindery::gui {

PageEditor::PageEditor(std::shared_ptr<const Inspection> inspection, std::string key, int line, RepairFlow& repairs,
                       QWidget* parent)
    : QDialog(parent)
    , m_inspection(std::move(inspection))
    , m_key(std::move(key))
    , m_verdict(new Banner("editVerdict", false))
    , m_text(new CodeView(Tr::tr("Text of the page"), "editedText"))
    , m_save(makeButton(Tr::tr("&Save…"), "saveEdit"))
{
    setObjectName("pageEditor");
    setWindowTitle(Tr::tr("Edit %1").arg(escapedForDisplay(nameOf(m_key))));
    setAttribute(Qt::WA_DeleteOnClose);
    sizeDialog(*this, 68, 44);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_save, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Cancel)->setMinimumHeight(m_save->minimumHeight());
    makePrimary(m_save);
    m_save->setEnabled(false);
    auto* layout = makePageLayout(this);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, [this, &repairs] {
        repairs.preview({}, {.edit = Selection::Edit{m_key, m_hash, bytes()}},
                        [editor = QPointer(this)](const Outcome& outcome) {
                            if (editor && outcome.status == Outcome::Status::Done)
                                editor->accept();
                            else if (editor)
                                editor->m_verdict->announce(Tone::Bad, outcome.message);
                        });
    });
    new QShortcut(QKeySequence::Save, this, m_save, &QPushButton::click);
    m_job.start([scanned = m_inspection, page = m_key] { return scanned->details->open(*scanned, page); },
                [this, line](const Document& document) { start(document, line); });
}

void PageEditor::start(const Document& document, int line)
{
    if (!document.editable)
        return m_verdict->announce(Tone::Warning,
                                   document.path.empty()
                                       ? document.problem
                                       : Tr::tr("A page of over 1 MiB cannot be edited here. Open it in an editor."));
    m_hash = document.editable->hash;
    m_text->edit(m_original.emplace(document.editable->text).text(), document.language);
    m_text->showLine(line);
    m_text->setFocus();
    connect(m_text->document(), &QTextDocument::contentsChange, this, &PageEditor::judge);
    judge();
}

std::string PageEditor::bytes() const
{
    return m_original ? m_original->bytesOf(m_text->editedText()) : "";
}

void PageEditor::judge()
{
    auto edited = bytes();
    m_save->setEnabled(ContentHash::of(edited) != m_hash);
    m_job.start(
        [scanned = m_inspection, key = m_key, text = std::move(edited)] {
            return capabilityOf<HasPages>(scanned->store)->judge(*scanned, key, text);
        },
        [this](const std::vector<Finding>& findings) { showVerdict(findings); });
}

void PageEditor::showVerdict(const std::vector<Finding>& findings)
{
    constexpr std::size_t mostMarks = 500;
    std::vector<CodeView::Mark> marks;
    for (const auto& finding : std::span(findings).first(std::min(findings.size(), mostMarks)))
        marks.push_back({finding.position, toneOf(finding.severity)});
    m_text->setMarks(std::move(marks));
    const auto worst = std::ranges::max_element(findings, std::less(), &Finding::severity);
    if (worst == findings.end())
        return m_verdict->announce(Tone::Good, Tr::tr("The page parses, and nothing is wrong with it."));
    const int line = worst->position.line;
    QStringList sentences{line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(line), worst->message) : worst->message};
    if (worst->severity == Severity::Info)
        sentences.prepend(Tr::tr("The page parses."));
    else
        sentences << worst->remedy;
    if (findings.size() > 1)
        sentences << Tr::tr("There are %n more note(s).", nullptr, plural(findings.size() - 1));
    const std::function<void()> show = [this, line] {
        m_text->showLine(line);
        m_text->setFocus();
    };
    m_verdict->announce(toneOf(worst->severity), sentences.join(' '), Tr::tr("Show"), line > 0 ? show : nullptr);
}

void PageEditor::reject()
{
    if (!m_original || m_text->editedText() == m_original->text())
        return QDialog::reject();
    auto* box = new QMessageBox(QMessageBox::NoIcon, windowTitle(), Tr::tr("Your edit has not been saved."),
                                QMessageBox::NoButton, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(box->addButton(Tr::tr("&Go On Editing"), QMessageBox::RejectRole));
    auto* discard = box->addButton(Tr::tr("&Discard It"), QMessageBox::DestructiveRole);
    discard->setObjectName("discardEdit");
    connect(discard, &QPushButton::clicked, this, [this] { QDialog::reject(); });
    box->open();
}

} // namespace bindery::gui
