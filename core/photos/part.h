#pragma once

#include <QPolygonF>
#include <QRect>
#include <QString>
#include <QTransform>

namespace likeness::photos {

/// One photo within a file: a page, or a print on a page. The default is an ordinary photo.
struct Part {
    int page = 0;  ///< Only a TIFF or a PDF has more than one.
    /// Empty for the whole page. Else the print's four corners, from 0 to 1 in the upright page, clockwise
    /// from the one that is at the top left once the print stands up. They need not make a rectangle.
    QPolygonF corners = {};

    bool operator==(const Part&) const = default;
};

/// Whether the corners are none, or four on or near the page that go clockwise around a convex shape.
bool isValid(const Part& part);
/// Throws io::Failure unless it is.
void requireValid(const Part& part);

/// The same print, shown turned clockwise. A whole page becomes a print that fills it.
Part turned(Part part, int quarterTurns);

/// The clockwise turns, from 0 to 3, that come nearest to standing the print up as it lies on its page.
int quarterTurnsOf(const Part& part, QSize pageSize);

/// The straightened print's size, at the page's resolution.
QSize sizeOf(const Part& part, QSize pageSize);

/// From pixels of the straightened print to pixels of the page.
QTransform toPage(const Part& part, QSize pageSize);

/// Move a box between those pixels. It keeps its centre and its size, so that a skew does not make it grow.
QRectF boxOnPage(const QRectF& box, const Part& part, QSize pageSize);
QRectF boxInPart(const QRectF& box, const Part& part, QSize pageSize);

/// The corners as "x y x y x y x y", and back without loss. Any other text gives no corners.
QString cornersToText(const QPolygonF& corners);
QPolygonF cornersFromText(const QString& text);

}  // namespace likeness::photos
