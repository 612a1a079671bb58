#pragma once

#include <QImage>

#include "core/photos/part.h"

// Any thread may call these.
namespace likeness::photos {

/// decode() refuses anything larger before it reads the pixels.
constexpr qint64 kMostPixels = 500'000'000;
constexpr qint64 kMostFileBytes = 4'000'000'000;

struct Decoded {
    QImage image;         ///< Upright, Format_RGB32 in sRGB, with anything transparent on white.
    QSize fullSize;       ///< Upright.
    QSize pageSize = {};  ///< Of the upright page that the photo lies on, or is.
};

/// Reads a photo by its content, whatever its extension. The image's longer side is at least `leastSide`
/// where the photo has it, and as little more as is cheap; 0 asks for the full size. A print comes out
/// straightened. Throws io::Failure, whose message is the reason alone ("The file is empty.").
Decoded decode(const QString& path, int leastSide, const Part& part = {});

/// Cuts a print out of its decoded page, at the same resolution. What lies off the page is white.
Decoded straightened(const Decoded& page, const Part& part);

/// 1 for anything but a TIFF or PDF of several pages. A last page that is damaged counts, so that decode()
/// can say what is wrong with it. Never throws.
int pageCount(const QString& path);

/// Whether it is a film scan with a fourth channel that is no transparency. Never throws.
bool hasInfrared(const QString& path);

}  // namespace likeness::photos
