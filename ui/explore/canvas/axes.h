#pragma once

#include "ui/explore/canvas/frame.h"

class QPainter;

namespace likeness::ui::explore {

/// On the globe, greys out what lies beyond the poles and the map's edges.
void coverWhatIsOffTheMap(QPainter& painter, const Frame& frame);

/// Faint lines through the ticks.
void paintGraticule(QPainter& painter, const Frame& frame);

/// Along the left and bottom edges, in the painter's pen and font.
void paintTicks(QPainter& painter, const Frame& frame);

}  // namespace likeness::ui::explore
