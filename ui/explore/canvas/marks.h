#pragma once

#include <QPainter>
#include <QPalette>

#include "ui/explore/model.h"

/// The colours and shapes that the canvas and the panels share.
namespace likeness::ui::explore {

struct Colours {
    explicit Colours(const QPalette& palette);

    QColor paper, text, quiet, accent, data, query, unserved, ball, median, boxes;
};

QColor methodColour(Method method, const QPalette& palette);
QColor faded(QColor colour, double opacity);

/// A pen that is `width` pixels wide. At one pixel Qt has a much faster way to draw.
QPen strokeOf(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);

/// Each method has an outline of its own: a circle, a diamond, a square and so on.
void drawMethodMark(QPainter& painter, QPointF at, double radius, Method method, const QPalette& palette);
void drawCross(QPainter& painter, QPointF at, double reach, const QColor& colour, const QColor& halo);
void drawPlus(QPainter& painter, QPointF at, double reach);

/// A map pin, whose tip is at `at`.
void drawPin(QPainter& painter, QPointF at, const QPalette& palette);

/// These keep to the part inside `area`. Far outside it, Qt would be slow or overflow.
std::optional<QLineF> clipLine(const QRectF& area, QPointF from, QPointF to);
void drawClippedLine(QPainter& painter, const QRectF& area, QPointF from, QPointF to);
void drawClippedCircle(QPainter& painter, const QRectF& area, QPointF centre, double radius);

/// Writes labels beside points, each where it covers no earlier one. The first is written in any case.
class LabelPlacer {
public:
    LabelPlacer(QPainter& painter, const QRectF& area, const QColor& paper)
        : painter_(painter), area_(area), paper_(paper) {}

    void reserve(const QRectF& taken) { taken_.push_back(taken); }
    /// Returns whether there was room.
    bool write(QPointF at, double gap, const QString& text, const QColor& colour, bool bold = false);
    /// Where there is no room beside the point, it moves away and draws a line back.
    void insist(QPointF at, double gap, const QString& text, const QColor& colour, bool bold);

private:
    QPainter& painter_;
    QRectF area_;
    QColor paper_;
    std::vector<QRectF> taken_;
    bool hasWritten_ = false;
};

}  // namespace likeness::ui::explore
