#pragma once

#include <QFontMetricsF>

#include "ui/common/plot.h"

namespace likeness::ui {

/// Maps one axis of a plot to the range 0 to 1.
class PlotScale {
public:
    PlotScale(const PlotAxis& axis, const std::vector<double>& values);

    bool canShow(double value) const;
    double share(double value) const;
    double valueAt(double share) const;
    /// At most about `count` round values.
    std::vector<double> ticks(int count) const;
    QString text(double value) const;

private:
    double transformed(double value) const;

    PlotAxis axis_;
    double from_ = 0;
    double to_ = 1;
};

/// Where the parts of a plot go.
struct PlotLayout {
    PlotLayout(const Plot& plot, const QRectF& area, const QFontMetricsF& metrics);

    QPointF position(double xValue, double yValue) const;
    double xAt(double pixel) const { return x.valueAt((pixel - canvas.left()) / canvas.width()); }
    bool canShow(const PlotPoint& point) const { return x.canShow(point.x) && y.canShow(point.y); }

    PlotScale x;
    PlotScale y;
    std::vector<double> xTicks;
    std::vector<double> yTicks;
    QRectF title;
    QRectF yLabel;
    QRectF canvas;
    /// One entry for each series, or none for a single series.
    std::vector<QRectF> legend;
};

}  // namespace likeness::ui
