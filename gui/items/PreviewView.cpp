#include "gui/items/PreviewView.h"

#include "gui/common/Images.h"
#include "gui/common/Widgets.h"
#include "gui/items/CodeColours.h"
#include "model/Tr.h"

#include <QScrollBar>
#include <QTextBlock>

namespace bindery::gui {
namespace {

/// Qt measures all that is left of a word for each line that it fills, so a huge one gets zero-width spaces.
QString withLongWordsBreakable(const QString& html)
{
    constexpr int longestWord = 1000;
    QString result;
    result.reserve(html.size());
    int length = 0;
    bool isInTag = false;
    bool isInEntity = false;
    for (const QChar c : html) {
        isInTag = isInTag || c == '<';
        if (!isInTag && !isInEntity) {
            length = c == ' ' || c == '\n' ? 0 : length + 1;
            if (length > longestWord && !c.isLowSurrogate()) {
                result += QChar(0x200B);
                length = 1;
            }
        }
        result += c;
        isInEntity = !isInTag && (c == '&' || (isInEntity && c != ';'));
        isInTag = isInTag && c != '>';
    }
    return result;
}

QString styleFor(const QPalette& palette)
{
    const auto shade = mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.06F).name();
    auto style =
        QStringLiteral(
            "a { color: %1; } a.broken { color: %2; text-decoration: line-through; }"
            "code, td.code, span.maths { background-color: %3; } pre { white-space: pre-wrap; margin: 0; }"
            "span.maths { font-style: italic; } span.mark { background-color: %6; } img { vertical-align: middle; }"
            "table { border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }"
            "table.grid th, table.grid td { border: 1px solid %5; padding: 4px 10px; } td.code { padding: 8px 10px; }"
            "td.quote { color: %4; } td.quote, td.embed { border-left: 3px solid %5; padding: 2px 12px; }"
            "p.origin { font-size: small; }")
            .arg(toneColor(palette, Tone::Note).name(), toneColor(palette, Tone::Bad).name(), shade,
                 mutedText(palette).name(), hairline(palette).name(),
                 mixed(palette.color(QPalette::Base), QColor(255, 208, 0), 0.35F).name());
    for (const auto& [name, tone] :
         {std::pair("note", Tone::Note), std::pair("good", Tone::Good), std::pair("warning", Tone::Warning),
          std::pair("bad", Tone::Bad), std::pair("plain", Tone::Unknown)})
        style += QStringLiteral("td.%1 { background-color: %2; border-left: 3px solid %3; padding: 8px 12px; }"
                                "p.%1 { color: %3; font-weight: bold; }")
                     .arg(name, toneBackground(palette, tone).name(), toneColor(palette, tone).name());
    return style;
}

/// A line height in percent would also stretch the line of a tall image, and leave a gap below it.
void spaceLines(QTextDocument& document)
{
    QTextCursor all(&document);
    all.select(QTextCursor::Document);
    QTextBlockFormat spaced;
    spaced.setLineHeight(QFontMetricsF(document.defaultFont()).height() / 5, QTextBlockFormat::LineDistanceHeight);
    all.mergeBlockFormat(spaced);
}

using Parsed = std::unique_ptr<QTextDocument, QScopedPointerDeleteLater>;

/// Returns a function that makes a document for this view, on any thread.
auto parserFor(const QWidget& view)
{
    return [style = styleFor(view.palette()), font = view.font(), margin = em(&view, 1),
            home = view.thread()](const QString& html) {
        Parsed parsed(new QTextDocument);
        parsed->setUndoRedoEnabled(false);
        parsed->setDefaultFont(font);
        parsed->setDefaultStyleSheet(style);
        parsed->setDocumentMargin(margin);
        parsed->setHtml(withLongWordsBreakable(html));
        spaceLines(*parsed);
        parsed->moveToThread(home);
        return parsed;
    };
}

} // namespace

PreviewView::PreviewView(const std::function<void(std::size_t)>& follow)
{
    setObjectName("preview");
    setAccessibleName(Tr::tr("Preview"));
    setPlaceholderText(Tr::tr("There is no text to show."));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this, follow](const QUrl& url) {
        if (url.scheme() == "link")
            follow(url.path().toUInt());
        else if (url.scheme() == "line")
            showLine(url.path().toInt());
    });
    m_refitting.setSingleShot(true);
    connect(&m_refitting, &QTimer::timeout, this, [this] { layOutAgain(m_colouredHtml); });
}

