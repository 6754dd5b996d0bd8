#pragma once

#include "gui/common/LatestJob.h"
#include "model/store/Document.h"

#include <QImage>
#include <QTextBrowser>
#include <QTimer>

namespace bindery::gui {

/// A document as its reader sees it. It loads nothing by itself: its only images are the ones that it is given.
class PreviewView final : public QTextBrowser
{
public:
    /// `follow` gets an index into Document::links.
    explicit PreviewView(const std::function<void(std::size_t)>& follow);

    void setContent(const QString& html, QList<QImage> images);
    /// Scrolls to the heading, block or footnote on this line of the source, now or once the text has been laid out.
    void showLine(int line);
    /// It is called whenever the view has another document.
    void setOnLaidOut(std::function<void()> onLaidOut) { m_onLaidOut = std::move(onLaidOut); }
    QVariant loadResource(int type, const QUrl& name) override;

    /// For a worker thread. An image that cannot be decoded comes back null.
    static QList<QImage> decodeImages(const Document& document, const QColor& ink);

private:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void layOut();
    void layOutAgain(const QString& html);
    void adopt(QTextDocument* parsed);

    QString m_html;
    /// The same until its code has been highlighted.
    QString m_colouredHtml;
    QList<QImage> m_images;
    bool m_isLaidOut = true;
    /// The line to show once the text is there, or 0.
    int m_awaitedLine = 0;
    /// The width that its images were fitted to.
    int m_fittedWidth = 0;
    std::function<void()> m_onLaidOut;
    QTimer m_refitting;
    LatestJob m_parsing;
    LatestJob m_colouring;
};

} // namespace bindery::gui
