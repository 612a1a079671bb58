#include "core/photos/crop.h"

#include <QPainter>
#include <QTransform>

namespace likeness::photos {
namespace {

/// Gives up margin, but none of the face, so that a tightly framed scan needs no filling.
QRectF fitInto(const QSizeF& image, const QRectF& square, const QRect& face) {
    const double side = std::min(square.width(), std::max({std::min(image.width(), image.height()),
                                                           double(face.width()), double(face.height())}));
    const auto start = [side](double centre, double room) {
        return room < side ? (room - side) / 2 : std::clamp(centre - side / 2, 0.0, room - side);
    };
    return {start(square.center().x(), image.width()), start(square.center().y(), image.height()), side,
            side};
}

}  // namespace

QRect portraitCrop(const QRect& box, int quarterTurns) {
    constexpr double kMargin = 1.5;
    constexpr double kTowardsHair = 0.05;
    const int side = qRound(kMargin * std::max(box.width(), box.height()));
    const QPointF lift = QTransform().rotate(-90 * quarterTurns).map(QPointF(0, -kTowardsHair * side));
    const QPointF corner = QRectF(box).center() + lift - QPointF(side, side) / 2;
    return {corner.toPoint(), QSize(side, side)};
}

QImage cutSquare(const QImage& image, const QRectF& square, int side, int quarterTurns) {
    QImage cut(side, side, QImage::Format_RGB32);
    const QRect whole(square.topLeft().toPoint(), square.size().toSize().expandedTo({1, 1}));
    const QRect inside = whole & image.rect();
    const double scale = double(side) / whole.width();
    const QRect target =
        QRectF(QPointF(inside.topLeft() - whole.topLeft()) * scale, QSizeF(inside.size()) * scale)
            .toAlignedRect() &
        cut.rect();
    if (inside.isEmpty() || target.isEmpty()) {
        cut.fill(Qt::gray);
        return cut;
    }
    const QImage part =
        image.copy(inside).scaled(target.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (target != cut.rect() || part.hasAlphaChannel())
        cut.fill(part.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    QPainter(&cut).drawImage(target, part);
    return quarterTurns % 4 == 0 ? cut : cut.transformed(QTransform().rotate(90 * quarterTurns));
}

QImage cutPortrait(const Decoded& photo, const QRect& box, int side, int quarterTurns) {
    const QTransform toDecoded =
        QTransform::fromScale(double(photo.image.width()) / photo.fullSize.width(),
                              double(photo.image.height()) / photo.fullSize.height());
    const QRectF square = fitInto(photo.fullSize, portraitCrop(box, quarterTurns), box);
    return cutSquare(photo.image, toDecoded.mapRect(square), side, quarterTurns);
}

}  // namespace likeness::photos
