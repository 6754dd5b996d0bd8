#pragma once

#include "gui/common/LatestJob.h"
#include "gui/diff/DiffPainter.h"

#include <QAbstractScrollArea>

namespace bindery::gui {

/// Shows a DiffPage side by side or unified, beside a strip that maps its changes. The arrow keys move a cursor and
/// with Shift select, N and P go from change to change, Enter opens a fold and Ctrl+C copies.
class DiffView final : public QAbstractScrollArea
{
    Q_OBJECT
    Q_PROPERTY(QString plainText READ plainText)

public:
    explicit DiffView(const char* objectName);

    void setPage(DiffPage page);
    void setUnified(bool isUnified);
    /// Returns false if there is no further change in that direction.
    bool goToChange(bool forward);

    QString plainText() const { return m_page->plainText(); }
    const std::vector<DiffLine>& lines() const { return m_lines; }
    const DiffColours& colours() const { return m_colours; }
    std::size_t cursorLine() const { return m_cursor; }
    int lineHeight() const { return painter().lineHeight(); }

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    DiffPainter painter() const;
    QRect overviewArea() const;
    std::size_t firstLine() const;
    /// Keeps the cursor, and the top of the view, on their rows.
    void layOutLines();
    void recolour();
    void moveCursor(qsizetype line, bool selects);
    void pointAt(const QPoint& point, bool selects);
    void unfold();
    void copy() const;

    std::shared_ptr<const DiffPage> m_page = std::make_shared<DiffPage>();
    DiffLayout m_layout;
    std::vector<DiffLine> m_lines;
    DiffColours m_colours;
    LatestJob m_highlighting;
    std::size_t m_cursor = 0;
    std::size_t m_anchor = 0;
    bool m_dragsOverview = false;
    bool m_pointsAtBefore = false;
};

} // namespace bindery::gui
