#include <QImageReader>

#include <mutex>

#include "core/common/io/failure.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/decode.h"

namespace likeness::photos {
namespace {

// Naming the format keeps a file away from every other plug-in that happens to be installed.
QByteArray qtFormatOf(const QByteArray& start) {
    if (start.startsWith("\x89PNG")) return "png";
    if (start.startsWith("RIFF") && start.mid(8, 4) == "WEBP") return "webp";
    if (start.startsWith("GIF8")) return "gif";
    if (start.startsWith("BM")) return "bmp";
    throw io::Failure(QObject::tr("The file is not an image in a format that Likeness reads."));
}

}  // namespace

Stored decodeWithQt(QIODevice& file, int leastSide) {
    static std::once_flag once;
    constexpr int kMostBytesAPixel = 8;
    std::call_once(once, [] { QImageReader::setAllocationLimit(int(kMostPixels * kMostBytesAPixel >> 20)); });

    file.seek(0);
    const QByteArray format = qtFormatOf(file.peek(12));
    const QString formatName = QString::fromLatin1(format).toUpper();
    if (!QImageReader::supportedImageFormats().contains(format))
        throw io::Failure(QObject::tr("Reading %1 needs Qt's image format plug-ins.").arg(formatName));
    QImageReader reader(&file, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(false);
    const QSize size = reader.size();
    if (size.isEmpty()) refuseDamaged(QObject::tr("its %1 header cannot be read").arg(formatName));
    requireAllowedSize(size.width(), size.height());
    // Qt reduces a plain PNG row by row as it reads. Its scaling of other pixels applies their alpha twice.
    const int reduction = reductionFor(size, leastSide);
    const bool whileReading =
        reduction > 1 && format == "png" && reader.imageFormat() == QImage::Format_RGB32;
    if (whileReading) reader.setScaledSize(reducedSize(size, reduction));
    const QImage image = reader.read();
    if (image.isNull()) refuseDamaged(QObject::tr("its %1 data cannot be read").arg(formatName));
    return {reducedImage(image, whileReading ? 1 : reduction), size};
}

}  // namespace likeness::photos
