#pragma once

#include "ui/explore/canvas/frame.h"
#include "ui/explore/canvas/point_layer.h"

namespace likeness::ui::explore {

/// Everything above P: the workings, Q, the answers and the labels. `points` may be null.
void paintForeground(QPainter& painter, const Frame& frame, const PointLayer* points);

}  // namespace likeness::ui::explore
