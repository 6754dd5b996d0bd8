#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/Theme.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace bindery::gui {

/// Text in a fixed font, with a gutter, marked lines and highlighting that arrives in the background.
class CodeView final : public QPlainTextEdit
{
public:
    struct Mark {
        Position position;
        Tone tone = Tone::Bad;
    };
    struct Content {
        QString text;
        QString language;
        std::vector<Mark> marks;
    };

    CodeView(const QString& accessibleName, const char* objectName);

    /// A long text arrives in slices, so that the window stays alive.
    void setContent(Content content);
    void showLine(int line);
    /// Lets the user change this text, which is shown whole and as it is.
    void edit(const QString& text, const QString& language);
    /// With no-break spaces and the like as they are.
    QString editedText() const;
    /// For an edited text. It also brings the colours up to date.
    void setMarks(std::vector<Mark> marks);
    /// Shown over the marks.
    void setMatches(QList<QTextEdit::ExtraSelection> matches);
    /// Calls `done` now or, if the text is still arriving, once all of it is there.
    void whenComplete(std::function<void()> done);
    const std::vector<Mark>& marks() const { return m_content.marks; }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void addSlice();
    void layOutGutter();
    void paintGutter();
    void recolour();

    Content m_content;
    /// How much of its text is in the document.
    qsizetype m_added = 0;
    /// A line that was asked for before it had arrived, or 0.
    int m_awaitedLine = 0;
    std::function<void()> m_whenComplete;
    QList<QTextEdit::ExtraSelection> m_markedLines;
    QList<QTextEdit::ExtraSelection> m_matches;
    QTimer m_slicing;
    QWidget* m_gutter;
    LatestJob m_highlighting;
};

} // namespace bindery::gui
