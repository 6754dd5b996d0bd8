#include "gui/common/CodeView.h"

#include "gui/common/Widgets.h"
#include "gui/highlight/Highlighter.h"

#include <QPainter>
#include <QTextBlock>

#include <ranges>

namespace bindery::gui {
namespace {

/// Layout happens on the GUI thread, so lines and highlighting are bounded.
constexpr qsizetype longestLine = 4000;
constexpr qsizetype mostHighlighted = 200'000;

/// Makes the widget's lines the file's lines: Qt also breaks at a lone CR and at Unicode's separators.
QString displayable(QString text)
{
    text.replace("\r\n", "\n");
    for (auto& c : text) {
        if (c.unicode() < ' ' && c != '\n' && c != '\t')
            c = QChar(0x2400 + c.unicode());
        else if (c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            c = QChar::ReplacementCharacter;
    }
    auto lines = text.split('\n');
    for (auto& line : lines) {
        if (line.size() > longestLine)
            line = line.left(longestLine) + QChar(0x2026);
    }
    return lines.join('\n');
}

} // namespace

CodeView::CodeView(const QString& accessibleName, const char* objectName)
    : m_gutter(new QWidget(this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(fixedFont(*this));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::setContent(Content content)
{
    m_content = std::move(content);
    m_content.text = displayable(m_content.text);
    setPlainText(m_content.text);
    layOutGutter();
    recolour();
}

void CodeView::showLine(int line)
{
    if (const auto block = document()->findBlockByNumber(line - 1); block.isValid()) {
        setTextCursor(QTextCursor(block));
        centerCursor();
    }
}

void CodeView::recolour()
{
    QList<QTextEdit::ExtraSelection> selections;
    for (const auto& [position, tone] : m_content.marks) {
        const auto block = document()->findBlockByNumber(position.line - 1);
        if (!block.isValid())
            continue;
        QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
        selection.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        selection.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        selection.format.setBackground(toneBackground(palette(), tone));
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
        selections << selection;
        if (position.column == 0 || position.column >= block.length())
            continue;
        selection.cursor.setPosition(block.position() + position.column - 1);
        selection.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        selection.format = {};
        selection.format.setBackground(toneColor(palette(), tone));
        selection.format.setForeground(palette().base());
        selections << selection;
    }
    setExtraSelections(selections);

    m_highlighting.abandon();
    if (m_content.language.isEmpty())
        return;
    m_highlighting.start([text = m_content.text.left(mostHighlighted), language = m_content.language,
                          dark = isDark(palette())] { return highlight(text, language, dark); },
                         [this](Highlighting lines) {
                             // The themes dim frontmatter like a comment, and here it is what people came to read.
                             for (auto& range : lines | std::views::join) {
                                 if (range.format.hasProperty(QTextFormat::ForegroundBrush))
                                     range.format.setForeground(legible(palette(), range.format.foreground().color()));
                             }
                             for (auto block = document()->begin();
                                  block.isValid() && block.blockNumber() < lines.size(); block = block.next())
                                 block.layout()->setFormats(lines[block.blockNumber()]);
                             document()->markContentsDirty(0, document()->characterCount());
                         });
}

void CodeView::layOutGutter()
{
    const auto widest = std::max<qsizetype>(QString::number(blockCount()).size(), 2);
    const int width = fontMetrics().horizontalAdvance('0') * static_cast<int>(widest + 2);
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    for (auto block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const auto bounds = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (bounds.top() > height())
            break;
        const int line = block.blockNumber() + 1;
        const auto mark = std::ranges::find_if(m_content.marks,
                                               [&](const Mark& candidate) { return candidate.position.line == line; });
        const bool marked = mark != m_content.marks.end();
        if (marked)
            painter.fillRect(0, bounds.top(), 3, bounds.height(), toneColor(palette(), mark->tone));
        painter.setPen(marked ? toneColor(palette(), mark->tone) : mutedText(palette()));
        painter.drawText(0, bounds.top(), m_gutter->width() - fontMetrics().horizontalAdvance('0'),
                         fontMetrics().height(), Qt::AlignRight, QString::number(line));
    }
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        recolour();
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

} // namespace bindery::gui
