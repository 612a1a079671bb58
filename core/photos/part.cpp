#include "core/photos/part.h"

#include <QLineF>
#include <QLocale>
#include <QObject>
#include <QStringList>

#include <algorithm>
#include <cmath>

#include "core/common/io/failure.h"

namespace likeness::photos {
namespace {

QPolygonF cornersOf(const QSizeF& size) {
    return QPolygonF({{0, 0}, {size.width(), 0}, {size.width(), size.height()}, {0, size.height()}});
}

QPolygonF cornersInPixels(const Part& part, QSize pageSize) {
    if (part.corners.size() != 4) return cornersOf(pageSize);
    return QTransform::fromScale(pageSize.width(), pageSize.height()).map(part.corners);
}

QRectF movedBox(const QRectF& box, const QTransform& transform, int quarterTurns) {
    QRectF moved({}, quarterTurns % 2 == 0 ? box.size() : box.size().transposed());
    moved.moveCenter(transform.map(box.center()));
    return moved;
}

}  // namespace

bool isValid(const Part& part) {
    const QPolygonF& corners = part.corners;
    if (part.page < 0 || corners.size() != 4) return part.page >= 0 && corners.isEmpty();
    constexpr double kMostOverhang = 0.5, kLeastArea = 1e-6;
    const auto isNear = [](double place) { return place >= -kMostOverhang && place <= 1 + kMostOverhang; };
    for (int i = 0; i < 4; ++i) {
        const QPointF in = corners[(i + 1) % 4] - corners[i],
                      out = corners[(i + 2) % 4] - corners[(i + 1) % 4];
        if (!isNear(corners[i].x()) || !isNear(corners[i].y())) return false;
        if (in.x() * out.y() - in.y() * out.x() < kLeastArea) return false;
    }
    return true;
}

void requireValid(const Part& part) {
    if (!isValid(part))
        throw io::Failure(QObject::tr("The print's outline is not a convex shape on its page."));
}

Part turned(Part part, int quarterTurns) {
    if ((quarterTurns & 3) == 0) return part;
    part.corners = cornersInPixels(part, {1, 1});
    std::ranges::rotate(part.corners, part.corners.end() - (quarterTurns & 3));
    return part;
}

int quarterTurnsOf(const Part& part, QSize pageSize) {
    const QPolygonF corners = cornersInPixels(part, pageSize);
    return qRound(QLineF(corners[0] + corners[3], corners[1] + corners[2]).angle() / 90) % 4;
}

QSize sizeOf(const Part& part, QSize pageSize) {
    const QPolygonF corners = cornersInPixels(part, pageSize);
    const auto side = [&](int from) { return QLineF(corners[from], corners[(from + 1) % 4]).length(); };
    return QSizeF((side(0) + side(2)) / 2, (side(1) + side(3)) / 2).toSize().expandedTo({1, 1});
}

QTransform toPage(const Part& part, QSize pageSize) {
    QTransform transform;
    if (!part.corners.isEmpty())
        QTransform::quadToQuad(cornersOf(sizeOf(part, pageSize)), cornersInPixels(part, pageSize), transform);
    return transform;
}

QRectF boxOnPage(const QRectF& box, const Part& part, QSize pageSize) {
    return movedBox(box, toPage(part, pageSize), quarterTurnsOf(part, pageSize));
}

QRectF boxInPart(const QRectF& box, const Part& part, QSize pageSize) {
    return movedBox(box, toPage(part, pageSize).inverted(), quarterTurnsOf(part, pageSize));
}

QString cornersToText(const QPolygonF& corners) {
    QStringList numbers;
    for (const QPointF& corner : corners)
        for (const double value : {corner.x(), corner.y()})
            numbers << QString::number(value, 'g', QLocale::FloatingPointShortest);
    return numbers.join(' ');
}

QPolygonF cornersFromText(const QString& text) {
    const QStringList numbers = text.split(' ');
    Part part;
    for (int i = 0; i + 1 < numbers.size(); i += 2)
        part.corners << QPointF(numbers[i].toDouble(), numbers[i + 1].toDouble());
    return isValid(part) ? part.corners : QPolygonF();
}

}  // namespace likeness::photos
