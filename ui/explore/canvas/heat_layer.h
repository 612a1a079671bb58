#pragma once

#include <QLineF>
#include <QPalette>

#include "ui/explore/canvas/view.h"

class QPainter;

namespace likeness::ui::explore {

/// The aggregate distance over one view, as shades and evenly spaced contours. Above two dimensions it is the
/// slice through Q's centroid that is parallel to the drawing's plane.
class HeatLayer {
public:
    /// Q must not be empty. Throws search::Cancelled.
    HeatLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
              const std::stop_token& stop = {});

    /// In the layer's own view, with the background.
    void paint(QPainter& painter) const;
    QImage toImage() const;

    /// The difference in value from one contour to the next; 0 where the map is flat.
    double contourStep() const { return contourStep_; }
    const std::vector<QLineF>& contours() const { return contours_; }

private:
    void measure(const Scene& scene, const std::stop_token& stop);
    void traceContours();
    QPointF pixelOf(int column, int line) const { return {column * cell_ * 1.0, line * cell_ * 1.0}; }
    double valueAt(int column, int line) const { return values_[line * columns_ + column]; }

    View view_;
    double pixelRatio_;
    int cell_;
    int columns_;
    int lines_;
    std::vector<double> values_;
    double contourStep_ = 0;
    std::vector<QLineF> contours_;
    QImage shades_;
    QColor contourColour_;
};

/// The shade of the least values. The greatest are the colour of the paper.
QColor hottestShade(const QPalette& palette);

}  // namespace likeness::ui::explore
