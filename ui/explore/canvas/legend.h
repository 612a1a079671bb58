#pragma once

#include <QPainter>

#include "ui/explore/canvas/frame.h"

namespace likeness::ui::explore {

struct ScaleBar {
    double length;
    double pixels;
    /// On a large map it names the latitude at which the bar is true.
    QString text;
};

ScaleBar scaleBarFor(const Frame& frame);

/// The ticks, the scale bar and a key to the marks. `contourStep` is 0 without a heat map.
void paintLegend(QPainter& painter, const Frame& frame, double contourStep);

}  // namespace likeness::ui::explore
