#pragma once

#include "gui/diff/DiffLines.h"
#include "gui/highlight/Highlighter.h"

#include <QPalette>

class QPainter;

namespace bindery::gui {

/// The formats of each side, by row of the page.
struct DiffColours {
    Highlighting before;
    Highlighting after;

    /// Blocks, so it is for a worker thread.
    static DiffColours of(const DiffPage& page, bool dark);
};

/// The geometry and the look of the lines of a page, for one font, palette and width.
class DiffPainter
{
public:
    DiffPainter(const QWidget& widget, const DiffPage& page, int width, bool isUnified);

    int lineHeight() const { return m_lineHeight; }
    int columns() const;
    int noteColumns() const;
    void paintLine(QPainter& painter, const DiffLine& line, int top, const DiffColours& colours) const;
    /// A map of all lines, with a frame around those from `first` to before `last`.
    void paintOverview(QPainter& painter, const QRect& area, const std::vector<DiffLine>& lines, std::size_t first,
                       std::size_t last) const;

private:
    int gutterWidth() const;
    void paintNote(QPainter& painter, const DiffLine& line, const QRect& area) const;
    void paintSide(QPainter& painter, const DiffLine& line, bool isBefore, const QRect& area,
                   const DiffColours& colours) const;

    const DiffPage& m_page;
    QFont m_font;
    QPalette m_palette;
    int m_width;
    bool m_isUnified;
    int m_lineHeight;
    double m_advance;
    int m_digits = 2;
};

} // namespace bindery::gui
