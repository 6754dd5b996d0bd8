#include "gui/common/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

#include <array>

namespace bindery::gui {
namespace {

constexpr const char* ownColoursProperty = "binderyHasOwnColours";

class SvgIconEngine final : public QIconEngine
{
public:
    SvgIconEngine(QString name, Tone tone, QString themeName = {})
        : m_name(std::move(name))
        , m_tone(tone)
        , m_themeName(std::move(themeName))
    {
    }

    QIconEngine* clone() const override { return new SvgIconEngine(m_name, m_tone, m_themeName); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        // The desktop's icons are drawn for its colours, and may vanish among ours.
        if (!m_themeName.isEmpty() && qApp->property(ownColoursProperty) != true && QIcon::hasThemeIcon(m_themeName))
            return QIcon::fromTheme(m_themeName).pixmap(size, 1, mode, state);
        const auto palette = QApplication::palette();
        auto color = mode == QIcon::Selected ? palette.color(QPalette::HighlightedText) : toneColor(palette, m_tone);
        if (mode == QIcon::Disabled)
            color = palette.color(QPalette::Disabled, QPalette::WindowText);
        const auto key = QStringLiteral("bindery/%1/%2/%3").arg(m_name, color.name()).arg(size.width());
        QPixmap picture;
        QFile file(":/icons/" + m_name + ".svg");
        if (QPixmapCache::find(key, &picture) || size.isEmpty() || !file.open(QIODevice::ReadOnly))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Tone m_tone;
    QString m_themeName;
};

/// Fusion outlines check boxes and radio buttons in a darker shade of the window, which vanishes in a dark palette. It
/// also lets a long text touch the edges of its button, cuts one off in a combo box, and shows the focus in a blue that
/// a blue button swallows.
class LegibleFusion final : public QProxyStyle
{
public:
    LegibleFusion()
        : QProxyStyle("Fusion")
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        painter->save();
        painter->setPen(mutedText(option->palette));
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing);
        const auto outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        if (element == PE_IndicatorCheckBox)
            painter->drawRect(outline);
        else
            painter->drawEllipse(outline);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
            combo != nullptr && element == CE_ComboBoxLabel) {
            auto elided = *combo;
            const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() - 2;
            elided.currentText = combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
            return QProxyStyle::drawControl(element, &elided, painter, widget);
        }
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element != CE_PushButton || !option->state.testFlags(State_HasFocus | State_KeyboardFocusChange))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::ButtonText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(2.5, 2.5, -2.5, -2.5), 1, 1);
        painter->restore();
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize padding(type == CT_PushButton ? option->fontMetrics.height() : 0, 0);
        return QProxyStyle::sizeFromContents(type, option, size + padding, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette makePalette(const QColor& window, const QColor& base, const QColor& button, const QColor& text,
                     const QColor& link)
{
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04F));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, QColor(0x2a6f9e));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::PlaceholderText, mixed(base, text, 0.55F));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.42F));
    }
    return palette;
}

void followDesktopPalette()
{
    // Each colour that is not set falls back to the desktop's.
    QPalette own;
    own.setResolveMask(0);
    QApplication::setPalette(own);
    // Pure blue is what Qt takes where the desktop names no colour for links.
    if (QApplication::palette().color(QPalette::Link) == Qt::blue) {
        own.setColor(QPalette::Link, toneColor(QApplication::palette(), Tone::Note));
        QApplication::setPalette(own);
    }
}

} // namespace

void applyAppearance(Appearance appearance)
{
    qApp->setProperty(ownColoursProperty, appearance != Appearance::System);
    // Not every style obeys a palette, and Fusion does.
    const bool wantsFusion = appearance != Appearance::System || QApplication::style()->name() == "fusion";
    if (wantsFusion && dynamic_cast<LegibleFusion*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new LegibleFusion);
    if (appearance == Appearance::Light)
        QApplication::setPalette(makePalette(0xf3f4f5, 0xffffff, 0xf3f4f5, 0x1f2328, 0x17629b));
    else if (appearance == Appearance::Dark)
        QApplication::setPalette(makePalette(0x2a2e32, 0x1d2023, 0x363b40, 0xe6e8ea, 0x6cb6ee));
    else
        followDesktopPalette();
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor mixed(const QColor& base, const QColor& over, float amount)
{
    return QColor::fromRgbF(std::lerp(base.redF(), over.redF(), amount),
                            std::lerp(base.greenF(), over.greenF(), amount),
                            std::lerp(base.blueF(), over.blueF(), amount));
}

QColor toneColor(const QPalette& palette, Tone tone)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Good:
        return dark ? QColor(0x5fcb82) : QColor(0x1a7a3c);
    case Tone::Note:
        return dark ? QColor(0x6cb6ee) : QColor(0x17629b);
    case Tone::Warning:
        return dark ? QColor(0xf0b849) : QColor(0x9a6200);
    case Tone::Bad:
        return dark ? QColor(0xff8078) : QColor(0xc22a26);
    case Tone::Unknown:
        return mutedText(palette);
    case Tone::Plain:
        break;
    }
    return palette.color(QPalette::WindowText);
}

QColor toneBackground(const QPalette& palette, Tone tone)
{
    const auto base = palette.color(QPalette::Base);
    return tone == Tone::Plain ? base : mixed(base, toneColor(palette, tone), isDark(palette) ? 0.17F : 0.11F);
}

QColor mutedText(const QPalette& palette)
{
    return mixed(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.68F);
}

QColor legible(const QPalette& palette, QColor color)
{
    const auto brightness = [](const QColor& of) { return qGray(of.rgb()); };
    constexpr int leastDifference = 125;
    constexpr int mostSteps = 12;
    const int background = brightness(palette.color(QPalette::Base));
    for (int step = 0; step < mostSteps && std::abs(brightness(color) - background) < leastDifference; ++step)
        color = isDark(palette) ? color.lighter(112) : color.darker(112);
    return color;
}

QColor hairline(const QPalette& palette)
{
    return mixed(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.16F);
}

QIcon lineIcon(const QString& name, Tone tone)
{
    return QIcon(new SvgIconEngine(name, tone));
}

QIcon commandIcon(const QString& name)
{
    static const QHash<QString, QString> themeNames{
        {"open", "document-open"}, {"rescan", "view-refresh"}, {"undo", "edit-undo"},  {"search", "edit-find"},
        {"copy", "edit-copy"},     {"back", "go-previous"},    {"forward", "go-next"}, {"up", "go-up"},
        {"down", "go-down"}};
    return QIcon(new SvgIconEngine(name, Tone::Plain, themeNames.value(name)));
}

QIcon toneIcon(Tone tone)
{
    constexpr std::array names{"", "good", "note", "warning", "bad", "unknown"};
    return tone == Tone::Plain ? QIcon() : lineIcon(names.at(static_cast<std::size_t>(tone)), tone);
}

QIcon applicationIcon()
{
    return lineIcon("bindery");
}

} // namespace bindery::gui
