#include "core/photos/bare_jpeg.h"

#include <QBuffer>

namespace likeness::photos {

QByteArray bareJpeg(const QImage& image, int quality) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    // A QImage also carries its file's texts and profile, and would save them.
    const QImage bare(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(),
                      pixels.format());
    QBuffer jpeg;
    bare.save(&jpeg, "JPEG", quality);
    return jpeg.data();
}

}  // namespace likeness::photos