QList<QImage> PreviewView::decodeImages(const Document& document, const QColor& ink)
{
    QList<QImage> images;
    for (const auto& bytes : document.images)
        images << decodeImage(bytes, ink);
    return images;
}

void PreviewView::setContent(const QString& html, QList<QImage> images)
{
    m_html = html;
    m_images = std::move(images);
    m_isLaidOut = false;
    m_awaitedLine = 0;
    m_parsing.abandon();
    m_colouring.abandon();
    m_refitting.stop();
    if (isVisible())
        layOut();
}

QVariant PreviewView::loadResource(int /*type*/, const QUrl& name)
{
    auto image = name.scheme() == "image" ? m_images.value(name.path().toInt()) : QImage();
    // An empty result would make Qt load the resource from disk.
    if (image.isNull())
        return toneIcon(Tone::Unknown).pixmap(em(this, 1.5));
    m_fittedWidth = viewport()->width();
    const double room = std::max(m_fittedWidth - em(this, 5), em(this, 10));
    const double wanted = name.query().toInt() > 0 ? name.query().toInt() : image.deviceIndependentSize().width();
    const double width = std::min(wanted, room);
    // Qt would shrink it without smoothing.
    if (const int pixels = qRound(width * devicePixelRatioF()); pixels < image.width())
        image = image.scaledToWidth(std::max(pixels, 1), Qt::SmoothTransformation);
    image.setDevicePixelRatio(image.width() / width);
    return image;
}

void PreviewView::layOut()
{
    // A short text would only flicker if it came from another thread.
    constexpr qsizetype longestAtOnce = 32'000;
    m_isLaidOut = true;
    m_colouredHtml = m_html;
    const bool isShort = m_html.size() <= longestAtOnce;
    if (!isShort)
        layOutAgain(m_html);
    adopt(parserFor(*this)(isShort ? m_html : QStringLiteral("…")).release());
    if (m_html.contains(u"<code class="))
        m_colouring.start(std::bind_front(withHighlightedCode, m_html, palette()), [this](const QString& html) {
            if (std::exchange(m_colouredHtml, html) != html)
                layOutAgain(html);
        });
}

/// The view stays where it is.
void PreviewView::layOutAgain(const QString& html)
{
    m_parsing.start(std::bind_front(parserFor(*this), html), [this](Parsed parsed) {
        const int scrolled = m_awaitedLine == 0 ? verticalScrollBar()->value() : 0;
        adopt(parsed.release());
        if (scrolled > 0) {
            // Asking for its size lays the document out, and only then can it be scrolled.
            std::ignore = document()->size();
            verticalScrollBar()->setValue(scrolled);
        }
    });
}

void PreviewView::showLine(int line)
{
    m_awaitedLine = m_isLaidOut && !m_parsing.isRunning() ? 0 : line;
    if (line > 0 && m_awaitedLine == 0) {
        std::ignore = document()->size();
        scrollToAnchor("line-" + QString::number(line));
    }
}

void PreviewView::resizeEvent(QResizeEvent* event)
{
    constexpr int settlingMs = 150;
    QTextBrowser::resizeEvent(event);
    if (m_isLaidOut && !m_images.isEmpty() && m_fittedWidth > 0
        && std::abs(viewport()->width() - m_fittedWidth) > em(this, 2))
        m_refitting.start(settlingMs);
}

void PreviewView::adopt(QTextDocument* parsed)
{
    // The first document belongs to the widget's insides, which delete it themselves.
    if (document()->parent() == this)
        document()->deleteLater();
    // A document asks its parent for its images.
    parsed->setParent(this);
    setDocument(parsed);
    showLine(m_awaitedLine);
    if (m_onLaidOut)
        m_onLaidOut();
}

void PreviewView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        setContent(m_html, m_images);
}

void PreviewView::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    if (!m_isLaidOut)
        layOut();
}

} // namespace bindery::gui
