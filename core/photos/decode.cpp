#include "core/photos/decode.h"

#include <QBuffer>
#include <QFile>
#include <QPainter>

#include <algorithm>
#include <array>
#include <optional>

#include "core/common/io/failure.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/file_kinds.h"
#include "core/photos/file_names.h"
#include "core/photos/orientation.h"
#include "core/photos/tags/embedded.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

Stored decodeByContent(QIODevice& file, int leastSide) {
    switch (containerOf(file)) {
        case Container::Jpeg:
            return decodeJpeg(file, leastSide);
        case Container::Heif:
            return decodeHeif(file, leastSide);
        case Container::JpegXl:
            return decodeJpegXl(file, leastSide);
        case Container::Tiff:
            return decodeTiff(file, leastSide);
        default:
            return decodeWithQt(file, leastSide);
    }
}

std::optional<Stored> decodeLargestPreview(const QString& path, int leastSide) {
    for (int rank = 0;; ++rank) {
        QByteArray preview = embeddedPreview(path, rank);
        if (preview.isEmpty()) return {};
        QBuffer buffer(&preview);
        buffer.open(QIODevice::ReadOnly);
        try {
            return decodeByContent(buffer, leastSide);
        } catch (const io::Failure&) {
            continue;  // The sensor's data can pass for a preview.
        }
    }
}

Stored decodeStored(const QString& path, QIODevice& file, int leastSide) {
    // Most RAW files look like a TIFF, so only the extension can tell.
    const Container container = containerOf(file);
    const bool mayBeRaw = container == Container::Tiff || container == Container::Other;
    if (!mayBeRaw || kindOf(path.section('/', -1)) != FileKind::Raw) return decodeByContent(file, leastSide);
    if (auto preview = decodeLargestPreview(path, leastSide)) return *std::move(preview);
    throw io::Failure(QObject::tr("The RAW file has no preview that can be read."));
}

// Files describe sRGB in many ways, and converting between two of them would cost time for nothing.
bool looksLikeSrgb(const QColorSpace& colours) {
    const QColorTransform transform = colours.transformationToColorSpace(QColorSpace::SRgb);
    return std::ranges::all_of(std::array{0xFFC83232U, 0xFF32C832U, 0xFF3232C8U, 0xFF808080U, 0xFF202020U},
                               [&](QRgb probe) {
                                   const QRgb mapped = transform.map(probe);
                                   return std::abs(qRed(mapped) - qRed(probe)) <= 2 &&
                                          std::abs(qGreen(mapped) - qGreen(probe)) <= 2 &&
                                          std::abs(qBlue(mapped) - qBlue(probe)) <= 2;
                               });
}

QImage opaqueSrgb(QImage image) {
    const QColorSpace colours = image.colorSpace();
    if (image.format() != QImage::Format_RGB32) {
        QImage paper(image.size(), QImage::Format_RGB32);
        if (paper.isNull()) refuseForMemory();
        paper.fill(Qt::white);
        QPainter(&paper).drawImage(paper.rect(), image);
        image = std::move(paper);
    }
    if (colours.isValid() && !looksLikeSrgb(colours))
        image.applyColorTransform(colours.transformationToColorSpace(QColorSpace::SRgb));
    image.setColorSpace({});
    return image;
}

}  // namespace

Decoded decode(const QString& path, int leastSide) try {
    const auto file = openFile(path);
    if (file->size() == 0) throw io::Failure(QObject::tr("The file is empty."));
    if (file->size() > kMostFileBytes)
        throw io::Failure(
            QObject::tr("The file is larger than the limit of %1 GB.").arg(kMostFileBytes / 1'000'000'000));

    Stored stored = decodeStored(path, *file, leastSide);
    const int orientation = readTagSources(path).orientation();
    QImage image = orientedImage(opaqueSrgb(std::move(stored.image)), orientation);
    if (image.isNull()) refuseForMemory();
    return {std::move(image), orientedSize(stored.fullSize, orientation)};
} catch (const std::bad_alloc&) {
    refuseForMemory();
}

}  // namespace likeness::photos
