#pragma once

#include <libheif/heif.h>

#include <QColorSpace>
#include <QImage>

// From libheif's pixels and colours to Qt's.
namespace likeness::photos {

/// Interleaved 8-bit RGB or RGBA, as a 32-bit image.
QImage imageFromRgb(heif_image* decoded, bool alpha, bool premultiplied);

/// Reduces 8-bit YCbCr planes and only then converts them, in a tenth of the time that libheif takes to
/// convert them at full size. Null for any other kind of pixel.
QImage imageFromYCbCr(heif_image* decoded, int reduction);

/// Invalid where it is as good as sRGB. HDR is folded into an ordinary screen's range.
QColorSpace colourSpaceOf(const heif_color_profile_nclx& profile);

}  // namespace likeness::photos
