#pragma once

#include <QPainter>
#include <QPalette>

#include "ui/explore/canvas/view.h"

namespace likeness::ui::explore {

/// The scene's roads in one view, in grey.
class RoadLayer {
public:
    /// The scene must have roads.
    RoadLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
              const std::stop_token& stop = {});

    QImage toImage() const { return image_; }

private:
    QImage image_;
};

/// The same roads, coloured by the aggregate that a place on them would have.
class RoadHeatLayer {
public:
    static constexpr int kBands = 12;

    /// The scene must have roads and a Q. It is empty where Q is off the roads. Throws search::Cancelled.
    RoadHeatLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                  const std::stop_token& stop = {});

    QImage toImage() const { return image_; }
    /// The values at which the first band starts and the last starts; none where no road is coloured.
    const std::optional<std::pair<double, double>>& range() const { return range_; }

private:
    QImage image_;
    std::optional<std::pair<double, double>> range_;
};

/// Band 0 is the best.
QColor roadHeatColour(int band, const QPalette& palette);

/// Each member's route to an answer: strong where it is in `support`, and pale otherwise.
void paintRoutes(QPainter& painter, const Scene& scene, const View& view, const Outcome& outcome,
                 const QColor& colour, const QPalette& palette);

}  // namespace likeness::ui::explore
