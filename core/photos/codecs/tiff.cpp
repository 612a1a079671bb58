#include <tiffio.h>

#include <QIODevice>
#include <QPainter>
#include <QScopeGuard>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <span>

#include "core/common/io/failure.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/decode.h"

// Qt's own plug-in refuses some tiled files, and needs a whole 16-bit scan in memory.
namespace likeness::photos {
namespace {

constexpr std::size_t kTiffMessageLength = 1024;

QIODevice& deviceOf(thandle_t handle) {
    return *static_cast<QIODevice*>(handle);
}

toff_t seekTiff(thandle_t handle, toff_t offset, int whence) {
    QIODevice& file = deviceOf(handle);
    const toff_t position = offset + (whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0);
    return position <= toff_t(file.size()) && file.seek(qint64(position)) ? position : toff_t(-1);
}

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

Tiff openTiff(QIODevice& file) {
    static std::once_flag once;
    std::call_once(once, [] {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
    });
    file.seek(0);
    TIFF* tiff = TIFFClientOpen(
        "", "rm", &file,
        [](thandle_t handle, void* data, tmsize_t size) -> tmsize_t {
            return deviceOf(handle).read(static_cast<char*>(data), size);
        },
        [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seekTiff, [](thandle_t) { return 0; },
        [](thandle_t handle) -> toff_t { return deviceOf(handle).size(); }, nullptr, nullptr);
    if (!tiff) refuseDamaged(QObject::tr("its TIFF header cannot be read"));
    return {tiff, TIFFClose};
}

QColorSpace tiffColourSpace(TIFF* tiff) {
    uint32_t size = 0;
    const char* profile = nullptr;
    return TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &size, &profile) ? rgbColourSpace({profile, size})
                                                                   : QColorSpace();
}

/// As many rows as a strip or tile has, so that none is decompressed more than twice.
int tiffBandRows(TIFF* tiff, int height, int reduction) {
    uint32_t rows = 0;
    TIFFGetFieldDefaulted(tiff, TIFFIsTiled(tiff) ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, &rows);
    const int least = int(std::min<uint32_t>(std::max(rows, 256U), height));
    return (least + reduction - 1) / reduction * reduction;
}

/// libtiff takes any fourth sample for alpha, also a film scanner's infrared.
bool declaresAlpha(TIFF* tiff) {
    uint16_t count = 0;
    const uint16_t* kinds = nullptr;
    return TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) && count > 0 &&
           kinds[0] != EXTRASAMPLE_UNSPECIFIED;
}

TiffImage currentTiffImage(TIFF* tiff) {
    uint32_t width = 0, height = 0;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
    const QSize size(int(std::min<qint64>(width, kMostPixels)), int(std::min<qint64>(height, kMostPixels)));
    return {size, TIFFCurrentDirOffset(tiff)};
}

}  // namespace

std::vector<TiffImage> tiffPages(QIODevice& file) {
    const Tiff tiff = openTiff(file);
    const TiffImage first = currentTiffImage(tiff.get());
    std::vector<TiffImage> pages;
    while (true) {
        uint32_t kind = 0;
        TIFFGetField(tiff.get(), TIFFTAG_SUBFILETYPE, &kind);
        if ((kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0)
            pages.push_back(currentTiffImage(tiff.get()));
        if (pages.size() > kMostPages)
            throw io::Failure(QObject::tr("The file has more than the limit of %1 pages.").arg(kMostPages));
        if (TIFFLastDirectory(tiff.get())) break;
        if (TIFFReadDirectory(tiff.get())) continue;
        if (!pages.empty()) pages.push_back({});  // decoding it says that it is damaged
        break;
    }
    if (pages.empty()) pages.push_back(first);
    return pages;
}

std::optional<TiffImage> largestTiffImage(QIODevice& file) try {
    const Tiff tiff = openTiff(file);
    uint16_t count = 0;
    const toff_t* below = nullptr;
    TIFFGetField(tiff.get(), TIFFTAG_SUBIFD, &count, &below);
    std::vector<toff_t> positions(below, below + count);
    positions.push_back(TIFFCurrentDirOffset(tiff.get()));
    std::optional<TiffImage> largest;
    for (const toff_t position : positions) {
        std::array<char, kTiffMessageLength> message{};
        uint32_t kind = 0;
        if (!TIFFSetSubDirectory(tiff.get(), position) || !TIFFRGBAImageOK(tiff.get(), message.data()))
            continue;
        TIFFGetField(tiff.get(), TIFFTAG_SUBFILETYPE, &kind);
        if (kind > FILETYPE_REDUCEDIMAGE) continue;  // a mask or a depth map
        const TiffImage image = currentTiffImage(tiff.get());
        if (!largest || longerSide(image.size) > longerSide(largest->size)) largest = image;
    }
    return largest;
} catch (const io::Failure&) {
    return {};
}

bool tiffHasInfrared(QIODevice& file) {
    const Tiff tiff = openTiff(file);
    uint16_t samples = 0, colours = 0;
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_SAMPLESPERPIXEL, &samples);
    TIFFGetField(tiff.get(), TIFFTAG_PHOTOMETRIC, &colours);
    return colours == PHOTOMETRIC_RGB && samples > 3 && !declaresAlpha(tiff.get());
}

Stored decodeTiffImage(QIODevice& file, int leastSide, const TiffImage& which) {
    const Tiff tiff = openTiff(file);
    const bool isFirst = which.position == TIFFCurrentDirOffset(tiff.get());
    if (!isFirst && (which.position == 0 || !TIFFSetSubDirectory(tiff.get(), which.position)))
        refuseDamaged(QObject::tr("a page's TIFF header cannot be read"));
    TIFFRGBAImage reader{};
    std::array<char, kTiffMessageLength> message{};
    if (!TIFFRGBAImageBegin(&reader, tiff.get(), 1, message.data()))
        throw io::Failure(QObject::tr("libtiff cannot open the image (%1).").arg(message.data()));
    const auto end = qScopeGuard([&] { TIFFRGBAImageEnd(&reader); });
    reader.req_orientation = reader.orientation;
    requireAllowedSize(reader.width, reader.height);

    const QSize size(int(reader.width), int(reader.height));
    const int reduction = reductionFor(size, leastSide);
    const int bandRows = tiffBandRows(tiff.get(), size.height(), reduction);
    QImage image(reducedSize(size, reduction), QImage::Format_RGB32);
    if (image.isNull()) refuseForMemory();
    image.fill(Qt::white);
    for (int top = 0; top < size.height(); top += bandRows) {
        QImage band(size.width(), std::min(bandRows, size.height() - top),
                    QImage::Format_ARGB32_Premultiplied);
        if (band.isNull()) refuseForMemory();
        reader.row_offset = top;
        if (!TIFFRGBAImageGet(&reader, reinterpret_cast<uint32_t*>(band.bits()), band.width(), band.height()))
            refuseDamaged(QObject::tr("its TIFF data cannot be read"));
        if (!declaresAlpha(tiff.get()))
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(band.bits()), band.sizeInBytes() / 4))
                pixel |= 0xFF000000;
        QPainter(&image).drawImage(0, top / reduction, reducedImage(band, reduction).rgbSwapped());
    }
    image.setColorSpace(tiffColourSpace(tiff.get()));
    uint16_t orientation = 1;
    TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
    return {std::move(image), size, orientation};
}

}  // namespace likeness::photos
