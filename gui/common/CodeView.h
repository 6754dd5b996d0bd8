#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/Theme.h"

#include <QPlainTextEdit>

namespace bindery::gui {

/// Read-only text in a fixed font, with a gutter, marked lines and highlighting that arrives in the background.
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

    void setContent(Content content);
    void showLine(int line);
    const std::vector<Mark>& marks() const { return m_content.marks; }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void layOutGutter();
    void paintGutter();
    void recolour();

    Content m_content;
    QWidget* m_gutter;
    LatestJob m_highlighting;
};

} // namespace bindery::gui
