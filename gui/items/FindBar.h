#pragma once

#include <QTextEdit>

class QLabel;
class QLineEdit;

namespace bindery::gui {

/// Finds a text in whichever view of a document is in sight. Hidden until it is opened.
class FindBar final : public QWidget
{
public:
    struct View {
        QTextDocument* document = nullptr;
        /// The first match after it is the current one.
        int position = 0;
        std::function<void(const QList<QTextEdit::ExtraSelection>&)> highlight;
        std::function<void(const QTextCursor&)> reveal;
    };

    explicit FindBar(std::function<View()> view);

    /// Shows the bar, and lets the user type.
    void open();
    /// Shows the bar with this text found, and leaves the keyboard where it is.
    void showMatch(const QString& text);
    /// For when the view, or what it shows, has changed.
    void search();
    void dismiss();

private:
    void keyPressEvent(QKeyEvent* event) override;
    void step(int by);
    void showMatches();

    std::function<View()> m_view;
    QList<QTextCursor> m_matches;
    qsizetype m_current = 0;
    QLineEdit* m_text;
    QLabel* m_count;
};

} // namespace bindery::gui
