#pragma once

#include "core/common/drawings/traits.h"

class QPainter;

namespace likeness::drawings {

QColor hairColour(const Traits& traits, double age);

/// Both draw in the units of `drawFigure`, around a head that reaches `halfWidth` to either side.
void drawHairBehind(QPainter& painter, const Traits& traits, double age, double halfWidth);
void drawHairInFront(QPainter& painter, const Traits& traits, double age, double halfWidth);

}  // namespace likeness::drawings
