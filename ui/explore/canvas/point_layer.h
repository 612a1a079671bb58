#pragma once

#include <QPalette>

#include "ui/explore/canvas/view.h"

class QPainter;

namespace likeness::ui::explore {

/// Where the picture of a point at `pixel` goes.
QRectF thumbnailAt(QPointF pixel);

/// P as seen in one view: dots where few points are visible, and a map of their density where many are.
/// Making it takes one pass over P.
class PointLayer {
public:
    struct Dot {
        QPointF pixel;
        std::size_t row;
    };

    static constexpr std::size_t kMostDots = 3000;

    PointLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
               const std::stop_token& stop = {}, std::size_t mostDots = kMostDots);

    /// In the layer's own view. Dots are drawn as shapes, so they stay sharp in an SVG.
    void paint(QPainter& painter) const;
    QImage toImage() const;

    bool isDense() const { return !density_.isNull(); }
    const std::vector<Dot>& dots() const { return dots_; }

    /// The point whose picture covers `pixel`, or else the nearest within `reach`.
    std::optional<std::size_t> rowAt(QPointF pixel, double reach) const;

private:
    struct Thumbnail {
        Dot dot;
        QImage image;
    };

    void shade(const std::vector<quint32>& counts, std::size_t visible);
    void markExcluded(QPointF cell, int side);
    void chooseThumbnails(const Scene& scene);

    View view_;
    double pixelRatio_;
    QSize grid_;
    QColor ink_;
    QColor paper_;
    std::vector<Dot> dots_;
    std::vector<Thumbnail> thumbnails_;
    QImage density_;
    /// The points that the filter rules out; null where none is in view.
    QImage excluded_;
    /// For each pixel of `density_`, one of its rows plus 1; 0 for none.
    std::vector<quint32> rows_;
};

}  // namespace likeness::ui::explore
