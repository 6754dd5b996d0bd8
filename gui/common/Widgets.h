#pragma once

#include "gui/common/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QUrl>

class QComboBox;
class QStackedWidget;

// The small parts that the pages are built from. None of them takes its text for markup.
namespace bindery::gui {

enum class TextStyle : std::uint8_t { Body, Muted, Strong, Heading, Title };
/// Wraps its words.
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
/// An icon at `scale` times the height of a line of text.
QWidget* makeIconView(const QIcon& icon, double scale = 1.1);
/// A button that looks like a link.
QPushButton* makeLink(const QString& text, const std::function<void()>& follow);
QPushButton* makeButton(const QString& text, const char* objectName);
/// It may be narrower than its entries.
QComboBox* makeCombo(const QString& accessibleName, const char* objectName);
/// Gives a button the accent colour for as long as it is enabled.
void makePrimary(QPushButton* button);
/// The first few lines, and how many more there are.
QString firstLines(QStringList lines);
/// The large statement at the top of a page. `objectName` goes to the label of `word`.
QWidget* makeHeadline(Tone tone, const QString& word, const QString& sentence, const char* objectName);
/// For pages that fill whatever room they get.
QStackedWidget* makePageStack();
QVBoxLayout* makePageLayout(QWidget* page);
/// Qt mirrors a layout for a right-to-left language, but not its margins.
void setMirroredMargins(QLayout* layout, int leading, int top, int trailing, int bottom);
/// Replaces everything in a layout. The old widgets go later, since one of them may be the sender of a signal.
void clearLayout(QLayout* layout);
/// The fixed-width font, at the size of the widget's own.
QFont fixedFont(const QWidget& widget);
/// It keeps the bytes of a path that is not UTF-8.
QUrl fileUrl(const std::string& path);
int em(const QWidget* widget, double count);
/// In em, as far as the window of its parent has room.
void sizeDialog(QWidget& dialog, double width, double height);

/// One line that is cut in the middle when it does not fit.
class ElidedLabel final : public QLabel
{
public:
    explicit ElidedLabel(TextStyle style);
    void setFullText(const QString& text);

private:
    void paintEvent(QPaintEvent* event) override;

    TextStyle m_style;
};

/// A rounded card, tinted by its tone.
class Sheet : public QWidget
{
public:
    explicit Sheet(Tone tone = Tone::Plain)
        : m_tone(tone)
    {
    }
    void setTone(Tone tone);
    static void paintCard(QWidget& widget, Tone tone, bool emphasised);

private:
    void paintEvent(QPaintEvent* event) override;

    Tone m_tone;
};

} // namespace bindery::gui
