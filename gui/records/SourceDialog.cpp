#include "gui/records/SourceDialog.h"

#include "gui/common/Theme.h"
#include "gui/common/Widgets.h"
#include "model/Tr.h"
#include "model/io/Text.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTimer>

namespace bindery::gui {

SourceDialog::SourceDialog(const RecordSet& set, const Item& item, QWidget* parent)
    : QDialog(parent)
    , m_id(item.id)
    , m_status(new ElidedLabel(TextStyle::Muted))
    , m_text(new QPlainTextEdit)
{
    setObjectName("sourceDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(excerpt(item.source));
    auto* title = new ElidedLabel(TextStyle::Heading);
    title->setFullText(excerpt(item.source, 200));
    m_status->setFullText(Tr::tr("Reading…"));
    m_text->setObjectName("sourceText");
    m_text->setAccessibleName(Tr::tr("Text"));
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->document()->setDocumentMargin(em(this, 1));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = makePageLayout(this);
    for (auto* widget : std::initializer_list<QWidget*>{title, m_status, m_text, buttons})
        layout->addWidget(widget);
    resize(em(this, 50), em(this, 42));
    m_reading.start(
        [set, source = item.source, progress = m_progress] {
            return readSourceText(set.catalogue->inspection(), *set.collection, source, *progress);
        },
        [this](Result<std::vector<Passage>> passages) {
            if (!passages)
                return m_status->setFullText(asSentence(passages.error().text()));
            m_passages = std::move(*passages);
            m_status->setFullText(Tr::tr("%Ln chunk(s), in the order that their fields, their ids or the store give",
                                         nullptr, plural(m_passages.size())));
            addPassages();
        });
}

SourceDialog::~SourceDialog()
{
    m_progress->cancel();
}

void SourceDialog::addPassages()
{
    constexpr std::size_t bytesAtOnce = 30'000;
    QTextCharFormat caption;
    caption.setForeground(mutedText(palette()));
    caption.setFontPointSize(font().pointSizeF() * 0.85);
    QTextCursor cursor(m_text->document());
    cursor.movePosition(QTextCursor::End);
    std::optional<int> own;
    cursor.beginEditBlock();
    for (std::size_t bytes = 0; bytes < bytesAtOnce && m_added < m_passages.size();) {
        const auto& [id, text] = m_passages[m_added++];
        QTextCharFormat body;
        if (id == m_id)
            body.setBackground(toneBackground(palette(), Tone::Note));
        if (id == m_id && (m_added == 1 || m_passages[m_added - 2].id != id))
            own = cursor.position();
        cursor.insertText(QString::number(m_added) + "  ·  " + excerpt(id) + '\n', caption);
        cursor.insertText(fromUtf8Lossy(text).trimmed(), body);
        cursor.insertText("\n\n", {});
        bytes += text.size() + 200;
    }
    cursor.endEditBlock();
    if (own || m_text->textCursor().atEnd()) {
        cursor.setPosition(own.value_or(0));
        m_text->setTextCursor(cursor);
        m_text->centerCursor();
    }
    if (m_added < m_passages.size())
        QTimer::singleShot(0, this, &SourceDialog::addPassages);
}

} // namespace bindery::gui
