#pragma once

#include <QImage>

namespace likeness::photos {

/// decode() refuses anything larger before it reads the pixels.
constexpr qint64 kMostPixels = 500'000'000;
constexpr qint64 kMostFileBytes = 4'000'000'000;

struct Decoded {
    QImage image;    ///< Upright, Format_RGB32 in sRGB, with anything transparent on white.
    QSize fullSize;  ///< Upright.
};

/// Reads a photo by its content, whatever its extension. The image's longer side is at least `leastSide`
/// where the photo has it, and as little more as is cheap; 0 asks for the full size. Any thread may call it.
/// Throws io::Failure, whose message is the reason alone ("The file is empty.").
Decoded decode(const QString& path, int leastSide);

}  // namespace likeness::photos
