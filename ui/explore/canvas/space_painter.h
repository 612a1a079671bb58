#pragma once

#include "core/search/enclosing_ball.h"
#include "ui/explore/canvas/frame.h"

class QPainter;

namespace likeness::ui::explore {

/// Draws the geometry of the data's own space with the painter's pen. On the globe a line is an arc of a
/// great circle and a ball is a cap.
class SpacePainter {
public:
    SpacePainter(QPainter& painter, const Frame& frame);

    void line(search::Point from, search::Point to) const;
    void ball(const search::Ball& ball) const;
    void ring(search::Point point, double radius) const;
    /// Lines from one point to rows of a set. The more there are, the finer they are drawn.
    void fan(search::Point from, const search::PointSet& points, const Rows& rows, const QColor& colour,
             double width) const;

    bool isVisible(QPointF pixel) const { return area_.contains(pixel); }

private:
    using Vector = std::array<double, 3>;

    /// Joins the places above `at(0)` to `at(1)`, except across the map's edge.
    template <class Path>
    void pathOnGlobe(int pieces, Path at) const;

    QPainter& painter_;
    const Frame& frame_;
    QRectF area_;
    bool globe_;
};

}  // namespace likeness::ui::explore
