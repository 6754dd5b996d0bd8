#pragma once

#include "model/tables/TwoLevelModel.h"

#include <QIcon>
#include <QPalette>

// Every colour and icon comes from here and derives from the palette, so a change of palette recolours them all.
namespace bindery::gui {

enum class Appearance : std::uint8_t { System, Light, Dark };
void applyAppearance(Appearance appearance);

bool isDark(const QPalette& palette);
/// `amount` of `over`, and the rest of `base`.
QColor mixed(const QColor& base, const QColor& over, float amount);
/// Strong enough for text and icons.
QColor toneColor(const QPalette& palette, Tone tone);
/// Faint enough to lie behind text.
QColor toneBackground(const QPalette& palette, Tone tone);
QColor mutedText(const QPalette& palette);
/// The colour, made lighter or darker until it reads well as text.
QColor legible(const QPalette& palette, QColor color);
QColor hairline(const QPalette& palette);

/// A bundled line icon that takes its colour when it is painted, at any size and pixel ratio.
QIcon lineIcon(const QString& name, Tone tone = Tone::Plain);
/// The same, but the desktop's own icon where it has one and the window has the desktop's colours.
QIcon commandIcon(const QString& name);
/// Null for Tone::Plain. Each tone has its own shape, so colour is never the only signal.
QIcon toneIcon(Tone tone);
QIcon applicationIcon();

} // namespace bindery::gui
