#include "core/photos/orientation.h"

#include <QTransform>

#include <algorithm>
#include <array>

namespace likeness::photos {
namespace {

// No turn to three turns, and then the same mirrored.
constexpr std::array kOrientations{1, 6, 3, 8, 2, 5, 4, 7};

struct Turning {
    int quarterTurns;
    bool mirrored;
};

Turning turningOf(int orientation) {
    const int index = int(std::ranges::find(kOrientations, orientation) - kOrientations.begin()) % 8;
    return {index % 4, index >= 4};
}

}  // namespace

int orientationOf(int quarterTurns, bool mirrored) {
    return kOrientations[(quarterTurns & 3) + (mirrored ? 4 : 0)];
}

int inverseOrientation(int orientation) {
    const auto [turns, mirrored] = turningOf(orientation);
    return orientationOf(mirrored ? turns : -turns, mirrored);
}

QRectF toUpright(const QRectF& stored, int orientation) {
    const auto [turns, mirrored] = turningOf(orientation);
    return QTransform()
        .translate(0.5, 0.5)
        .scale(mirrored ? -1 : 1, 1)
        .rotate(90 * turns)
        .translate(-0.5, -0.5)
        .mapRect(stored);
}

QRectF toStored(const QRectF& upright, int orientation) {
    return toUpright(upright, inverseOrientation(orientation));
}

QSize orientedSize(QSize size, int orientation) {
    return turningOf(orientation).quarterTurns % 2 == 0 ? size : size.transposed();
}

QImage orientedImage(QImage stored, int orientation) {
    // Qt has fast, exact paths for a turn and for a mirror, but not for both at once.
    const auto [turns, mirrored] = turningOf(orientation);
    if (turns != 0) stored = stored.transformed(QTransform().rotate(90 * turns));
    if (mirrored) stored = stored.transformed(QTransform::fromScale(-1, 1));
    return stored;
}

}  // namespace likeness::photos
