#pragma once

#include <QSize>

class QPainter;

namespace likeness::drawings {

class Dice;

/// A garden, a beach, mountains, a living room or a party.
void drawScenery(QPainter& painter, QSize size, Dice& dice);

/// Makes what is drawn look like a print of its year: the tint, the border and the year in a corner.
void finishPrint(QPainter& painter, QSize size, int year);

}  // namespace likeness::drawings
