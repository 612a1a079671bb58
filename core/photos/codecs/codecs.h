#pragma once

#include <QColorSpace>
#include <QImage>

class QIODevice;

// The decoders behind decode(). Each reads from the start of its file and throws io::Failure.
namespace likeness::photos {

/// A photo in the frame in which it is stored, perhaps reduced, in any pixel format and colour space.
struct Stored {
    QImage image;
    QSize fullSize;
};

enum class Container { Jpeg, Heif, JpegXl, Tiff, Other };

/// Tells by the first bytes.
Container containerOf(QIODevice& file);

Stored decodeJpeg(QIODevice& file, int leastSide);
Stored decodeHeif(QIODevice& file, int leastSide);
Stored decodeJpegXl(QIODevice& file, int leastSide);
Stored decodeTiff(QIODevice& file, int leastSide);
/// PNG, WebP, GIF and BMP.
Stored decodeWithQt(QIODevice& file, int leastSide);

/// The orientation in the code stream, which outranks EXIF's; 1 where it cannot be read.
int jpegXlOrientation(QIODevice& file);

/// Refuses a size that is empty or past the limit.
void requireAllowedSize(qint64 width, qint64 height);

/// The largest whole divisor that leaves the longer side at least `leastSide`.
int reductionFor(QSize size, int leastSide);
QSize reducedSize(QSize size, int reduction);

/// In 32-bit pixels, premultiplied where there is alpha, and in the same colour space.
QImage reducedImage(const QImage& image, int reduction);

/// Invalid unless the ICC profile is for RGB pixels.
QColorSpace rgbColourSpace(const QByteArray& profile);

[[noreturn]] void refuseDamaged(const QString& detail);
[[noreturn]] void refuseForMemory();

}  // namespace likeness::photos
