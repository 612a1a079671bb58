#include "ui/explore/canvas/space_painter.h"

#include <numbers>

#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {

SpacePainter::SpacePainter(QPainter& painter, const Frame& frame)
    : painter_(painter),
      frame_(frame),
      area_(frame.view.withMargin(20).rect().translated(-20, -20)),
      globe_(frame.scene.isOnGlobe()) {}

template <class Path>
void SpacePainter::pathOnGlobe(int pieces, Path at) const {
    QPointF previous;
    for (int piece = 0; piece <= pieces; ++piece) {
        const Vector vector = at(static_cast<double>(piece) / pieces);
        const QPointF pixel = frame_.pixelOf(search::longitudeLatitude(vector));
        if (piece > 0 && std::abs(pixel.x() - previous.x()) < 180 * frame_.view.scaleX())
            drawClippedLine(painter_, area_, previous, pixel);
        previous = pixel;
    }
}

void SpacePainter::line(search::Point from, search::Point to) const {
    if (!globe_) return drawClippedLine(painter_, area_, frame_.pixelOf(from), frame_.pixelOf(to));
    const Vector start = search::unitVector(from);
    const Vector end = search::unitVector(to);
    pathOnGlobe(1 + static_cast<int>(search::distance(start, end) * 24), [&](double share) {
        return Vector{std::lerp(start[0], end[0], share), std::lerp(start[1], end[1], share),
                      std::lerp(start[2], end[2], share)};
    });
}

void SpacePainter::ball(const search::Ball& ball) const {
    if (!globe_)
        return drawClippedCircle(painter_, area_, frame_.pixelOf(ball.centre),
                                 ball.radius * frame_.view.scale);
    const Vector up = search::unitVector(ball.centre);
    const Vector east = search::unitVector(std::array{ball.centre[0] + 90, 0.0});
    const Vector north = search::unitVector(std::array{ball.centre[0], ball.centre[1] + 90});
    const double opening = ball.radius / search::kEarthRadiusKm;
    pathOnGlobe(120, [&](double share) {
        const double bearing = 2 * std::numbers::pi * share;
        Vector rim{};
        for (std::size_t axis = 0; axis < 3; ++axis)
            rim[axis] =
                up[axis] * std::cos(opening) +
                (north[axis] * std::cos(bearing) + east[axis] * std::sin(bearing)) * std::sin(opening);
        return rim;
    });
}

void SpacePainter::ring(search::Point point, double radius) const {
    painter_.setBrush(Qt::NoBrush);
    if (const QPointF pixel = frame_.pixelOf(point); isVisible(pixel))
        painter_.drawEllipse(pixel, radius, radius);
}

void SpacePainter::fan(search::Point from, const search::PointSet& points, const Rows& rows,
                       const QColor& colour, double width) const {
    constexpr std::size_t kMostLines = 1000;  // more would only repaint the same pixels
    const bool few = rows.size() <= 24;
    painter_.setPen(strokeOf(faded(colour, colour.alphaF() * (few                  ? 1
                                                              : rows.size() <= 200 ? 0.7
                                                                                   : 0.4)),
                             few ? width : 1));
    const std::size_t stride = (rows.size() + kMostLines - 1) / kMostLines;
    for (std::size_t at = 0; at < rows.size(); at += stride) line(from, points[rows[at]]);
}

}  // namespace likeness::ui::explore
