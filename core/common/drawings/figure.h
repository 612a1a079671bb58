#pragma once

#include "core/common/drawings/traits.h"

class QPainter;

namespace likeness::drawings {

class Dice;

/// What changes from one photo to the next.
struct Pose {
    double tilt = 0;   ///< Degrees.
    double turn = 0;   ///< -1 to 1, left to right.
    double smile = 0;  ///< 0 to 1.
    int outfit = 0;

    static Pose random(Dice& dice);
};

/// Draws a person from the chest up. The face fills about -1 to 1 both ways, and the body runs off below.
void drawFigure(QPainter& painter, const Traits& traits, double age, const Pose& pose);

}  // namespace likeness::drawings
