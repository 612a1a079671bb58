#pragma once

#include "ui/explore/canvas/backdrop_layer.h"
#include "ui/explore/canvas/cached_layer.h"
#include "ui/explore/canvas/frame.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/legend.h"
#include "ui/explore/canvas/point_layer.h"
#include "ui/explore/canvas/road_layer.h"

namespace likeness::ui::explore {

/// The heat map, the backdrop, the roads and P as cached images, so that the cost of a repaint does not
/// depend on the size of P.
class Background {
public:
    /// `ready` is called whenever a new image has arrived.
    explicit Background(const std::function<void()>& ready)
        : points_(ready), heat_(ready), backdrop_(ready), roads_(ready), roadHeat_(ready) {}

    void follow(const Scene& before, const Scene& now);
    void invalidate();
    /// Paints the images that there are, and starts to remake those that are out of date.
    void paint(QPainter& painter, const Frame& frame, double pixelRatio);
    bool isSharp(const Frame& frame, double pixelRatio) const;

    /// Null before the first image.
    const PointLayer* points() const { return points_.content(); }
    /// The row of P that is drawn within `reach` of a pixel of `view`.
    std::optional<std::size_t> rowAt(QPointF pixel, const View& view, double reach) const {
        return points() ? points()->rowAt(points_.view().toScreen(view.toPlane(pixel)), reach) : std::nullopt;
    }
    HeatKey heatKey() const {
        return {heat_.content() ? heat_.content()->contourStep() : 0,
                roadHeat_.content() ? roadHeat_.content()->range() : std::nullopt};
    }

private:
    CachedLayer<PointLayer> points_;
    CachedLayer<HeatLayer> heat_;
    CachedLayer<BackdropLayer> backdrop_;
    CachedLayer<RoadLayer> roads_;
    CachedLayer<RoadHeatLayer> roadHeat_;
};

}  // namespace likeness::ui::explore
