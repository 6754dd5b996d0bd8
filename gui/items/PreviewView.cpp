#include "gui/items/PreviewView.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QBuffer>
#include <QImageReader>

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

} // namespace

PreviewView::PreviewView(const std::function<void(std::size_t)>& follow)
{
    setObjectName("preview");
    setAccessibleName(Tr::tr("Preview"));
    setPlaceholderText(Tr::tr("There is no text to show."));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [follow](const QUrl& url) {
        if (url.scheme() == "link")
            follow(url.path().toUInt());
    });
}

QList<QImage> PreviewView::decodeImages(const Document& document)
{
    constexpr int widest = 1600;
    QList<QImage> images;
    for (const auto& bytes : document.images) {
        auto data = QByteArray::fromStdString(bytes);
        QBuffer buffer(&data);
        QImageReader reader(&buffer);
        // The format comes from the content, and an SVG can name files outside the store.
        const auto image = reader.format().startsWith("svg") ? QImage() : reader.read();
        images << (image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image);
    }
    return images;
}

void PreviewView::setContent(const QString& html, QList<QImage> images)
{
    m_html = html;
    m_images = std::move(images);
    m_isLaidOut = false;
    m_parsing.abandon();
    if (isVisible())
        layOut();
}

QVariant PreviewView::loadResource(int /*type*/, const QUrl& name)
{
    auto image = name.scheme() == "image" ? m_images.value(name.path().toInt()) : QImage();
    // An empty result would make Qt load the resource from disk.
    if (image.isNull())
        return toneIcon(Tone::Unknown).pixmap(em(this, 1.5));
    const int room = std::max(viewport()->width() - em(this, 3), em(this, 10));
    image.setDevicePixelRatio(std::max(1.0, static_cast<double>(image.width()) / room));
    return image;
}

void PreviewView::layOut()
{
    m_isLaidOut = true;
    const auto style =
        QStringLiteral("a { color: %1; } a.broken { color: %2; text-decoration: line-through; }"
                       "pre, code { background-color: %3; white-space: pre-wrap; } blockquote { color: %4; }"
                       "p, li { line-height: 125%; } table { border-collapse: collapse; }"
                       "th, td { border: 1px solid %5; padding: 4px 10px; }")
            .arg(palette().color(QPalette::Link).name(), toneColor(palette(), Tone::Bad).name(),
                 mixed(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.07F).name(),
                 mutedText(palette()).name(), hairline(palette()).name());
    const auto parse = [style, font = font(), margin = em(this, 1), home = thread()](const QString& html) {
        auto parsed = std::unique_ptr<QTextDocument, QScopedPointerDeleteLater>(new QTextDocument);
        parsed->setUndoRedoEnabled(false);
        parsed->setDefaultFont(font);
        parsed->setDefaultStyleSheet(style);
        parsed->setDocumentMargin(margin);
        parsed->setHtml(withLongWordsBreakable(html));
        parsed->moveToThread(home);
        return parsed;
    };
    // A short text would only flicker if it came from another thread.
    constexpr qsizetype longestAtOnce = 32'000;
    const bool isShort = m_html.size() <= longestAtOnce;
    adopt(parse(isShort ? m_html : QStringLiteral("…")).release());
    if (!isShort)
        m_parsing.start(std::bind_front(parse, m_html), [this](auto parsed) { adopt(parsed.release()); });
}

void PreviewView::adopt(QTextDocument* parsed)
{
    // The first document belongs to the widget's insides, which delete it themselves.
    if (document()->parent() == this)
        document()->deleteLater();
    // A document asks its parent for its images.
    parsed->setParent(this);
    setDocument(parsed);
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
