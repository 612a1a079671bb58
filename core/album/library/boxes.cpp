#include "core/album/library/boxes.h"

#include <QStringList>
#include <QTransform>

#include "core/photos/part.h"

namespace likeness::library {

QRectF relativeBox(const QRect& box, const QSize& image) {
    return QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()).mapRect(QRectF(box));
}

QRect pixelBox(const QRectF& area, const QSize& image) {
    const QRect box = QTransform::fromScale(image.width(), image.height()).mapRect(area).toRect();
    return {box.topLeft(), box.size().expandedTo({1, 1})};
}

int indexOfSameFace(const std::vector<QRectF>& boxes, const QRectF& box) {
    const auto area = [](const QRectF& rect) { return rect.width() * rect.height(); };
    constexpr double kLeastOverlap = 0.15;
    int best = -1;
    double bestOverlap = kLeastOverlap;
    for (int i = 0; i < std::ssize(boxes); ++i) {
        const double shared = area(boxes[i] & box);
        const double overlap = shared / (area(boxes[i]) + area(box) - shared);
        if (overlap > bestOverlap && boxes[i].contains(box.center()) && box.contains(boxes[i].center())) {
            best = i;
            bestOverlap = overlap;
        }
    }
    return best;
}

int indexOfSameFace(const std::vector<PageBox>& boxes, const PageBox& box) {
    std::vector<QRectF> areas;
    areas.reserve(boxes.size());
    for (const PageBox& each : boxes) areas.push_back(each.page == box.page ? each.area : QRectF());
    return indexOfSameFace(areas, box.area);
}

QString outlinesToText(const std::vector<QPolygonF>& outlines) {
    QStringList lines;
    for (const QPolygonF& corners : outlines) lines << photos::cornersToText(corners);
    return lines.join('\n');
}

std::vector<QPolygonF> outlinesFromText(const QString& text) {
    std::vector<QPolygonF> outlines;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        outlines.push_back(photos::cornersFromText(line));
    return outlines;
}

}  // namespace likeness::library
