#pragma once

#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

class QPainter;
class QPalette;

namespace likeness::ui {

struct PlotPoint {
    double x = 0;
    double y = 0;
    /// A confidence band is drawn where `high` is above `low`.
    double low = 0;
    double high = 0;
};

struct PlotSeries {
    QString name;
    /// In rising x. Points that an axis cannot show, such as 0 on a log axis, are left out.
    std::vector<PlotPoint> points{};
    /// Picks the colour, and with it the marker or the dashes.
    int style = 0;
    /// A computed curve is dashed, and a measured one is solid with markers.
    bool reference = false;
};

struct PlotAxis {
    QString label{};
    bool logarithmic = false;
    /// Shows 0.25 as 25%.
    bool percent = false;
    /// The axis covers the data and these.
    std::optional<double> least{};
    std::optional<double> most{};
    /// In place of the automatic ticks.
    std::vector<double> ticks{};
};

struct Plot {
    QString title{};
    PlotAxis x{};
    PlotAxis y{};
    std::vector<PlotSeries> series{};
    /// A vertical line at this x.
    std::optional<double> marker{};
    /// Shown while there are no points.
    QString emptyText{};
};

/// Paints a line plot in the painter's font, without a background. With a `pointer` inside `area`, it also
/// shows the values nearest to it.
void paintPlot(QPainter& painter, const QRectF& area, const Plot& plot, const QPalette& palette,
               std::optional<QPointF> pointer = {});

}  // namespace likeness::ui
