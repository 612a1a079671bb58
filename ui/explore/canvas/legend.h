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
QRectF scaleBarBox(const Frame& frame);

/// What the heat map's colours stand for. It is empty without one.
struct HeatKey {
    double contourStep = 0;
    std::optional<std::pair<double, double>> roadRange{};
};

/// The ticks, the scale bar, the credits and a key to the marks.
void paintLegend(QPainter& painter, const Frame& frame, const HeatKey& heat);
/// How far down the key may reach.
double keyBottom(const Frame& frame);

}  // namespace likeness::ui::explore
