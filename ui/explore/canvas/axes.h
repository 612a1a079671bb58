#pragma once

#include "ui/explore/canvas/frame.h"

class QPainter;

namespace likeness::ui::explore {

/// On the globe, greys out what lies beyond the poles and the map's edges.
void coverWhatIsOffTheMap(QPainter& painter, const Frame& frame);

/// Ticks along the left and bottom edges, and a key to the marks. `contourStep` is 0 without a heat map.
void paintAxesAndKey(QPainter& painter, const Frame& frame, double contourStep);

}  // namespace likeness::ui::explore
