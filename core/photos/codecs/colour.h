#pragma once

#include <QImage>

namespace likeness::photos {

/// Converts a Format_RGB32 image from `colours` to sRGB, in place. An invalid colour space is taken for sRGB.
void convertToSrgb(QImage& image, const QColorSpace& colours);

}  // namespace likeness::photos
