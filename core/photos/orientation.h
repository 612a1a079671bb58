#pragma once

#include <QImage>
#include <QRectF>

// An orientation is EXIF's number from 1 to 8: how to turn and mirror the stored image to stand it upright.
namespace likeness::photos {

/// The orientation that turns clockwise and then, if asked, mirrors left to right.
int orientationOf(int quarterTurns, bool mirrored);
int inverseOrientation(int orientation);

/// Map an area from 0 to 1 between the two frames.
QRectF toUpright(const QRectF& stored, int orientation);
QRectF toStored(const QRectF& upright, int orientation);

/// Also right from upright to stored.
QSize orientedSize(QSize size, int orientation);

QImage orientedImage(QImage stored, int orientation);

}  // namespace likeness::photos
