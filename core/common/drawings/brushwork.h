#pragma once

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace likeness::drawings {

inline QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

inline QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

inline QPainterPath oval(QPointF centre, double radiusX, double radiusY) {
    QPainterPath path;
    path.addEllipse(centre, radiusX, radiusY);
    return path;
}

inline void fillOval(QPainter& painter, QPointF centre, double radiusX, double radiusY, const QBrush& brush) {
    painter.fillPath(oval(centre, radiusX, radiusY), brush);
}

inline void strokeCurve(QPainter& painter, QPointF from, QPointF bend, QPointF to, const QPen& pen) {
    QPainterPath path(from);
    path.quadTo(bend, to);
    painter.strokePath(path, pen);
}

/// Calls `draw` as it is and once more mirrored left to right.
template <class Draw>
void onBothSides(QPainter& painter, Draw draw) {
    for (const double side : {1.0, -1.0}) {
        painter.save();
        painter.scale(side, 1);
        draw();
        painter.restore();
    }
}

}  // namespace likeness::drawings
