#pragma once

#include "gui/common/LatestJob.h"
#include "model/store/Document.h"

#include <QImage>
#include <QTextBrowser>

namespace bindery::gui {

/// A document as its reader sees it. It loads nothing by itself: its only images are the ones that it is given.
class PreviewView final : public QTextBrowser
{
public:
    /// `follow` gets an index into Document::links.
    explicit PreviewView(const std::function<void(std::size_t)>& follow);

    void setContent(const QString& html, QList<QImage> images);
    QVariant loadResource(int type, const QUrl& name) override;

    /// For a worker thread. An image that cannot be decoded comes back null.
    static QList<QImage> decodeImages(const Document& document);

private:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void layOut();
    void adopt(QTextDocument* parsed);

    QString m_html;
    QList<QImage> m_images;
    bool m_isLaidOut = true;
    LatestJob m_parsing;
};

} // namespace bindery::gui
