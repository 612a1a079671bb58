#pragma once

#include <QSize>

#include <algorithm>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Which part of the plane is on the screen. On the plane y points up.
struct View {
    double centreX = 0.5;
    double centreY = 0.5;
    /// Pixels for a unit of y.
    double scale = 400;
    /// How long a unit of x is, in units of y: on a map, the cosine of the middle latitude in view.
    double stretch = 1;
    QSize size;
    bool isMap = false;

    bool operator==(const View&) const = default;

    double scaleX() const { return scale * stretch; }
    QRectF rect() const { return {QPointF(), size}; }

    QPointF toScreen(QPointF place) const {
        constexpr double kFar = 1e15;  // keeps what is far outside finite
        return {std::clamp((place.x() - centreX) * scaleX(), -kFar, kFar) + size.width() / 2.0,
                std::clamp((centreY - place.y()) * scale, -kFar, kFar) + size.height() / 2.0};
    }
    QPointF toPlane(QPointF pixel) const {
        return {centreX + (pixel.x() - size.width() / 2.0) / scaleX(),
                centreY - (pixel.y() - size.height() / 2.0) / scale};
    }
    QPointF offsetOnPlane(QPointF pixels) const { return {pixels.x() / scaleX(), -pixels.y() / scale}; }

    void pan(QPointF pixels);
    void centreOn(QPointF place) { std::tie(centreX, centreY) = std::pair(place.x(), place.y()); }
    /// Keeps `anchor` where it is.
    void zoom(double factor, QPointF anchor);
    void fit(const Extent& extent);
    View withMargin(int pixels) const;

private:
    void setScale(double wanted);
    void stretchFor(double bottom, double top);
};

/// Moves the view. A fitted view stays fitted through a resize, until the user pans, zooms or edits.
class Camera {
public:
    const View& view() const { return view_; }
    void fit(const Extent& extent, bool isMap);
    void resize(QSize size);
    /// The view, to pan or zoom. It is no longer kept fitted.
    View& release() {
        fitted_.reset();
        return view_;
    }

private:
    View view_;
    std::optional<Extent> fitted_;
};

}  // namespace likeness::ui::explore
