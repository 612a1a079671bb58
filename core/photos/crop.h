#pragma once

#include <QImage>
#include <QRect>

#include "core/photos/decode.h"

namespace likeness::photos {

/// The square around a face, with some hair and chin, that thumbnails show. It may exceed the image.
/// `quarterTurns` is the number of clockwise turns that stand the face up, and says where the hair is.
QRect portraitCrop(const QRect& box, int quarterTurns = 0);

/// Cuts a square out of the image, scales it to `side` pixels and turns it clockwise. What lies outside the
/// image is filled with the average colour of the rest.
QImage cutSquare(const QImage& image, const QRectF& square, int side, int quarterTurns = 0);

/// The portrait of a face whose `box` is in full-size pixels, from a photo decoded at any size.
QImage cutPortrait(const Decoded& photo, const QRect& box, int side, int quarterTurns = 0);

}  // namespace likeness::photos
