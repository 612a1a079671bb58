#include "core/photos/codecs/codecs.h"

#include <QIODevice>

#include "core/io/failure.h"
#include "core/photos/decode.h"

namespace likeness::photos {

Container containerOf(QIODevice& file) {
    file.seek(0);
    const QByteArray start = file.peek(12);
    if (start.startsWith("\xFF\xD8\xFF")) return Container::Jpeg;
    if (start.startsWith("\xFF\x0A") || start.mid(4, 4) == "JXL ") return Container::JpegXl;
    for (const char* signature : {"II*\0", "MM\0*", "II+\0", "MM\0+"})
        if (start.startsWith(QByteArrayView(signature, 4))) return Container::Tiff;
    // Canon's RAW format uses the same boxes as HEIF.
    if (start.mid(4, 4) == "ftyp" && start.mid(8) != "crx ") return Container::Heif;
    return Container::Other;
}

void requireAllowedSize(qint64 width, qint64 height) {
    if (width <= 0 || height <= 0) refuseDamaged(QObject::tr("it has no size"));
    if (width > kMostPixels / height)
        throw io::Failure(QObject::tr("The image is %1 by %2 pixels; the limit is %3 megapixels.")
                              .arg(width)
                              .arg(height)
                              .arg(kMostPixels / 1'000'000));
}

int reductionFor(QSize size, int leastSide) {
    return leastSide <= 0 ? 1 : std::max(1, std::max(size.width(), size.height()) / leastSide);
}

QSize reducedSize(QSize size, int reduction) {
    return {(size.width() + reduction - 1) / reduction, (size.height() + reduction - 1) / reduction};
}

QImage reducedCopy(const QImage& image, int reduction) {
    const QSize size = reducedSize(image.size(), reduction);
    return size == image.size() ? image.copy()
                                : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QColorSpace rgbColourSpace(const QByteArray& profile) {
    return profile.mid(16, 4) == "RGB " ? QColorSpace::fromIccProfile(profile) : QColorSpace();
}

void refuseDamaged(const QString& detail) {
    throw io::Failure(QObject::tr("The image is damaged or cut short (%1).").arg(detail.trimmed()));
}

void refuseForMemory() {
    throw io::Failure(QObject::tr("There is not enough memory to open the image."));
}

}  // namespace likeness::photos
