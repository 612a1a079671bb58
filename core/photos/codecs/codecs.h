#pragma once

#include <QColorSpace>
#include <QImage>

#include <algorithm>
#include <optional>
#include <vector>

class QIODevice;

// The decoders behind decode(). Each reads from the start of its file and throws io::Failure.
namespace likeness::photos {

/// A photo in the frame in which it is stored, perhaps reduced, in any pixel format and colour space.
struct Stored {
    QImage image;
    QSize fullSize;
    std::optional<int> orientation = {};  ///< A TIFF page's own. The file's tags are for the first.
};

enum class Container { Jpeg, Heif, JpegXl, Tiff, Pdf, Other };

constexpr std::size_t kMostPages = 10'000;

/// Tells by the first bytes.
Container containerOf(QIODevice& file);

Stored decodeByContent(QIODevice& file, int leastSide, int page);

Stored decodeJpeg(QIODevice& file, int leastSide);
Stored decodeHeif(QIODevice& file, int leastSide);
Stored decodeJpegXl(QIODevice& file, int leastSide);

struct JpegXlTags {
    QByteArray exif;  ///< A TIFF structure, or empty.
    QByteArray xmp;
    int orientation = 1;  ///< The code stream's, which outranks EXIF's.
    QSize storedSize;
};
/// Gives what could be read.
JpegXlTags readJpegXlTags(QIODevice& file);

struct TiffImage {
    QSize size;
    quint64 position = 0;  ///< Of its directory.
};
/// Thumbnails and masks are no pages. Never empty.
std::vector<TiffImage> tiffPages(QIODevice& file);
/// Of the first image and those below it, the largest that has finished pixels, as against a sensor's.
std::optional<TiffImage> largestTiffImage(QIODevice& file);
bool tiffHasInfrared(QIODevice& file);
Stored decodeTiffImage(QIODevice& file, int leastSide, const TiffImage& which);

/// Only the pages that are a picture count. Neither takes a device other than a QFile.
int pdfPageCount(QIODevice& file);
Stored decodePdfPage(QIODevice& file, int leastSide, int page);

/// PNG, WebP, GIF and BMP.
Stored decodeWithQt(QIODevice& file, int leastSide);

/// The largest preview, or where that is too small, the picture itself.
Stored decodeRaw(const QString& path, QIODevice& file, int leastSide);

inline int longerSide(QSize size) {
    return std::max(size.width(), size.height());
}

/// Refuses a size that is empty or past the limit.
void requireAllowedSize(qint64 width, qint64 height);

/// The largest whole divisor that leaves the longer side at least `leastSide`.
int reductionFor(QSize size, int leastSide);
QSize reducedSize(QSize size, int reduction);

/// In 32-bit pixels, premultiplied where there is alpha, and in the same colour space.
QImage reducedImage(const QImage& image, int reduction);

/// In HEIF and JPEG XL, Exif starts with the distance to its TIFF structure.
QByteArray tiffInExifBox(const QByteArray& box);

/// Invalid unless the ICC profile is for RGB pixels.
QColorSpace rgbColourSpace(const QByteArray& profile);

[[noreturn]] void refuseDamaged(const QString& detail);
[[noreturn]] void refuseMissingPage(int page);
[[noreturn]] void refuseForMemory();

}  // namespace likeness::photos
