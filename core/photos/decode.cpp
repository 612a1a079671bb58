#include "core/photos/decode.h"

#include <QFile>
#include <QPainter>

#include <algorithm>
#include <array>

#include "core/common/io/failure.h"
#include "core/common/io/system.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/file_kinds.h"
#include "core/photos/orientation.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

/// Most RAW files look like a TIFF, so only the extension can tell.
bool isRawFile(const QString& path, QIODevice& file) {
    const Container container = containerOf(file);
    return (container == Container::Tiff || container == Container::Other) &&
           kindOf(path.section('/', -1)) == FileKind::Raw;
}

std::unique_ptr<QFile> openPhoto(const QString& path) {
    auto file = io::openFile(path);
    if (file->size() == 0) throw io::Failure(QObject::tr("The file is empty."));
    if (file->size() > kMostFileBytes)
        throw io::Failure(
            QObject::tr("The file is larger than the limit of %1 GB.").arg(kMostFileBytes / 1'000'000'000));
    return file;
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

Decoded decodePage(const QString& path, int leastSide, int page) {
    const auto file = openPhoto(path);
    Stored stored = page == 0 && isRawFile(path, *file) ? decodeRaw(path, *file, leastSide)
                                                        : decodeByContent(*file, leastSide, page);
    const int orientation = page == 0 ? readTagSources(path).orientation() : stored.orientation.value_or(1);
    QImage image = orientedImage(opaqueSrgb(std::move(stored.image)), orientation);
    if (image.isNull()) refuseForMemory();
    const QSize size = orientedSize(stored.fullSize, orientation);
    return {std::move(image), size, size};
}

/// The side of a page at which a print on it has at least `leastSide`, whatever the page's shape.
int pageSideFor(const Part& part, int leastSide) {
    const QSize unit(1 << 16, 1 << 16);
    const QSize share = sizeOf(part, unit);
    return int(std::min<qint64>(kMostPixels,
                                qint64(leastSide) * unit.width() / std::min(share.width(), share.height())));
}

}  // namespace

Decoded decode(const QString& path, int leastSide, const Part& part) try {
    requireValid(part);
    if (part.corners.isEmpty()) return decodePage(path, leastSide, part.page);
    return straightened(decodePage(path, pageSideFor(part, leastSide), part.page), part);
} catch (const std::bad_alloc&) {
    refuseForMemory();
}

Decoded straightened(const Decoded& page, const Part& part) {
    if (part.corners.isEmpty()) return page;
    QImage image(sizeOf(part, page.image.size()), QImage::Format_RGB32);
    if (image.isNull()) refuseForMemory();
    // Qt paints from no image of more than 32,767 pixels a side, so it gets a view of the print's
    // surroundings.
    const QTransform onPage = toPage(part, page.image.size());
    const QRect area = onPage.mapRect(image.rect()).adjusted(-2, -2, 2, 2) & page.image.rect();
    image.fill(Qt::white);
    if (!area.isEmpty()) {
        const QImage view(page.image.constScanLine(area.top()) + 4 * area.left(), area.width(), area.height(),
                          page.image.bytesPerLine(), page.image.format());
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(onPage.inverted());
        painter.drawImage(area.topLeft(), view);
    }
    return {std::move(image), sizeOf(part, page.fullSize), page.fullSize};
}

int pageCount(const QString& path) try {
    const auto file = openPhoto(path);
    if (containerOf(*file) == Container::Pdf) return pdfPageCount(*file);
    const bool mayHavePages = containerOf(*file) == Container::Tiff && !isRawFile(path, *file);
    return mayHavePages ? int(tiffPages(*file).size()) : 1;
} catch (const std::exception&) {
    return 1;
}

bool hasInfrared(const QString& path) try {
    const auto file = openPhoto(path);
    return containerOf(*file) == Container::Tiff && tiffHasInfrared(*file);
} catch (const std::exception&) {
    return false;
}

}  // namespace likeness::photos
