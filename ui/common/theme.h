#pragma once

#include <QColor>

class QPalette;

namespace likeness::ui {

enum class Appearance { System, Light, Dark };

/// Sets the application's style and palette. Widgets paint from `palette()`: Window is the page, Base a
/// card or canvas, Mid a hairline, PlaceholderText quiet text and Highlight the accent.
void applyAppearance(Appearance appearance);

bool isDark(const QPalette& palette);

/// Colours that colour-blind readers can tell apart (after Okabe and Ito). They repeat after eight.
QColor seriesColour(int index, const QPalette& palette);
QColor goodColour(const QPalette& palette);
QColor badColour(const QPalette& palette);

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double share);

}  // namespace likeness::ui
