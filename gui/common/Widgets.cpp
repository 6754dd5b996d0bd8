#include "gui/common/Widgets.h"

#include "model/Tr.h"

#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QStackedWidget>
#include <map>
#include <utility>

namespace bindery::gui {
namespace {

void applyStyle(QLabel& label, TextStyle style)
{
    label.setTextFormat(Qt::PlainText);
    auto font = label.font();
    font.setBold(style == TextStyle::Strong || style == TextStyle::Heading || style == TextStyle::Title);
    if (style == TextStyle::Heading || style == TextStyle::Title)
        font.setPointSizeF(font.pointSizeF() * (style == TextStyle::Title ? 1.7 : 1.15));
    label.setFont(font);
}

/// Calls `restyle` now, and again whenever the application's palette or the widget's enabled state changes.
class Restyler final : public QObject
{
public:
    Restyler(QWidget* widget, std::function<void(QPalette&, const QPalette&)> restyle)
        : QObject(widget)
        , m_widget(widget)
        , m_restyle(std::move(restyle))
    {
        widget->installEventFilter(this);
        apply();
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::EnabledChange
            || event->type() == QEvent::Show)
            apply();
        return false;
    }

    void apply()
    {
        if (std::exchange(m_applying, true))
            return;
        QPalette own;
        m_restyle(own, QApplication::palette());
        m_widget->setPalette(own);
        m_applying = false;
    }

    QWidget* m_widget;
    std::function<void(QPalette&, const QPalette&)> m_restyle;
    bool m_applying = false;
};

class IconView final : public QWidget
{
public:
    IconView(QIcon icon, double scale)
        : m_icon(std::move(icon))
    {
        setFixedSize(em(this, scale), em(this, scale));
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

    QIcon m_icon;
};

/// A link must not make its page wider than the window, so it elides.
class Link final : public QPushButton
{
public:
    QSize sizeHint() const override { return fontMetrics().size(Qt::TextSingleLine, accessibleName()) + QSize(4, 4); }
    QSize minimumSizeHint() const override { return {std::min(em(this, 4), sizeHint().width()), sizeHint().height()}; }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        auto linkFont = font();
        linkFont.setUnderline(underMouse() || hasFocus());
        painter.setFont(linkFont);
        painter.setPen(palette().color(QPalette::Link));
        painter.drawText(rect(), Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, width()));
    }
};

/// Nested layouts ask for the height at the same few widths many times, and QLabel lays its text out for each.
class WrappedLabel final : public QLabel
{
public:
    int heightForWidth(int width) const override
    {
        constexpr std::size_t mostKept = 16;
        const Subject subject(text(), font(), contentsMargins(), wordWrap());
        if (std::exchange(m_subject, subject) != subject || m_heights.size() > mostKept)
            m_heights.clear();
        const auto [height, isNew] = m_heights.try_emplace(width);
        if (isNew)
            height->second = QLabel::heightForWidth(width);
        return height->second;
    }

private:
    using Subject = std::tuple<QString, QFont, QMargins, bool>;

    mutable Subject m_subject;
    mutable std::map<int, int> m_heights;
};

} // namespace

QFont fixedFont(const QWidget& widget)
{
    auto fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(widget.font().pointSizeF());
    return fixed;
}

QUrl fileUrl(const std::string& path)
{
    return QUrl::fromEncoded("file://" + QByteArray::fromStdString(path).toPercentEncoding("/"));
}

void sizeDialog(QWidget& dialog, double width, double height)
{
    const QSize wanted(em(&dialog, width), em(&dialog, height));
    dialog.resize(wanted.boundedTo(dialog.parentWidget()->window()->size() * 0.95));
}

int em(const QWidget* widget, double count)
{
    return qRound(widget->fontMetrics().height() * count);
}

QLabel* makeLabel(const QString& text, TextStyle style)
{
    auto* label = new WrappedLabel;
    applyStyle(*label, style);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long unbroken path would otherwise set the window's least width.
    label->setMinimumWidth(1);
    if (style == TextStyle::Muted)
        new Restyler(label,
                     [](QPalette& own, const QPalette& base) { own.setColor(QPalette::WindowText, mutedText(base)); });
    return label;
}

