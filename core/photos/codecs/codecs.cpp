#include "core/photos/codecs/codecs.h"

#include <QIODevice>
#include <QtEndian>

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/photos/decode.h"

namespace likeness::photos {

Container containerOf(QIODevice& file) {
    file.seek(0);
    const QByteArray start = file.peek(12);
    if (start.startsWith("\xFF\xD8\xFF")) return Container::Jpeg;
    if (start.startsWith("\xFF\x0A") || start.mid(4, 4) == "JXL ") return Container::JpegXl;
    for (const char* signature : {"II*\0", "MM\0*", "II+\0", "MM\0+"})
        if (start.startsWith(QByteArrayView(signature, 4))) return Container::Tiff;
    if (start.startsWith("%PDF-")) return Container::Pdf;
    // Canon's RAW format uses the same boxes as HEIF.
    if (start.mid(4, 4) == "ftyp" && start.mid(8) != "crx ") return Container::Heif;
    return Container::Other;
}

Stored decodeByContent(QIODevice& file, int leastSide, int page) {
    const Container container = containerOf(file);
    if (container == Container::Pdf) return decodePdfPage(file, leastSide, page);
    const auto pages = container == Container::Tiff ? tiffPages(file) : std::vector<TiffImage>(1);
    if (page < 0 || page >= std::ssize(pages)) refuseMissingPage(page);
    switch (container) {
        case Container::Jpeg:
            return decodeJpeg(file, leastSide);
        case Container::Heif:
            return decodeHeif(file, leastSide);
        case Container::JpegXl:
            return decodeJpegXl(file, leastSide);
        case Container::Tiff:
            return decodeTiffImage(file, leastSide, pages[page]);
        default:
            return decodeWithQt(file, leastSide);
    }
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
    return leastSide <= 0 ? 1 : std::max(1, longerSide(size) / leastSide);
}

QSize reducedSize(QSize size, int reduction) {
    return {(size.width() + reduction - 1) / reduction, (size.height() + reduction - 1) / reduction};
}

QImage reducedImage(const QImage& image, int reduction) {
    const auto format = image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
    QImage reduced =
        reduction == 1 ? image.convertToFormat(format) : QImage(reducedSize(image.size(), reduction), format);
    if (reduced.isNull()) refuseForMemory();
    if (reduction == 1) return reduced;

    // Band by band, so that a large grey or 16-bit image is never whole in a second format.
    const int bandRows = std::max(1, 512 / reduction) * reduction;
    for (int top = 0; top < image.height(); top += bandRows) {
        QImage band = image.copy(0, top, image.width(), std::min(bandRows, image.height() - top))
                          .convertToFormat(format);
        band =
            band.scaled(reducedSize(band.size(), reduction), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (band.isNull()) refuseForMemory();
        for (int row = 0; row < band.height(); ++row)
            std::copy_n(band.constScanLine(row), 4 * band.width(), reduced.scanLine(top / reduction + row));
    }
    reduced.setColorSpace(image.colorSpace());
    return reduced;
}

QByteArray tiffInExifBox(const QByteArray& box) {
    return box.size() < 4 ? QByteArray() : box.mid(4 + qsizetype(qFromBigEndian<quint32>(box.constData())));
}

QColorSpace rgbColourSpace(const QByteArray& profile) {
    return profile.mid(16, 4) == "RGB " ? QColorSpace::fromIccProfile(profile) : QColorSpace();
}

void refuseDamaged(const QString& detail) {
    throw io::Failure(QObject::tr("The image is damaged or cut short (%1).").arg(detail.trimmed()));
}

void refuseMissingPage(int page) {
    throw io::Failure(QObject::tr("The file has no page %1.").arg(page + 1));
}

void refuseForMemory() {
    throw io::Failure(QObject::tr("There is not enough memory to open the image."));
}

}  // namespace likeness::photos
