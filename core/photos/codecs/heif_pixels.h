#pragma once

#include <libheif/heif.h>

#include <QColorSpace>
#include <QImage>

// From libheif's pixels and colours to Qt's.
namespace likeness::photos {

/// Interleaved 8-bit RGB or RGBA, as a 32-bit image.
QImage imageFromRgb(heif_image* decoded, bool alpha, bool premultiplied);

/// Invalid where it is as good as sRGB. HDR is folded into an ordinary screen's range.
QColorSpace colourSpaceOf(const heif_color_profile_nclx& profile);

}  // namespace likeness::photos