QWidget* makeIconView(const QIcon& icon, double scale)
{
    return new IconView(icon, scale);
}

QPushButton* makeLink(const QString& text, const std::function<void()>& follow)
{
    auto* link = new Link;
    link->setAccessibleName(text);
    link->setCursor(Qt::PointingHandCursor);
    link->setAttribute(Qt::WA_Hover);
    link->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    QObject::connect(link, &QPushButton::clicked, link, follow);
    return link;
}

QComboBox* makeCombo(const QString& accessibleName, const char* objectName)
{
    auto* combo = new QComboBox;
    combo->setObjectName(objectName);
    combo->setAccessibleName(accessibleName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(8);
    return combo;
}

QPushButton* makeButton(const QString& text, const char* objectName)
{
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    // Outside a dialog, a focused button would otherwise ignore Enter.
    button->setAutoDefault(true);
    return button;
}

void makePrimary(QPushButton* button)
{
    button->setMinimumHeight(em(button, 1.8));
    new Restyler(button, [button](QPalette& own, const QPalette& base) {
        if (!button->isEnabled())
            return;
        own.setColor(QPalette::Button, base.color(QPalette::Active, QPalette::Highlight).darker(125));
        own.setColor(QPalette::ButtonText, base.color(QPalette::Active, QPalette::HighlightedText));
    });
}

QString firstLines(QStringList lines)
{
    constexpr qsizetype most = 8;
    if (lines.size() > most)
        lines = lines.mid(0, most) << Tr::tr("… and %n more", nullptr, static_cast<int>(lines.size() - most));
    return lines.join('\n');
}

QWidget* makeHeadline(Tone tone, const QString& word, const QString& sentence, const char* objectName)
{
    auto* panel = new Sheet(tone);
    auto* title = makeLabel(word, TextStyle::Title);
    title->setObjectName(objectName);
    auto* text = new QVBoxLayout;
    text->setSpacing(0);
    text->addWidget(title);
    text->addWidget(makeLabel(sentence));
    auto* row = new QHBoxLayout;
    row->setSpacing(em(panel, 0.9));
    row->addWidget(makeIconView(toneIcon(tone), 2.8));
    row->addLayout(text, 1);
    makePageLayout(panel)->addLayout(row);
    return panel;
}

void setMirroredMargins(QLayout* layout, int leading, int top, int trailing, int bottom)
{
    const bool isMirrored = QApplication::isRightToLeft();
    layout->setContentsMargins(isMirrored ? trailing : leading, top, isMirrored ? leading : trailing, bottom);
}

QStackedWidget* makePageStack()
{
    // Any change in the window would otherwise have the wrapped text of every hidden page laid out again.
    class PageStack final : public QStackedWidget
    {
        bool hasHeightForWidth() const override { return false; }
    };
    return new PageStack;
}

QVBoxLayout* makePageLayout(QWidget* page)
{
    auto* layout = new QVBoxLayout(page);
    const int margin = em(page, 1);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(em(page, 0.6));
    return layout;
}

// NOLINTNEXTLINE(misc-no-recursion): layouts nest a few deep.
void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (auto* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
    }
}

ElidedLabel::ElidedLabel(TextStyle style)
    : m_style(style)
{
    applyStyle(*this, style);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::setFullText(const QString& text)
{
    setText(text);
    setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(m_style == TextStyle::Muted ? mutedText(palette()) : palette().color(QPalette::WindowText));
    painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
}

void Sheet::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Sheet::paintCard(QWidget& widget, Tone tone, bool emphasised)
{
    const auto& palette = widget.palette();
    const auto border =
        tone == Tone::Plain ? hairline(palette) : mixed(toneBackground(palette, tone), toneColor(palette, tone), 0.35F);
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(emphasised ? palette.color(QPalette::Link) : border);
    painter.setBrush(toneBackground(palette, tone));
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

void Sheet::paintEvent(QPaintEvent* /*event*/)
{
    paintCard(*this, m_tone, false);
}

} // namespace bindery::gui
