#include "core/photos/view.h"

#include <QTransform>

#include <algorithm>

#include "core/photos/bare_jpeg.h"
#include "core/photos/decode.h"
#include "core/photos/restore.h"

namespace likeness::photos {
namespace {

QImage smoothlyScaled(const QImage& image, QSize size) {
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray jpegOfCut(const QImage& whole, const Cut& cut) {
    const QRect area = QTransform::fromScale(whole.width(), whole.height()).mapRect(cut.area).toRect();
    QImage image = area.contains(whole.rect()) || area.isEmpty() ? whole : whole.copy(area & whole.rect());
    if (image.width() > cut.size.width()) image = smoothlyScaled(image, cut.size);
    constexpr int kLeastQuality = 50, kQualityStep = 8, kLeastWidth = 16;
    constexpr double kShrinking = 0.85;
    for (int quality = cut.quality;;) {
        QByteArray jpeg = bareJpeg(image, quality);
        if (cut.mostBytes == 0 || jpeg.size() <= cut.mostBytes || image.width() < kLeastWidth) return jpeg;
        if (quality - kQualityStep >= kLeastQuality)
            quality -= kQualityStep;
        else
            image = smoothlyScaled(image, image.size() * kShrinking);
    }
}

}  // namespace

QImage pictureOf(const View& view, int leastSide) {
    QImage image = decode(view.path, leastSide, view.part).image;
    if (view.quarterTurns != 0) image = image.transformed(QTransform().rotate(90.0 * view.quarterTurns));
    return view.isRestored ? restored(std::move(image)) : image;
}

QByteArrayList cutJpegs(const View& view, const std::vector<Cut>& cuts) {
    // A JPEG decodes at half its size in half the time, which is worth a few pixels that nobody would see.
    constexpr double kEnough = 0.9;
    double side = 1;
    for (const Cut& cut : cuts)
        side = std::max({side, cut.size.width() / cut.area.width(), cut.size.height() / cut.area.height()});
    const QImage whole = pictureOf(view, int(std::min(kEnough * side + 1, double(kMostPixels))));
    QByteArrayList jpegs;
    for (const Cut& cut : cuts) jpegs << jpegOfCut(whole, cut);
    return jpegs;
}

}  // namespace likeness::photos
