#include "gui/help/ManualDialog.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace bindery::gui {
namespace {

QString manualPage(const QString& name)
{
    QFile file(":/manual/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Qt sets Markdown without any air.
void loosen(QTextDocument& document, const QPalette& palette, int gap)
{
    for (auto block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format;
        format.setTopMargin(2 * gap);
        format.setBottomMargin(gap);
        if (block.blockFormat().headingLevel() > 0)
            QTextCursor(block).mergeBlockFormat(format);
    }
    for (auto* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            auto format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(hairline(palette));
            format.setCellPadding(gap);
            format.setTopMargin(gap);
            format.setBottomMargin(gap);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent)
    , m_pages(new QListWidget)
    , m_text(new QTextBrowser)
{
    setObjectName("manualDialog");
    setWindowTitle(Tr::tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    sizeDialog(*this, 78, 48);
    m_pages->setObjectName("manualPages");
    m_pages->setAccessibleName(Tr::tr("Pages"));
    m_pages->setFixedWidth(em(this, 17));
    m_pages->setSpacing(em(this, 0.12));
    m_text->setObjectName("manualText");
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(em(this, 1));
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_pages);
    columns->addWidget(m_text, 1);
    makePageLayout(this)->addLayout(columns);

    // The README lists the pages in the order in which to read them.
    static const QRegularExpression entry(R"(^\| \[(.+?)\]\(docs/([\w-]+\.md)\))", QRegularExpression::MultilineOption);
    for (const auto& match : entry.globalMatch(manualPage("README.md").section("## Documentation", 1)))
        (new QListWidgetItem(match.captured(1), m_pages))->setData(Qt::UserRole, match.captured(2));
    connect(m_pages, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualDialog::follow);
    m_pages->setCurrentRow(0);
}

void ManualDialog::showPage(const QString& file)
{
    static const QRegularExpression screenshot(R"(!\[.*\]\(.*\))");
    m_text->setMarkdown(manualPage("docs/" + file).remove(screenshot));
    loosen(*m_text->document(), palette(), em(this, 0.4));
}

void ManualDialog::follow(const QUrl& url)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == url.path())
            m_pages->setCurrentRow(row);
    }
    for (auto block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(punctuation).replace(' ', '-') == url.fragment()) {
            const auto* layout = m_text->document()->documentLayout();
            // Asking for its size lays all of the document out.
            std::ignore = layout->documentSize();
            m_text->verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top()));
        }
    }
}

} // namespace bindery::gui
