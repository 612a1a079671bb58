#pragma once

#include <QPolygonF>
#include <QRectF>

#include <vector>

namespace likeness::library {

/// A face's place in a file.
struct PageBox {
    int page = 0;
    QRectF area;  ///< from 0 to 1, on the upright page
};

/// A box in pixels as fractions of the image, and back.
QRectF relativeBox(const QRect& box, const QSize& image);
QRect pixelBox(const QRectF& area, const QSize& image);

/// The index of the box that marks the same face as `box`, or -1. Programs draw faces tightly or loosely,
/// so this asks for little overlap, and for each box to hold the other's centre.
int indexOfSameFace(const std::vector<QRectF>& boxes, const QRectF& box);
int indexOfSameFace(const std::vector<PageBox>& boxes, const PageBox& box);

/// As the library keeps the outlines of several prints: a line for each.
QString outlinesToText(const std::vector<QPolygonF>& outlines);
std::vector<QPolygonF> outlinesFromText(const QString& text);

}  // namespace likeness::library
