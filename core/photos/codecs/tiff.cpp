#include <tiffio.h>

#include <QIODevice>
#include <QPainter>
#include <QScopeGuard>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>

#include "core/common/io/failure.h"
#include "core/photos/codecs/codecs.h"

// Qt's own plug-in refuses some tiled files, and needs a whole 16-bit scan in memory.
namespace likeness::photos {
namespace {

QIODevice& deviceOf(thandle_t handle) {
    return *static_cast<QIODevice*>(handle);
}

toff_t seekTiff(thandle_t handle, toff_t offset, int whence) {
    QIODevice& file = deviceOf(handle);
    const toff_t position = offset + (whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0);
    return position <= toff_t(file.size()) && file.seek(qint64(position)) ? position : toff_t(-1);
}

TIFF* openTiff(QIODevice& file) {
    static std::once_flag once;
    std::call_once(once, [] {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
    });
    file.seek(0);
    return TIFFClientOpen(
        "", "rm", &file,
        [](thandle_t handle, void* data, tmsize_t size) -> tmsize_t {
            return deviceOf(handle).read(static_cast<char*>(data), size);
        },
        [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seekTiff, [](thandle_t) { return 0; },
        [](thandle_t handle) -> toff_t { return deviceOf(handle).size(); }, nullptr, nullptr);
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

}  // namespace

Stored decodeTiff(QIODevice& file, int leastSide) {
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(openTiff(file), TIFFClose);
    if (!tiff) refuseDamaged(QObject::tr("its TIFF header cannot be read"));
    TIFFRGBAImage reader{};
    std::array<char, 1024> message{};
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
        QPainter(&image).drawImage(0, top / reduction, reducedImage(band, reduction).rgbSwapped());
    }
    image.setColorSpace(tiffColourSpace(tiff.get()));
    return {std::move(image), size};
}

}  // namespace likeness::photos
