#include "core/guests/server/qr_code.h"

#ifdef LIKENESS_HAS_QRENCODE
#include <qrencode.h>
#endif

#include <QObject>

#include <memory>

#include "core/common/io/failure.h"

namespace likeness::guests {

QImage qrCode([[maybe_unused]] const QString& text) {
#ifndef LIKENESS_HAS_QRENCODE
    return {};
#else
    constexpr int kMargin = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), &QRcode_free);
    if (!code) throw io::Failure(QObject::tr("The address does not fit in a QR code."));
    QImage image(code->width + 2 * kMargin, code->width + 2 * kMargin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int y = 0; y < code->width; ++y)
        for (int x = 0; x < code->width; ++x)
            if (code->data[y * code->width + x] & 1) image.setPixel(x + kMargin, y + kMargin, qRgb(0, 0, 0));
    return image;
#endif
}

}  // namespace likeness::guests
