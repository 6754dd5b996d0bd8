#include "gui/common/CodeView.h"

#include "gui/common/Widgets.h"
#include "gui/highlight/Highlighter.h"
#include "model/io/Spelling.h"

#include <QPainter>
#include <QTextBlock>

#include <ranges>

namespace bindery::gui {
namespace {

/// Layout happens on the GUI thread, so lines and highlighting are bounded.
constexpr qsizetype longestLine = 4000;
constexpr qsizetype mostHighlighted = 200'000;

/// Makes the widget's line the file's line: Qt also breaks at a lone CR and at Unicode's separators.
QString displayable(QStringView line)
{
    const bool isEnded = line.endsWith('\n');
    line.chop(line.endsWith(u"\r\n") ? 2 : static_cast<int>(isEnded));
    auto text = line.left(longestLine).toString();
    for (auto& c : text) {
        if (c.unicode() < ' ' && c != '\t')
            c = QChar(0x2400 + c.unicode());
        else if (c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            c = QChar::ReplacementCharacter;
    }
    // Obeyed, such a control could make the source look like other text than it is.
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isDirectionControl(text[at].unicode()))
            text.replace(at, 1, speltOut(text[at].unicode()));
    }
    if (line.size() > longestLine)
        text += QChar(0x2026);
    return isEnded ? text + '\n' : text;
}

/// The lines that start at `from`, which is moved past them.
QString takeLines(QStringView text, qsizetype& from, qsizetype mostLines, qsizetype enoughCharacters)
{
    QString lines;
    for (; mostLines > 0 && from < text.size() && lines.size() < enoughCharacters; --mostLines) {
        const auto lineBreak = text.indexOf('\n', from);
        const auto line = text.sliced(from, (lineBreak < 0 ? text.size() : lineBreak + 1) - from);
        lines += displayable(line);
        from += line.size();
    }
    return lines;
}

} // namespace

CodeView::CodeView(const QString& accessibleName, const char* objectName)
    : m_gutter(new QWidget(this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setLayoutDirection(Qt::LeftToRight);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(fixedFont(*this));
    m_gutter->installEventFilter(this);
    connect(&m_slicing, &QTimer::timeout, this, &CodeView::addSlice);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::setContent(Content content)
{
    m_content = std::move(content);
    m_added = 0;
    m_awaitedLine = 0;
    m_highlighting.abandon();
    m_whenComplete = nullptr;
    m_markedLines.clear();
    setMatches({});
    m_slicing.start();
    addSlice();
}

void CodeView::addSlice()
{
    constexpr qsizetype linesPerSlice = 2000;
    const bool isFirst = m_added == 0;
    const auto slice = takeLines(m_content.text, m_added, linesPerSlice, mostHighlighted);
    if (isFirst) {
        setPlainText(slice);
    } else {
        QTextCursor end(document());
        end.movePosition(QTextCursor::End);
        end.insertText(slice);
    }
    layOutGutter();
    if (m_added == m_content.text.size()) {
        m_slicing.stop();
        recolour();
    }
    showLine(m_awaitedLine);
    if (!m_slicing.isActive() && m_whenComplete)
        std::exchange(m_whenComplete, nullptr)();
}

void CodeView::edit(const QString& text, const QString& language)
{
    m_content = {text, language};
    setPlainText(text);
    setReadOnly(false);
    setUndoRedoEnabled(true);
    setTabChangesFocus(true);
    layOutGutter();
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::layOutGutter);
    // Colours that were worked out for the text before would lie on the wrong letters.
    connect(document(), &QTextDocument::contentsChange, this, [this] { m_highlighting.abandon(); });
}

QString CodeView::editedText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void CodeView::setMarks(std::vector<Mark> marks)
{
    m_content.text = editedText();
    m_content.marks = std::move(marks);
    recolour();
    m_gutter->update();
}

void CodeView::setMatches(QList<QTextEdit::ExtraSelection> matches)
{
    m_matches = std::move(matches);
    setExtraSelections(m_markedLines + m_matches);
}

void CodeView::whenComplete(std::function<void()> done)
{
    if (m_slicing.isActive())
        m_whenComplete = std::move(done);
    else
        done();
}

void CodeView::showLine(int line)
{
    // The last block is where the next slice goes, and a cursor in it would be pushed along.
    m_awaitedLine = m_slicing.isActive() && line >= blockCount() ? line : 0;
    if (const auto block = document()->findBlockByNumber(line - 1); block.isValid() && m_awaitedLine == 0) {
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
    m_markedLines = selections;
    setMatches(m_matches);

    m_highlighting.abandon();
    if (m_content.language.isEmpty())
        return;
    m_highlighting.start(
        [text = m_content.text, language = m_content.language, dark = isDark(palette())] {
            qsizetype from = 0;
            return highlight(takeLines(text, from, mostHighlighted, mostHighlighted), language, dark);
        },
        [this](Highlighting lines) {
            // The themes dim frontmatter like a comment, and here it is what people came to read.
            for (auto& range : lines | std::views::join) {
                if (range.format.hasProperty(QTextFormat::ForegroundBrush))
                    range.format.setForeground(legible(palette(), range.format.foreground().color()));
            }
            auto block = document()->begin();
            for (; block.isValid() && block.blockNumber() < lines.size(); block = block.next())
                block.layout()->setFormats(lines[block.blockNumber()]);
            document()->markContentsDirty(0, block.isValid() ? block.position() : document()->characterCount());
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
    painter.setLayoutDirection(layoutDirection());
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
